"""Hard's own move generator, in arrays, must agree with the rules."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from minz_game.ai.hard.choices import MODELLED_RULES, Choices
from minz_game.ai.hard.evaluator import shares, tie_break
from minz_game.ai.hard.moves import NO_NEIGHBOUR, Paths
from minz_game.ai.hard.network import shipped_network
from minz_game.ai.hard.positions import positions_of
from minz_game.ai.hard.replies import Replies
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.ai.hard.room_lookups import PIECE
from minz_game.ai.prospects import catching_faces, feeding_faces
from minz_game.rules.actions import ROLLS, SendCat
from minz_game.rules.house_rules import rules_of
from minz_game.rules.state import Phase
from minz_game.rules.turn import apply
from minz_game.rules.whole_turns import turns
from tests.ai.situations import in_living_room, random_states
from tests.rules.drawings import with_table

EVERY_BOWL = 1000


def as_set(positions):
    return set(map(tuple, np.column_stack(positions).tolist()))


def ends_with_one_refuge(state, dice):
    return [
        turn.end
        for turn in turns(apply(state, dice)[0])
        if len({action for action in turn.actions if isinstance(action, SendCat)}) < 2
    ]


def under_modelled_rules(state):
    """Switches off any house rule that the grid does not claim to know."""

    def modelled(holder):
        others = (rule for rule in rules_of(holder) if rule.key not in MODELLED_RULES)
        return replace(holder, **{rule.key: rule.values[0] for rule in others})

    seats, rules = tuple(map(modelled, state.setup.seats)), modelled(state.setup.house_rules)
    return state._replace(setup=replace(state.setup, seats=seats, house_rules=rules))


def states_to_check(seed, count):
    """Half as they come, and half with the rules on that change where the pieces may go."""
    for number, state in enumerate(
        map(under_modelled_rules, random_states(seed, Phase.ROLL, count))
    ):
        yield with_table(state, dog_stops_early=True, stay_and_eat=True) if number % 2 else state


@pytest.mark.parametrize("seed", range(15))
def test_the_grid_holds_the_same_ends_as_the_rules(seed):
    rng = Random(seed)
    for state in states_to_check(seed, count=30):
        plan, dice = knowledge_of(state.board.rows).plan, rng.choice(ROLLS)
        position = positions_of(plan, [state])
        choices = Choices(state.setup, position, state.player, EVERY_BOWL, [dice.cat], [dice.dog])
        expected = positions_of(plan, ends_with_one_refuge(state, dice))
        assert as_set(choices.ends(*choices.legal.nonzero())) == as_set(expected)


@pytest.mark.parametrize("seed", range(4))
def test_the_lookups_know_the_chances_to_eat_and_to_be_caught(seed):
    for state in states_to_check(seed, count=40):
        room = knowledge_of(state.board.rows)
        cat, dog, bowl = (room.plan.number[place] for place in (state.cat, state.dog, state.bowl))
        lookup = room.with_bowl(bowl, state.seat.stops_early, state.setup.house_rules).cat_and_dog
        eats, _, caught = lookup[cat, dog, :3] / PIECE
        assert round(5 * eats) == feeding_faces(state, state.player)
        assert round(6 * caught) == catching_faces(state, state.player)


def test_replies_that_share_their_work_are_the_best_that_the_rules_allow():
    state = in_living_room("f6", "d7", food=5, eaten=(3, 3))
    plan, network = knowledge_of(state.board.rows).plan, shipped_network(2)
    replies = Replies(network, state.setup, EVERY_BOWL)
    replies.after_each_roll(positions_of(plan, [state._replace(dog="f4")]), player=0)
    before = positions_of(plan, [state])
    found = replies.after_each_roll(before, player=0)[..., 0].ravel()
    expected = []
    for dice in ROLLS:
        ends = positions_of(plan, ends_with_one_refuge(state, dice))
        worths = shares(network, state.setup, ends, player=1)[:, 0]
        expected.append(worths[np.argmax(worths + tie_break(state.setup, before, ends, 0))])
    assert found == pytest.approx(expected, abs=1e-5)


def test_a_floor_too_small_for_a_number_has_no_move_for_it():
    two_squares = np.array([[1] + [NO_NEIGHBOUR] * 3, [0] + [NO_NEIGHBOUR] * 3])
    assert not Paths(two_squares, steps=2).moves().open_past(2).any()
