"""Every level plays in rooms that its networks never saw, and under rules that it never met."""

from dataclasses import dataclass, replace

import pytest

from benchmarks.computer.speed import empty_room
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.ai.levels import choose_turn
from minz_game.ai.prospects import steps_to_bowl
from minz_game.play.game.match import computer_setup, play_out
from minz_game.rules import turn
from minz_game.rules.actions import CIRCLE, MoveBowl, SendCat
from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRules, house_rule
from minz_game.rules.outcome import Ending
from minz_game.rules.position import Position
from minz_game.rules.setup import LEVELS, PlayedBy
from minz_game.rules.start import state_at
from tests.rules.drawings import rolled

# The bowl starts in the corner behind the chairs.
CORNER = Board("Corner", ("Ss..cB.", "....c..", "..r..c#", "....aA#"))
LARGEST = computer_setup(empty_room(26, 26), [PlayedBy.HARD] * 2)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_eats_in_a_corner_for_cats_only_and_the_game_ends(level):
    setup = replace(computer_setup(CORNER, [level] * 2), house_rules=HouseRules(short_game=True))
    states = [state for _, state in play_out(setup, seed=1)]
    assert states[-1].outcome.ending is Ending.BOWL_EMPTY
    assert any(any(state.eaten) and state.bowl == "f1" for state in states)
    assert {state.dog for state in states} <= CORNER.dog_region


@dataclass(frozen=True)
class WithNewRule(HouseRules):
    only_sofa_and_left: bool = house_rule(False, True)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_keeps_to_a_new_rule_that_narrows_the_legal_actions(level, monkeypatch):
    anywhere = turn.bowl_squares
    monkeypatch.setattr(turn, "refuges", lambda _: ("sofa",))
    monkeypatch.setattr(turn, "bowl_squares", lambda s: [at for at in anywhere(s) if at < "d"])
    rules = WithNewRule(only_sofa_and_left=True)
    setup = replace(computer_setup(CORNER, [level] * 2), house_rules=rules)
    actions = [action for action, _ in play_out(setup, seed=1)]
    assert {action.to for action in actions if isinstance(action, SendCat)} == {"sofa"}
    assert max(action.to for action in actions if isinstance(action, MoveBowl)) < "d"


def in_largest_room(cats, dog, bowl):
    return state_at(LARGEST, Position(cats, (0, 0), 11, dog, bowl, 0))


def hards_end(state, *dice):
    return choose_turn(rolled(state, *dice), PlayedBy.HARD, 0).end


def test_in_the_largest_room_hard_heads_for_a_far_bowl_and_catches_a_cat_beside_it():
    end = hards_end(in_largest_room(("z2", "b24"), dog="e24", bowl="b25"), 5, 3)
    assert (steps_to_bowl(end, 0), end.cats[1]) == (42, "sofa")


def test_in_the_largest_room_hard_puts_the_bowl_beside_itself_and_keeps_bello_off():
    end = hards_end(in_largest_room(("m12", "c20"), dog="m15", bowl="b25"), CIRCLE, 4)
    assert steps_to_bowl(end, 0) == 2 and end.board.steps_from("m12")[end.dog] > 6


@pytest.mark.parametrize("level", [PlayedBy.FRIEND, PlayedBy.HARD])
def test_the_largest_room_gets_no_lookups(level):
    choose_turn(rolled(in_largest_room(("m12", "c20"), "m15", "b25"), CIRCLE, 4), level, 0)
    room = knowledge_of(LARGEST.board.rows)
    assert "lookups" not in vars(room) and not room.with_bowl.cache_info().misses
