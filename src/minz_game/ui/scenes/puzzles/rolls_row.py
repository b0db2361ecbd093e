"""A puzzle's rolls in a row. The one in use is gold, and those that are used have faded."""

from functools import partial

from pygame import FRect

from minz_game.rules.actions import Roll
from minz_game.rules.setup import Cat, Setup
from minz_game.rules.variants.together import naps
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, GOLD
from minz_game.ui.table.dice import Animal, paint_die
from minz_game.ui.table.motion.still import Still

WIDEST_CARD = 176
GAP = 12
USED = 0.35


def paint_rolls(painter: Painter, row: FRect, still: Still, _invites: bool) -> None:
    state, setup = still.state, still.state.setup
    assert setup.given is not None
    rolls = setup.given.rolls
    row = boxes.around(row.center, min(row.w, len(rolls) * (WIDEST_CARD + GAP) - GAP), row.h)
    now = state.rolls_made - (state.dice is not None)
    for turn, (roll, box) in enumerate(
        zip(rolls, boxes.columns(row, len(rolls), GAP), strict=True)
    ):
        cat = setup.seats[turn % len(setup.seats)].cat
        is_in_use = turn == now and not state.outcome
        paint = partial(_paint_roll, box, roll, cat, setup, is_in_use)
        key = "roll", roll, cat, setup.together, is_in_use
        painter.baked(key, box.inflate(8, 8), paint, alpha=USED if turn < now else 1)


def _paint_roll(
    box: FRect, roll: Roll, cat: Cat, setup: Setup, is_in_use: bool, painter: Painter
) -> None:
    """Paints both dice, each with its animal, or Bello asleep if he naps on that roll."""
    card = FRect(box.x, box.y + 12, box.w, box.h - 12)
    painter.card(card, GOLD if is_in_use else CREAM, 18, 4 if is_in_use else 2)
    left, right = (half.centerx for half in boxes.columns(card.inflate(-12, 0), 2))
    die, y = min(66, card.w * 0.41), card.centery + 9
    paint_die(painter, Animal.CAT, roll.cat, (left, y), die)
    painter.sprite(f"face-{cat}", (left, box.y + 15), 40)
    if naps(setup.together, roll.dog):
        painter.sprite("dog-asleep", (right, y), die * 1.15)
        painter.sprite("snore", (right + die * 0.2, box.y + 24), 30)
    else:
        paint_die(painter, Animal.DOG, roll.dog, (right, y), die)
        painter.sprite("face-dog", (right, box.y + 15), 40)
