"""The rule book's large pictures: a position, the food for each number of cats, and the tempers."""

from dataclasses import replace
from gettext import NullTranslations

from pygame import FRect

from minz_game.play.game.playable import Trail
from minz_game.play.teaching.examples import Example
from minz_game.play.teaching.topics import Topic
from minz_game.rules.setup import Setup, Temper
from minz_game.rules.start import food_at_start, seats_for
from minz_game.rules.state import Phase
from minz_game.rules.variants.choice import variant_for
from minz_game.ui.board.marks import Marks
from minz_game.ui.board.poses import at_rest
from minz_game.ui.board.view import BoardView
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import BROWN, GOLD, WHITE
from minz_game.words.tempers import TEMPERS


def paint_example(painter: Painter, box: FRect, topic: Topic, example: Example) -> None:
    view, state = BoardView(example.state.board, box, painter.scale), example.state
    marks = Marks()
    if prompt := example.prompt:
        # Where the page is about what is barred, the other marks would only distract.
        choices = [
            each for each in prompt.choices if not example.barred or each.action == example.move
        ]
        marks = Marks(choices=choices, places=[each.target for each in prompt.places])
    if shown := next((each for each in marks.choices if each.action == example.move), None):
        walker = None if state.phase is Phase.MOVE_DOG else state.player
        marks = replace(marks, routes=[Trail(walker, shown.route)], framed=[shown.target])
    match topic:
        case Topic.GOAL:
            marks = replace(marks, bubbles=[*zip(state.cats, ("crown", "fish"), strict=True)])
        case Topic.TEAM:
            marks = replace(marks, bubbles=[(cat, "crown") for cat in state.cats])
        case Topic.CHASE:
            marks = replace(marks, choices=[])
        case Topic.DANGER:
            answers = (each.answer for each in marks.choices if each.answer)
            marks = replace(marks, dog_route=next(each.route for each in answers if each.catches))
        case Topic.SNACK:
            marks = replace(marks, bubbles=[(state.dog, "fish")])
        case Topic.CHAIR:
            marks = replace(marks, bubbles=[(state.cat, "icon-safety")])
        case Topic.SHUT_IN:
            marks = replace(marks, shut_in=at_rest(view.plan, state).cats[state.player])
    view.paint(painter, state, marks)
    for place in example.barred:
        sign = boxes.around(view.box(place).center, view.cell * 0.62)
        painter.card(sign, WHITE, sign.w / 2, 2)
        painter.sprite("icon-no", sign.center, sign.w * 0.72)


def paint_food(painter: Painter, box: FRect, like: Setup, playing: int | None) -> None:
    """Paints a row for each number of cats, with the fish in fives. That of `playing` is gold."""
    counts = variant_for(like.together).players
    for players, row in zip(counts, boxes.rows(box, len(counts), 8), strict=True):
        setup = replace(like, seats=seats_for(players, like.together), given=None)
        food = food_at_start(setup)
        painter.card(row, GOLD if players == playing else WHITE, 18, 2)
        for index, seat in enumerate(setup.seats):
            painter.sprite(
                f"face-{seat.cat}", (row.x + 34 + index * row.w * 0.064, row.centery), 58
            )
        lines = (food + 9) // 10
        length = min(38, (row.h - 8) / lines)
        width = row.w * 0.61 - 72
        shoal = FRect(row.x + row.w * 0.39, row.centery - lines * length / 2, width, lines * length)
        for index, cell in enumerate(boxes.grid(shoal, 10, lines)[:food]):
            gap = 3 if index % 10 >= 5 else -3
            painter.sprite("fish", (cell.centerx + gap, cell.centery), length, angle=-90)
        painter.label(str(food), (row.right - 36, row.centery), 40)


def paint_tempers(
    painter: Painter, box: FRect, words: NullTranslations, playing: Temper | None
) -> None:
    """Paints a row for each temper. That of `playing` is gold."""
    for temper, row in zip(Temper, boxes.rows(box, len(Temper), 8), strict=True):
        name, rule, _ = TEMPERS[temper]
        painter.card(row, GOLD if temper is playing else WHITE, 18, 2)
        painter.sprite(f"temper-{temper}", (row.x + 76, row.centery), 124)
        beside = FRect(row.x + 152, row.y + 12, row.w - 162, 44)
        painter.text(words.gettext(name), beside, 34, align="left")
        below = FRect(beside.bottomleft, (beside.w, row.h - 66))
        painter.text(words.gettext(rule), below, 24, BROWN, "left")
