"""Real dice: the player clicks the faces that came up on the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from minz_game.rules.actions import Action, CatFace, Roll, RollForStart
from minz_game.rules.state import GameState, Phase
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.table.dice import Animal, paint_die

FACE = 84
# While rolling for the start, everyone's dice are shown above.
BELOW_THE_ROLLS = 122


class FacePicker:
    def __init__(self, on_roll: Callable[[Action], None]) -> None:
        self._on_roll = on_roll
        self._picked: dict[Animal, CatFace] = {}

    def next_die(self, state: GameState) -> Animal:
        return Animal.DOG if state.contenders or Animal.CAT in self._picked else Animal.CAT

    def clear(self) -> None:
        self._picked.clear()

    def widgets(self, room: FRect, state: GameState) -> list[Widget]:
        return [
            CardButton(
                (animal, face),
                box,
                partial(self._pick, state, animal, face),
                partial(_paint_face, animal, face),
                on=face == self._picked.get(animal),
                is_move=True,
            )
            for animal, row in _rows(room, state).items()
            for face, box in zip(animal.faces, boxes.columns(row, 7, 6)[1:], strict=True)
        ]

    def paint(self, painter: Painter, room: FRect, state: GameState) -> None:
        rows = _rows(room, state)
        painter.card(rows[Animal.DOG].unionall(list(rows.values())).inflate(24, 28), radius=26)
        for animal, row in rows.items():
            face = f"face-{state.seat.cat}" if animal is Animal.CAT else "face-dog"
            sprite = "icon-real-dice" if len(rows) == 1 else face
            painter.sprite(sprite, (row.x + FACE / 2 - 2, row.centery), FACE * 0.86)

    def _pick(self, state: GameState, animal: Animal, face: CatFace) -> None:
        self._picked[animal] = face
        if state.phase is Phase.ROLL_FOR_START:
            self._on_roll(RollForStart(int(face)))
        elif len(self._picked) == len(Animal):
            self._on_roll(Roll(self._picked[Animal.CAT], int(self._picked[Animal.DOG])))


def _rows(room: FRect, state: GameState) -> dict[Animal, FRect]:
    animals = (Animal.DOG,) if state.phase is Phase.ROLL_FOR_START else (Animal.CAT, Animal.DOG)
    centre = room.centerx, room.centery + BELOW_THE_ROLLS * (state.phase is Phase.ROLL_FOR_START)
    box = boxes.around(centre, 7 * FACE + 36, len(animals) * (FACE + 12) - 12)
    return dict(zip(animals, boxes.rows(box, len(animals), 12), strict=True))


def _paint_face(animal: Animal, face: CatFace, painter: Painter, box: FRect) -> None:
    paint_die(painter, animal, face, box.center, box.w)
