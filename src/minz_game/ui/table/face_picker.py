"""Real dice: the player clicks the faces that came up on the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from minz_game.rules.actions import CAT_FACES, DOG_FACES, Action, CatFace, Roll, RollForStart
from minz_game.rules.state import GameState, Phase
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.table.dice import paint_die

FACE = 84


class FacePicker:
    def __init__(self, on_roll: Callable[[Action], None]) -> None:
        self._on_roll = on_roll
        self._cat: CatFace | None = None
        self._dog: int | None = None

    @property
    def first_focus(self) -> str:
        return "dog die 1" if self._cat else "cat die 1"

    def clear(self) -> None:
        self._cat = self._dog = None

    def widgets(self, room: FRect, state: GameState) -> list[Widget]:
        return [
            CardButton(
                f"{animal} die {face}",
                box,
                partial(self._pick, state, animal, face),
                partial(_paint_face, animal, face),
                on=face == (self._cat if animal == "cat" else self._dog),
                is_move=True,
            )
            for animal, row in _rows(room, state).items()
            for face, box in zip(
                CAT_FACES if animal == "cat" else DOG_FACES,
                boxes.columns(row, 7, 6)[1:],
                strict=True,
            )
        ]

    def paint(self, painter: Painter, room: FRect, state: GameState) -> None:
        rows = _rows(room, state)
        painter.card(rows["dog"].unionall(list(rows.values())).inflate(24, 28), radius=26)
        for animal, row in rows.items():
            face = f"face-{state.seat.cat}" if animal == "cat" else "face-dog"
            sprite = "icon-real-dice" if len(rows) == 1 else face
            painter.sprite(sprite, (row.x + FACE / 2 - 2, row.centery), FACE * 0.86)

    def _pick(self, state: GameState, animal: str, face: CatFace) -> None:
        if animal == "cat":
            self._cat = face
        else:
            self._dog = int(face)
        if self._dog and state.phase is Phase.ROLL_FOR_START:
            self._on_roll(RollForStart(self._dog))
        elif self._dog and self._cat:
            self._on_roll(Roll(self._cat, self._dog))


def _rows(room: FRect, state: GameState) -> dict[str, FRect]:
    animals = ("dog",) if state.phase is Phase.ROLL_FOR_START else ("cat", "dog")
    box = boxes.around(room.center, 7 * FACE + 36, len(animals) * (FACE + 12) - 12)
    return dict(zip(animals, boxes.rows(box, len(animals), 12), strict=True))


def _paint_face(animal: str, face: CatFace, painter: Painter, box: FRect) -> None:
    paint_die(painter, animal, face, box.center, box.w)
