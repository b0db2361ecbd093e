"""A game of three to five players in which the network plays every seat, and checks itself."""

from random import Random
from typing import Final, NamedTuple

import numpy as np

from minz_game.ai.hard.arrays import Bools, Floats, Ints
from minz_game.ai.hard.choices import Choices
from minz_game.ai.hard.evaluator import in_the_race, shares, tie_break
from minz_game.ai.hard.features import crowd_features
from minz_game.ai.hard.network import Network
from minz_game.ai.hard.positions import positions_of
from minz_game.ai.hard.replies import Replies
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.rules.actions import ROLLS
from minz_game.rules.setup import Setup
from minz_game.rules.start import first_state, food_at_start
from minz_game.rules.variants.race import goes_on

BOWLS: Final = 3
# Three ends of each turn are kept: the best, and the best when blurred by this much.
BLURS: Final = (0.0, 0.003, 0.02)
LONGEST_GAME: Final = 250


class Example(NamedTuple):
    """A few ends of one turn, by end and seat. The first is the one that was played."""

    features: Floats
    in_the_race: Bools
    targets: Floats
    """The shares as seen one turn ahead."""


class Game(NamedTuple):
    examples: list[Example]
    food: Ints
    """The food that was left after each turn."""
    corrections: Floats
    """What looking ahead added to the network's guess, by turn and seat."""


def self_play(network: Network, setup: Setup, chance: Random) -> Game:
    """Plays one game. Half of them start late, since the endgame has the most to teach."""
    noise = np.random.default_rng(chance.getrandbits(32))
    room, state = knowledge_of(setup.board.rows), first_state(setup)
    if chance.random() < 0.5:
        eaten = tuple(chance.randint(0, 1) for _ in setup.seats)
        state = state._replace(eaten=eaten, food=chance.randint(3, food_at_start(setup) // 2))
    position, player = positions_of(room.plan, [state]), 0
    examples, food, corrections = [], [], []
    while len(examples) < LONGEST_GAME:
        dice, following = chance.choice(ROLLS), (player + 1) % len(setup.seats)
        choices = Choices(setup, position, player, BOWLS, [dice.cat], [dice.dog])
        ends = choices.ends(*choices.legal.nonzero())
        guesses = shares(network, setup, ends, following)
        kept = _blurred_bests(guesses[:, player] + tie_break(setup, position, ends, player), noise)
        position, player = ends.rows([kept[0]]), following
        if not goes_on(position.food[0]) or in_the_race(position).sum() == 1:
            break
        ends = ends.rows(np.where(goes_on(ends.food[kept]), kept, kept[0]))
        replies = Replies(network, setup, BOWLS)
        targets = np.array([replies.expected(ends.rows([end]), player) for end in range(ends.size)])
        examples.append(Example(crowd_features(setup, ends, player), in_the_race(ends), targets))
        food.append(position.food[0])
        corrections.append(targets[0] - guesses[kept[0]])
    return Game(examples, np.array(food), np.array(corrections))


def _blurred_bests(worths: Floats, noise: np.random.Generator) -> Ints:
    kept: list[int] = []
    for blur in BLURS:
        seen = worths + blur * noise.normal(size=len(worths))
        if len(kept) < len(worths):
            seen[kept] = -np.inf
        kept.append(int(seen.argmax()))
    return np.array(kept)
