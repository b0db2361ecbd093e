"""The turns of a game as a list: whose, each die, and the square that each piece went to."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from minz_game.play.teaching.reviewer import Reviewer
from minz_game.rules import events
from minz_game.rules.squares import ARMCHAIR, Place, Tile
from minz_game.rules.state import GameState
from minz_game.ui.kit.widgets.widget import Highlight, Part, Widget
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import GOLD, SAND, WHITE
from minz_game.ui.scenes.review.turn_marks import sign_of
from minz_game.ui.table.dice import Animal, paint_die

ROW = 56
WIDE = 480
PICTURE = 32
NO_MOVE = "\N{EN DASH}"


@dataclass(kw_only=True)
class TurnRow(Widget):
    """One turn of the list. A click shows it on the board."""

    reviewer: Reviewer
    number: int
    is_shown: bool

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        row, turn = self.rect, self.reviewer.turns[self.number]
        painter.card(row, GOLD if self.is_shown else WHITE if highlight.pointed_at else SAND, 12, 0)
        painter.label(str(self.number + 1), (row.x + 40, row.centery), 22, anchor=(1, 0.5))
        painter.sprite(f"face-{turn.before.seat.cat}", (row.x + 63, row.centery), 38)
        is_wide = row.w > WIDE
        cat = row.x + (140 if is_wide else 102)
        dog = cat + (160 if is_wide else 112)
        paint_die(painter, Animal.CAT, turn.dice.cat, (cat, row.centery + 1), PICTURE)
        paint_die(painter, Animal.DOG, turn.dice.dog, (dog, row.centery + 1), PICTURE)
        happened = [each for it in self.reviewer.transitions(self.number) for each in it.events]
        self._paint_move(painter, cat, *_cats_move(turn.before, happened))
        self._paint_move(painter, dog, *_dogs_move(turn.before, happened))
        if is_wide and (sign := sign_of(self.reviewer, self.number)):
            painter.sprite(sign, (row.right - 24, row.centery), PICTURE)

    def _paint_move(self, painter: Painter, die: float, square: str, pictures: list[str]) -> None:
        y = self.rect.centery
        painter.label(square, (die + 22, y), 22, anchor=(0, 0.5))
        # Cats that were caught together overlap, and in a narrow row they lie closer.
        apart = 24 if self.rect.w > WIDE else 5
        for index, picture in enumerate(pictures):
            painter.sprite(picture, (die + 76 + apart * index, y), PICTURE)


def turn_rows(
    card: FRect, reviewer: Reviewer, shown: int, jump: Callable[[int], None]
) -> list[Widget]:
    """Returns the rows of the page of the list that has the shown turn on it."""
    inside = card.inflate(-16, -16)
    per_page, count = int(inside.h // ROW), len(reviewer.turns)
    first = max(min(shown, count - 1), 0) // per_page * per_page
    return [
        TurnRow(
            (Part.TURN, number),
            box,
            partial(jump, number),
            reviewer=reviewer,
            number=number,
            is_shown=number == shown,
        )
        for number, box in zip(range(first, count), boxes.rows(inside, per_page, 3), strict=False)
    ]


def _cats_move(state: GameState, happened: list[events.Event]) -> tuple[str, list[str]]:
    """Returns where the cat or the bowl went, and the pictures that follow the square."""
    fish = ["fish" for event in happened if isinstance(event, events.Ate)]
    for event in happened:
        match event:
            case events.CatWalked(_, route):
                return _square(state, route[-1]), fish
            case events.BowlMoved(_, to):
                return to, ["bowl"]
    return state.cat if fish else NO_MOVE, fish


def _dogs_move(state: GameState, happened: list[events.Event]) -> tuple[str, list[str]]:
    """Returns where Bello ran to, and the faces of the cats that he caught there."""
    ends = (event.route[-1] for event in happened if isinstance(event, events.DogWalked))
    sent = (event.player for event in happened if isinstance(event, events.CatSent))
    return next(ends, NO_MOVE), [f"face-{state.setup.seats[player].cat}" for player in sent]


def _square(state: GameState, place: Place) -> str:
    """Returns the place by its letter and number, which the armchair has too."""
    return state.board.square(Tile.ARMCHAIR) if place == ARMCHAIR else place
