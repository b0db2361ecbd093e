"""Real dice: the player clicks the faces that came up."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from minz_game.rules.actions import CIRCLE, Action, CatFace, Roll, RollForStart
from minz_game.rules.state import GameState, Phase
from minz_game.ui.kit.inputs import Key
from minz_game.ui.kit.widgets.button import BareButton
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import LIT
from minz_game.ui.table.dice import Animal, paint_die

ACROSS = 3


class FacePicker:
    """Collects the faces that are clicked or typed, and makes a roll of them."""

    def __init__(self, on_roll: Callable[[Action], None]) -> None:
        self._on_roll = on_roll
        self._picked: dict[Animal, CatFace] = {}

    def next_die(self, state: GameState) -> Animal:
        return Animal.DOG if state.contenders or Animal.CAT in self._picked else Animal.CAT

    def clear(self) -> None:
        self._picked.clear()

    def widgets(self, panel: FRect, state: GameState) -> list[Widget]:
        """Returns a button for each face. They lie in the dice panel, and hide nothing."""
        return [
            BareButton(
                (animal, face),
                box,
                partial(self._pick, state, animal, face),
                partial(_paint_face, animal, face),
                on=face == self._picked.get(animal),
                is_move=True,
            )
            for animal, half in _halves(panel, state).items()
            for face, box in zip(animal.faces, boxes.grid(half, ACROSS, 2), strict=True)
        ]

    def paint(self, painter: Painter, panel: FRect, state: GameState) -> None:
        """Lights the die that is still to be entered."""
        painter.card(_halves(panel, state)[self.next_die(state)], LIT, 15, 0)
        if state.phase is Phase.ROLL_FOR_START:
            painter.sprite(f"face-{state.seat.cat}", (panel.centerx, panel.top + 72), 110)

    def takes(self, key: Key, state: GameState) -> bool:
        """Enters a digit as the next die's face, with 0 for the circle. Backspace starts again."""
        animal, digit = self.next_die(state), key.code - pygame.K_0
        face: CatFace = digit or CIRCLE
        if key.code == pygame.K_BACKSPACE:
            self.clear()
        elif face in animal.faces:
            self._pick(state, animal, face)
        else:
            return False
        return True

    def _pick(self, state: GameState, animal: Animal, face: CatFace) -> None:
        self._picked[animal] = face
        if state.phase is Phase.ROLL_FOR_START:
            self._on_roll(RollForStart(int(face)))
        elif len(self._picked) == len(Animal):
            self._on_roll(Roll(self._picked[Animal.CAT], int(self._picked[Animal.DOG])))


def _halves(panel: FRect, state: GameState) -> dict[Animal, FRect]:
    upper, lower = boxes.rows(panel.inflate(-10, -14), 2, 12)
    if state.phase is Phase.ROLL_FOR_START:
        return {Animal.DOG: lower}
    return {Animal.CAT: upper, Animal.DOG: lower}


def _paint_face(animal: Animal, face: CatFace, painter: Painter, box: FRect) -> None:
    paint_die(painter, animal, face, box.center, box.w + 6)
