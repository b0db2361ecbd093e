"""What is offered to a person, and which choice the paw suggests. The room is in `stories`."""

import pytest

from minz_game.play.game.deciding import waits_for_person
from minz_game.play.game.history import History
from minz_game.play.game.prompt import moving_piece, prompt_for
from minz_game.rules.actions import MoveBowl, MoveCat, MoveDog, Roll
from minz_game.rules.turn import legal_actions
from tests.ui import stories
from tests.ui.stories import saved, trio, with_seat

NOBODY_TO_CATCH = *stories.OPENING, Roll(1, 1), MoveCat("e5")


def state_after(actions, setup=None):
    return History(saved(actions, setup)).state


def suggested(*actions):
    state = state_after(actions)
    return prompt_for(state, legal_actions(state)).suggested.target


def test_with_no_fish_in_reach_the_cat_is_led_towards_the_bowl():
    assert suggested(*stories.START, Roll(4, 1)) == "e5"


def test_with_nobody_to_catch_bello_is_led_away_from_the_movers_cat():
    assert suggested(*NOBODY_TO_CATCH) in ("c4", "d3")


def test_the_bowl_is_suggested_three_steps_from_the_movers_cat():
    column, row = suggested(*stories.COCO_HAS_THE_CIRCLE)
    assert abs(ord(column) - ord("f")) + abs(int(row) - 3) == 3


def test_a_caught_cat_is_suggested_the_armchair_when_the_bowl_is_by_the_sofa():
    bowl_by_the_sofa = Roll("circle", 2), MoveBowl("f2"), MoveDog("d2")
    assert suggested(*stories.OPENING, *bowl_by_the_sofa) == "armchair"


@pytest.mark.parametrize(
    ("actions", "place"),
    [
        (stories.ADA_TO_WALK, "e6"),
        (stories.ADA_HAS_EATEN, "d4"),
        (stories.HUGO_IS_CAUGHT, "d2"),
        (stories.COCO_HAS_THE_CIRCLE, "e8"),
    ],
)
def test_the_piece_that_can_be_picked_up_is_the_one_to_move(actions, place):
    assert moving_piece(state_after(actions)) == place


@pytest.mark.parametrize(
    ("actions", "is_asked"),
    [
        (stories.ADA_TO_WALK, True),
        (stories.ADA_HAS_EATEN, True),
        (stories.HUGO_IS_CAUGHT, False),
        (NOBODY_TO_CATCH, False),
    ],
)
def test_a_helper_leaves_a_child_her_cat_and_every_catch(actions, is_asked):
    assert waits_for_person(state_after(actions))
    assert waits_for_person(state_after(actions, trio(with_seat(0, helper=True)))) == is_asked
