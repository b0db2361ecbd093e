"""With several people awake, asks by picture whose path of puzzles it is."""

from functools import partial

from pygame import FRect

from minz_game.storage.formats.people import Person
from minz_game.ui.kit.common_buttons import icon_of
from minz_game.ui.kit.destinations import BackThen, Destination, ToPath
from minz_game.ui.kit.page import Page
from minz_game.ui.kit.widgets.button import PictureCard
from minz_game.ui.kit.widgets.widget import Part, Widget, WidgetKey
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.words.catalogue import name_of
from minz_game.words.controls import Control
from minz_game.words.narration.line import Line
from minz_game.words.narration.puzzle_lines import WHOSE_PATH

CARD = 280, 380
GAP = 18


class WhosePathScene(Page):
    """A card for each person who is awake, which leads to their path."""

    keeps_gate_open = False
    title = Control.PUZZLES

    @property
    def lines(self) -> tuple[Line, ...]:
        return (WHOSE_PATH,)

    @property
    def reminders(self) -> tuple[Line, ...]:
        return self.lines

    @property
    def first_focus(self) -> WidgetKey:
        return Part.PERSON, self.context.people.awake_people[0].cat

    @property
    def paw_key(self) -> WidgetKey:
        """Each cat in turn, since only the child knows which is theirs."""
        people = self.context.people.awake_people
        return Part.PERSON, people[self.attention.beat // 2 % len(people)].cat

    def widgets(self) -> list[Widget]:
        people, body = self.context.people.awake_people, self.body
        width = min(body.w, len(people) * (CARD[0] + GAP) - GAP)
        row = boxes.around((body.centerx, body.centery + 20), width, CARD[1])
        cards = (
            PictureCard(
                (Part.PERSON, person.cat),
                box,
                partial(self._choose, person),
                partial(_paint_person, person),
            )
            for person, box in zip(people, boxes.columns(row, len(people), GAP), strict=True)
        )
        return [self.back_button(), *cards]

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        body = self.body
        question = WHOSE_PATH.written(self.context.words)
        painter.text(question, FRect(body.x, body.y + 30, body.w, 70), 32)

    def _choose(self, person: Person) -> Destination:
        self.context.sounds.play(f"miaow-{person.cat}")
        return BackThen(ToPath(person))


def _paint_person(person: Person, painter: Painter, box: FRect) -> None:
    width = min(box.w, 220)
    painter.sprite(f"cat-{person.cat}", (box.centerx, box.y + 244), width, anchor=(0.5, 1))
    painter.sprite(icon_of(person.seat), (box.centerx, box.bottom - 78), 68)
    name = painter.shortened(name_of(person.seat), 26, box.w)
    painter.label(name, (box.centerx, box.bottom - 22), 26)
