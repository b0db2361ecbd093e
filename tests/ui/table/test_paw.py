"""Where the paw and the bulb lead, and where they never do."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.together_marks import random_setup
from minz_game.ai.hint import hint
from minz_game.play.game.prompt import Mark, Safety, prompt_for
from minz_game.play.game.walk import walk_for
from minz_game.rules import movement, turn
from minz_game.rules.actions import MoveDog, Roll
from minz_game.rules.start import first_state
from minz_game.rules.state import Phase
from minz_game.rules.turn import apply, legal_actions
from minz_game.words.narration import game_lines as lines
from tests.ui import stories
from tests.ui.senses.reading import SeenRoom
from tests.ui.stories import play, trio, with_seat
from tests.ui.table import team


def childs_moves_with_some_danger(rng):
    while True:
        setup = random_setup(rng)
        seats = tuple(replace(seat, small_child=True) for seat in setup.seats)
        state = first_state(replace(setup, seats=seats))
        while not state.outcome and state.actions_taken < 90:
            if state.phase is Phase.MOVE_CAT:
                moves = prompt_for(state, legal_actions(state))
                if len({each.safety is Safety.DANGER for each in moves.choices}) == 2:
                    yield state, moves
            state = apply(state, rng.choice(legal_actions(state)))[0]


def test_wherever_a_child_has_walked_or_points_the_paw_leads_her_to_a_safe_end():
    rng = Random(2)
    for _, (state, moves) in zip(range(150), childs_moves_with_some_danger(rng), strict=False):
        goal = rng.choice([each for each in moves.choices if each.safety is Safety.DANGER])
        taken = goal.route[: rng.randrange(len(goal.route))]
        for _ in range(12):
            led = walk_for(state, moves, taken).prompt(goal.target).suggested
            if not led.is_step:
                break
            taken = led.route
        assert not led.is_step and led.safety is not Safety.DANGER


def test_the_paw_goes_round_the_danger_that_is_nearest_to_the_bowl(watcher):
    for seat, is_caught in ((team.BIG_ZOE, 1), (team.ZOE, 0)):
        session = team.play(watcher, (Roll(3, 3),), (seat, team.PAPA))
        while session.state.player == 0:
            watcher.click(watcher.paw_key)
            watcher.tick()
        assert session.state.dog_eaten == is_caught


@pytest.mark.parametrize("is_small", [False, True])
def test_neither_the_paw_nor_the_bulb_urges_a_catch_of_a_small_child(watcher, is_small):
    session = play(watcher, stories.ADA_HAS_EATEN, trio(with_seat(2, small_child=is_small)))
    assert hint(session.state).move == MoveDog("d2")
    assert (watcher.paw_key != "d2") == is_small
    watcher.click("hint")
    assert (watcher.paw_key != "d2") == is_small
    assert "d2" in watcher.widgets


@pytest.mark.parametrize("is_small", [False, True])
def test_on_the_circle_the_paw_and_the_bulb_point_at_the_same_one_of_three(watcher, is_small):
    session = play(watcher, stories.COCO_HAS_THE_CIRCLE, trio(with_seat(1, small_child=is_small)))
    assert hint(session.state).move.to != watcher.paw_key
    watcher.wait(4.2)
    room = SeenRoom(watcher.screen)
    pawed, places = watcher.paw_key, room.squares("mark-place")
    assert room.sight.sprites("pointer") and not room.sight.sprites("mark-bubble")
    assert pawed in places and len(places) == 3
    watcher.click("hint")
    assert (session.hint.move.to, watcher.paw_key) == (pawed, pawed)
    assert SeenRoom(watcher.screen).squares("mark-place") == places


@pytest.mark.parametrize(
    ("is_small", "pressed", "bowl"), [(True, "f5", "e5"), (False, "f5", "f5"), (True, "h6", "h6")]
)
def test_only_a_small_childs_near_miss_snaps_to_a_suggested_place(watcher, is_small, pressed, bowl):
    play(watcher, stories.COCO_HAS_THE_CIRCLE, trio(with_seat(1, small_child=is_small)))
    watcher.click(pressed)
    assert SeenRoom(watcher.screen).pieces["bowl"] == bowl


@pytest.mark.parametrize("has_helper", [False, True])
def test_the_table_offers_whatever_refuges_the_rules_do(watch, monkeypatch, has_helper):
    for module in (movement, turn):
        monkeypatch.setattr(module, "refuges", lambda _: ("b4", "b7"))
    watcher = watch()
    seats = with_seat(0, small_child=True, helper=has_helper)
    play(watcher, stories.HUGO_IS_CAUGHT, trio(seats))
    if not has_helper:
        assert watcher.paw_key == "b4"
        assert lines.WHAT_TO_DO[Mark.REFUGE][0] not in watcher.listen()
        assert len(SeenRoom(watcher.screen).sight.sprites("mark-home")) == 2
        watcher.click("b4")
    watcher.wait(0.2)
    assert SeenRoom(watcher.screen).pieces["hugo"] == "b4"
