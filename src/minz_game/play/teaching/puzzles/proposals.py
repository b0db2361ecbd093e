"""Proposes a puzzle by playing a short game of Together with the luckiest of a few rolls."""

from dataclasses import replace
from itertools import product
from random import Random
from typing import Final, NamedTuple

from minz_game.play.teaching.puzzles.chapters import Recipe
from minz_game.play.teaching.puzzles.ideas import Idea, feeds, safe_moves
from minz_game.rules.actions import CAT_FACES, CIRCLE, DOG_FACES, Action, Roll
from minz_game.rules.board import Board
from minz_game.rules.puzzle import MAX_FISH, Puzzle
from minz_game.rules.setup import Temper
from minz_game.rules.squares import Tile
from minz_game.rules.state import Actor, GameState
from minz_game.rules.turn import apply, legal_actions, who_acts
from minz_game.rules.variants.together import NAP_FACES

ROLLS_TRIED: Final = 4


class _Turn(NamedTuple):
    roll: Roll
    move: Action
    ideas: set[Idea]
    appeal: float
    """Higher for a move that eats, and for one with few safe rivals."""


def proposal(recipe: Recipe, turns: int, room: Board, random: Random) -> Puzzle | None:
    """Returns a puzzle that can be solved, perhaps in several ways, or None if luck ran out."""
    puzzle = _placed(recipe, room, random)
    start = puzzle.start()
    # With no given rolls it is an ordinary game, which takes any roll.
    state = start._replace(setup=replace(start.setup, given=None))
    circles = random.sample(range(turns - 1), random.choice(recipe.circles))
    wanted = set(recipe.ideas)
    rolls = []
    for number in range(turns):
        possible = [
            turn
            for roll in _some_rolls(recipe.temper, number in circles, random)
            for turn in _turns(state, roll, is_last=number == turns - 1)
        ]
        if not possible:
            return None
        turn = max(possible, key=lambda t: (bool(t.ideas & wanted), t.appeal + random.random()))
        rolls.append(turn.roll)
        wanted -= turn.ideas
        state = _played(state, turn)
    return replace(puzzle, fish=sum(state.eaten), rolls=tuple(rolls))


def _placed(recipe: Recipe, room: Board, random: Random) -> Puzzle:
    """Returns the pieces in random places, with no rolls yet. Sleepy Bello lies on his rug."""
    bowl = room.square(Tile.BOWL)
    for_dog = [place for place in room.dog_walkways.neighbours if place != bowl]
    dog = room.square(Tile.RUG) if recipe.temper is Temper.SLEEPY else random.choice(for_dog)
    for_cats = [place for place in room.cat_walkways.neighbours if place not in (bowl, dog)]
    cats = tuple(random.sample(for_cats, random.choice(recipe.cats)))
    return Puzzle(room, recipe.temper, cats, dog, bowl, MAX_FISH, rolls=())


def _some_rolls(temper: Temper, is_circle: bool, random: Random) -> list[Roll]:
    cat_faces = [face for face in CAT_FACES if (face == CIRCLE) == is_circle]
    dog_faces = NAP_FACES if temper is Temper.SLEEPY else DOG_FACES
    rolls = [Roll(*faces) for faces in product(cat_faces, dog_faces)]
    return random.sample(rolls, min(ROLLS_TRIED, len(rolls)))


def _turns(state: GameState, roll: Roll, is_last: bool) -> list[_Turn]:
    """Returns the safe ways to play this roll, if it leaves a choice. The last turn must eat."""
    rolled = apply(state, roll)[0]
    moves = legal_actions(rolled)
    if who_acts(rolled) is not Actor.SEAT or len(moves) < 2:
        return []
    if is_last:
        return [_Turn(roll, move, set(), 0) for move in moves if feeds(rolled, move)]
    safe = safe_moves(rolled)
    return [
        _Turn(roll, move, ideas, 0.7 * feeds(rolled, move) + 1 / len(safe))
        for move, ideas in safe.items()
    ]


def _played(state: GameState, turn: _Turn) -> GameState:
    state = apply(apply(state, turn.roll)[0], turn.move)[0]
    return apply(state, legal_actions(state)[0])[0] if who_acts(state) is Actor.BELLO else state
