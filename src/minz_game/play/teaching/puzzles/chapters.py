"""The eight chapters, and what each asks of its puzzles."""

from enum import StrEnum
from typing import Final, NamedTuple

from minz_game.play.teaching.puzzles.ideas import Idea
from minz_game.presentation.looks import Look
from minz_game.rules.setup import Temper


class Chapter(StrEnum):
    """The value names the chapter's folder, after the number that puts it in order."""

    COUNTING = "counting"
    DETOURS = "detours"
    TWO_ROLLS = "two-rolls"
    TRAPS = "traps"
    CHAIRS = "chairs"
    CIRCLE = "circle"
    TWO_CATS = "two-cats"
    HUNGRY = "hungry"


class Recipe(NamedTuple):
    look: Look
    temper: Temper
    """Sleepy Bello gets only rolls that he sleeps through."""
    rolls: tuple[int, ...]
    """How many rolls a puzzle may have, fewest first."""
    ideas: set[Idea]
    """A puzzle needs at least one of these."""
    cats: tuple[int, ...] = (1,)
    circles: tuple[int, ...] = (0,)
    """The numbers of cats and of circles are drawn from these."""


RECIPES: Final = {
    Chapter.COUNTING: Recipe(Look.LIVING_ROOM, Temper.SLEEPY, (1,), {Idea.COUNTING}),
    Chapter.DETOURS: Recipe(Look.KITCHEN, Temper.SLEEPY, (1,), {Idea.DETOUR}),
    Chapter.TWO_ROLLS: Recipe(Look.GARDEN, Temper.SLEEPY, (2,), {Idea.PREPARING}),
    Chapter.TRAPS: Recipe(Look.BEDROOM, Temper.PLAYFUL, (2, 3), {Idea.TRAP}),
    Chapter.CHAIRS: Recipe(Look.KITCHEN, Temper.PLAYFUL, (2, 3), {Idea.CHAIR}),
    Chapter.CIRCLE: Recipe(Look.LIVING_ROOM, Temper.PLAYFUL, (2, 3), {Idea.CIRCLE}, circles=(1,)),
    Chapter.TWO_CATS: Recipe(
        Look.GARDEN, Temper.PLAYFUL, (2, 3, 4), {Idea.FRIEND, Idea.LURE}, cats=(2,)
    ),
    Chapter.HUNGRY: Recipe(
        Look.BEDROOM,
        Temper.HUNGRY,
        (4, 5, 6),
        {Idea.TRAP, Idea.CHAIR, Idea.CIRCLE, Idea.FRIEND, Idea.LURE},
        cats=(1, 2),
        circles=(0, 0, 1),
    ),
}
