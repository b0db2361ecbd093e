import random
from dataclasses import replace

import pygame
import pytest

from minz_game.play.game.prompt import Mark
from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveBowl, MoveCat, MoveDog, Roll, SendCat
from minz_game.rules.setup import Cat, PlayedBy, Seat, Temper
from minz_game.rules.state import Phase
from minz_game.ui.kit.destinations import ToPlay
from tests.rules.random_rooms import random_room
from tests.ui.stories import shorten_games, stage
from tools.families import add_person, wake_computer


def seat(puppet, players):
    """Two play against friend. Five have easy computers, which think less."""
    if players == 5:
        for cat in (Cat.MAUNZ, Cat.COCO):
            wake_computer(puppet, cat, PlayedBy.EASY)
        for cat in (Cat.LUNA, Cat.HUGO):
            add_person(puppet, cat)


def tab_to(puppet, key):
    for _ in puppet.widgets:
        puppet.press(pygame.K_TAB)
        if puppet.focus == key:
            return
    raise AssertionError(f"Tab never reaches {key}")


def assert_played_out(puppet, players, food):
    assert puppet.scene_name == "result"
    state = puppet.scene.session.state
    assert (len(state.cats), state.food, sum(state.eaten)) == (players, 0, food)


@pytest.mark.parametrize(("players", "food"), [(2, 11), (5, 26)])
def test_a_whole_game_with_the_mouse_only(puppet, players, food):
    seat(puppet, players)
    puppet.click("race")
    puppet.play_to_the_end()
    assert_played_out(puppet, players, food)


@pytest.mark.parametrize(("players", "food"), [(2, 11), (5, 26)])
def test_a_whole_game_with_keys_only(puppet, players, food):
    rng = random.Random(players)
    seat(puppet, players)
    tab_to(puppet, "race")
    puppet.press(pygame.K_RETURN)
    while puppet.wait_for_prompt():
        if rng.random() < 0.3:
            puppet.press(rng.choice([pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN]))
        puppet.press(rng.choice([pygame.K_RETURN, pygame.K_SPACE]))
    assert_played_out(puppet, players, food)


def test_the_arrows_reach_every_marked_square(puppet):
    stage(puppet, Roll(5, 1))
    reached = set()
    for _ in puppet.scene.table.prompt.choices:
        puppet.press(pygame.K_RIGHT)
        reached.add(puppet.focus)
    assert reached == {choice.target for choice in puppet.scene.table.prompt.choices}


def test_play_again_keeps_the_seats_and_brings_new_dice(puppet):
    shorten_games(puppet)
    wake_computer(puppet, Cat.HUGO, PlayedBy.EASY)
    puppet.click("race")
    puppet.play_to_the_end()
    first = puppet.scene.session.game
    puppet.click("again")
    second = puppet.scene.session.game
    assert second.setup == first.setup
    assert second.setup.seats[1].played_by is PlayedBy.EASY
    assert second.seed != first.seed
    assert second.id != first.id


def test_a_small_child_moves_bello_in_her_first_race_and_then_only_where_it_matters(puppet):
    add_person(puppet, Cat.MINZ, small_child=True)
    host, bones = puppet.household.host, {}
    for temper in (Temper.SLEEPY, None):
        puppet.app.go(ToPlay(host.begin(host.setup(temper))))
        bones[temper] = 0
        while puppet.wait_for_prompt():
            bones[temper] += puppet.scene.table.prompt.suggested.mark is Mark.BONE
            puppet.click(puppet.first_focus)
    assert bones[None] > 0 == bones[Temper.SLEEPY]
    puppet.app.go(ToPlay(host.begin()))
    session = puppet.scene.session
    while puppet.wait_for_prompt():
        assert session.state.phase is not Phase.SEND_CAT
        if session.state.phase is Phase.MOVE_DOG:
            assert puppet.scene.table.prompt.suggested.target in session.state.cats
        puppet.click(puppet.first_focus)
    assert_played_out(puppet, 2, 6)
    assert [seat.stops_early for seat in session.game.setup.seats] == [True, False]
    assert any(isinstance(action, MoveDog) for action in session.game.actions)


def test_a_game_with_real_dice_uses_the_faces_that_were_clicked(puppet):
    rng = random.Random(3)
    add_person(puppet, Cat.MAUNZ)
    shorten_games(puppet)
    for key in ("door", "house rules", "real dice", "back", "back", "race"):
        puppet.click(key)
    puppet.click("dog 2")
    puppet.click("dog 5")
    session, entered = puppet.scene.session, []
    assert session.state.player == 1
    while puppet.wait_for_prompt():
        if session.state.phase is Phase.ROLL:
            entered.append(Roll(rng.choice([1, 2, 3, 4, 5, "circle"]), rng.randint(1, 6)))
            puppet.click(f"dog {entered[-1].dog}")
            puppet.click(f"cat {entered[-1].cat}")
        else:
            puppet.click(puppet.first_focus)
    assert_played_out(puppet, 2, 6)
    assert [action for action in session.game.actions if isinstance(action, Roll)] == entered


def test_a_mis_entered_roll_can_be_undone(puppet):
    add_person(puppet, Cat.MAUNZ)
    for key in ("door", "house rules", "real dice", "back", "back", "race"):
        puppet.click(key)
    for key in (
        "dog 6",
        "dog 1",
        "cat 2",
        "dog 2",
        "undo",
        "cat 4",
        "dog 3",
    ):
        puppet.click(key)
    assert puppet.scene.session.state.dice == Roll(4, 3)


@pytest.mark.parametrize("seed", range(4))
def test_any_room_can_be_drawn_and_played(puppet, seed):
    puppet.resize((800, 600))
    puppet.household.rooms.board = random_room(random.Random(seed))
    shorten_games(puppet)
    puppet.click("race")
    while puppet.wait_for_prompt():
        puppet.picture()
        puppet.click(puppet.first_focus)
    assert_played_out(puppet, 2, 6)


@pytest.mark.parametrize("calm", [False, True])
def test_every_event_is_animated_and_the_speed_changes_nothing(puppet, calm):
    puppet.resize((800, 600))
    shorten_games(puppet)
    for key in ("rooms", "room 4"):
        puppet.click(key)
    seats = tuple(Seat(cat, PlayedBy.MEDIUM, stops_early=True) for cat in list(Cat)[:3])
    session = puppet.household.host.begin(replace(puppet.household.host.setup(), seats=seats))
    puppet.app.go(ToPlay(session))
    first = session.game
    puppet.play_to_the_end()
    at_once = puppet.scene.session.game.actions
    assert {MoveCat, MoveBowl, MoveDog, SendCat} <= set(map(type, at_once))

    puppet.change(speed=Speed.FAST, reduced_motion=calm)
    puppet.app.go(ToPlay(puppet.household.host.resume(first)))
    while puppet.scene_name == "play":
        puppet.app.draw(puppet.surface)
        puppet.tick(0.13)
    assert puppet.scene.session.game.actions == at_once
