"""The rules as a picture book. The pictures are positions on the real board."""

from dataclasses import replace

from pygame import FRect

from minz_game.play.family.workshop import Workshop
from minz_game.play.game.playable import Trail
from minz_game.play.teaching.examples import Example, Topic, example_of
from minz_game.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from minz_game.rules.setup import Setup
from minz_game.rules.start import food_at_start, seats_for
from minz_game.rules.state import Phase
from minz_game.storage.files.rooms import ListedRoom
from minz_game.storage.formats.rooms import living_room
from minz_game.ui.board.marks import Marks
from minz_game.ui.board.poses import at_rest
from minz_game.ui.board.view import BoardView
from minz_game.ui.kit.book import Book
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, ToEditor
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import BROWN, SAND, WHITE
from minz_game.ui.table.dice import Animal, paint_die
from minz_game.words.controls import Control
from minz_game.words.narration.line import Line
from minz_game.words.rule_book import PAGES

HEADLINE_HEIGHT = 108


class RulesScene(Book):
    title = Control.RULES

    def __init__(self, context: Context, workshop: Workshop) -> None:
        super().__init__(context)
        self._workshop = workshop
        self._examples = {topic: example_of(topic) for topic in Topic}

    @property
    def pages(self) -> int:
        return len(Topic)

    @property
    def first_focus(self) -> WidgetKey | None:
        return Control.LATER if self.page < self.pages - 1 else Control.BACK

    @property
    def lines(self) -> tuple[Line, ...]:
        return (PAGES[self._topic].rule,)

    @property
    def reminders(self) -> tuple[Line, ...]:
        """A reader is not hurried."""
        return ()

    def widgets(self) -> list[Widget]:
        widgets = [self.back_button(), *self.turners()]
        if self._topic is Topic.ROOM:
            box = boxes.around((self._words.centerx, self._words.bottom - 56), 320, 92)
            widgets.append(self.button(Control.BUILD, box, self._to_editor, CardButton))
        return widgets

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        painter.card(self.spread, radius=28, line=3)
        self._paint_headline(painter)
        if self._topic is Topic.FOOD:
            _paint_food(painter, self._picture)
        else:
            _paint_example(painter, self._picture, self._topic, self._examples[self._topic])
        self._paint_small_print(painter)

    @property
    def _topic(self) -> Topic:
        return list(Topic)[self.page]

    @property
    def _picture(self) -> FRect:
        book = self.spread
        size = book.w * 0.5, book.h - HEADLINE_HEIGHT - 16
        return FRect((book.x + 16, book.y + HEADLINE_HEIGHT), size)

    @property
    def _words(self) -> FRect:
        left, top, height = self._picture.right + 16, self._picture.y, self._picture.h
        return FRect(left, top, self.spread.right - left - 20, height)

    def _paint_headline(self, painter: Painter) -> None:
        page, book, dice = PAGES[self._topic], self.spread, self._examples[self._topic].state.dice
        y = book.y + HEADLINE_HEIGHT / 2 + 2
        painter.sprite(page.picture, (book.x + 64, y), 72)
        if dice:
            paint_die(painter, Animal.CAT, dice.cat, (book.right - 140, y), 68, 5)
            paint_die(painter, Animal.DOG, dice.dog, (book.right - 60, y), 68, -5)
        words = FRect(
            book.x + 118, book.y + 8, book.w - (306 if dice else 140), HEADLINE_HEIGHT - 14
        )
        painter.text(page.rule.written(self.context.words), words, 32, align="left")

    def _paint_small_print(self, painter: Painter) -> None:
        page, words = PAGES[self._topic], self._words
        below = 216 if page.ruling else 112 if self._topic is Topic.ROOM else 0
        printed = FRect(words.x + 8, words.y, words.w - 16, words.h - below - 6)
        painter.text(self.translate(page.small_print), printed, 26, align="left")
        if page.ruling:
            card = FRect(words.x, words.bottom - below, words.w, below - 4)
            painter.card(card, SAND, 18, 2)
            painter.sprite("icon-ruling", (card.x + 42, card.y + 40), 56)
            heading = self.translate("Our ruling, where the printed rules are silent")
            box = FRect(card.x + 80, card.y + 10, card.w - 92, 60)
            painter.text(heading, box, 22, BROWN, "left")
            box = FRect(card.x + 16, card.y + 72, card.w - 28, card.h - 80)
            painter.text(self.translate(page.ruling), box, 24, align="left")

    def _to_editor(self) -> Destination:
        """On a copy of the living room, unless that would put a half-built room in the bin."""
        room = ListedRoom("", living_room())
        return ToEditor(None if self._workshop.is_in_the_way_of(room) else room)


def _paint_example(painter: Painter, box: FRect, topic: Topic, example: Example) -> None:
    view, state = BoardView(example.state.board, box, painter.scale), example.state
    # Where the page is about what is barred, the other marks would only distract.
    marks = Marks(
        choices=[
            each for each in example.choices if not example.barred or each.action == example.move
        ]
    )
    if shown := next((each for each in marks.choices if each.action == example.move), None):
        walker = None if state.phase is Phase.MOVE_DOG else state.player
        marks = replace(marks, routes=[Trail(walker, shown.route)], framed=[shown.target])
    match topic:
        case Topic.GOAL:
            marks = replace(marks, bubbles=[*zip(state.cats, ("crown", "fish"), strict=True)])
        case Topic.CHAIR:
            marks = replace(marks, bubbles=[(state.cat, "icon-safety")])
        case Topic.SHUT_IN:
            marks = replace(marks, shut_in=at_rest(view.plan, state).cats[state.player])
    view.paint(painter, state, marks)
    for place in example.barred:
        sign = boxes.around(view.box(place).center, view.cell * 0.62)
        painter.card(sign, WHITE, sign.w / 2, 2)
        painter.sprite("icon-no", sign.center, sign.w * 0.72)


def _paint_food(painter: Painter, box: FRect) -> None:
    """A row for each number of players: their faces, and their fish in fives."""
    counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    for players, row in zip(counts, boxes.rows(box, len(counts), 8), strict=True):
        setup = Setup(living_room(), seats_for(players))
        painter.card(row, WHITE, 18, 2)
        for index, seat in enumerate(setup.seats):
            at = row.x + 32 + index * row.w * 0.062, row.centery + (-14, 14)[index % 2]
            painter.sprite(f"face-{seat.cat}", at, 52)
        shoal = FRect(row.x + row.w * 0.39, row.y + 6, row.w * 0.61 - 72, row.h - 12)
        for index, cell in enumerate(boxes.grid(shoal, 10, 3)[: food_at_start(setup)]):
            gap = 3 if index % 10 >= 5 else -3
            painter.sprite("fish", (cell.centerx + gap, cell.centery), 28, angle=-90)
        painter.label(str(food_at_start(setup)), (row.right - 36, row.centery), 40)
