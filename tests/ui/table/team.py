"""A short game of Together for the tests to look at.

  a b c d e f g h i j       After OPENING, Zoe's Minz (1) is to roll, and Papa's Luna is 2.
1 # # # S S S # # # #       With 2 and 3, Bello would catch her on f3 and f5,
2 . . . . s . . . . #       and she can join Luna on e4.
3 . . . . . . . . . #
4 . c . D 2 . 1 . . #
5 T T c . . . . . . #
"""

from dataclasses import replace

from minz_game.rules.actions import MoveCat, Roll
from minz_game.rules.setup import Cat, Seat, Setup, Temper
from minz_game.storage.formats.rooms import living_room
from tools.table_tour import stage_together

ZOE = Seat(Cat.MINZ, name="Zoe", small_child=True, danger_marks=True)
BIG_ZOE = replace(ZOE, small_child=False, danger_marks=False)
PAPA = Seat(Cat.LUNA, name="Papa", head_start=2)
OPENING = Roll(5, 1), MoveCat("g4"), Roll(3, 1), MoveCat("e4")
ZOE_TO_WALK = *OPENING, Roll(2, 3)


def play(puppet, actions, seats=(ZOE, PAPA), temper=Temper.PLAYFUL, **changes):
    """Puts the game on the play screen. Bello's own moves are filled in."""
    setup = Setup(living_room(), seats, together=temper, **changes)
    stage_together(puppet, setup, actions)
    return puppet.scene.session
