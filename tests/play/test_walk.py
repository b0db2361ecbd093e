"""Walking square by square, held against the rules."""

import random
from dataclasses import replace

import pytest

from minz_game.play.game.prompt import Mark, prompt_for
from minz_game.play.game.walk import walk_for
from minz_game.rules.actions import MoveCat, Roll
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.movement import feeding_squares
from minz_game.rules.position import Position
from minz_game.rules.replay import replay
from minz_game.rules.setup import Cat, Seat, Setup
from minz_game.rules.start import first_state, state_at
from minz_game.rules.state import Phase
from minz_game.rules.turn import apply, legal_actions, routes
from minz_game.storage.formats.rooms import living_room
from tests.ui import stories


def walk_in(state, moves=None):
    return walk_for(state, prompt_for(state, moves or legal_actions(state)))


def child_on(square, rolled, dog="a2", stops_early=False, **rules):
    seats = Seat(Cat.MINZ, small_child=True, stops_early=stops_early), Seat(Cat.MAUNZ)
    setup = Setup(living_room(), seats, HouseRules(**rules))
    state = state_at(setup, Position((square, "sofa"), (0, 0), 5, dog, "e8", 0))
    return apply(state, Roll(rolled, 1))[0]


def marks(walk, goal=""):
    return {choice.target: choice.mark for choice in walk.prompt(goal).choices}


def steps(walk):
    return {target for target, mark in marks(walk).items() if mark is Mark.STEP}


def after(walk, *squares):
    return replace(walk, taken=(*walk.taken, *squares))


def random_walks(count, **seat):
    """From seeded games, every other one with the rules that add ends."""
    chance, found = random.Random(1), []
    while len(found) < count:
        is_generous = chance.random() < 0.5
        seats = [Seat(cat, stops_early=is_generous, **seat) for cat in list(Cat)[:3]]
        rules = HouseRules(True, stay_and_eat=is_generous, dog_stops_early=is_generous)
        state = first_state(Setup(chance.choice((living_room(), stories.SNUG)), (*seats,), rules))
        while (actions := legal_actions(state)) and state.actions_taken < 60:
            if state.phase in (Phase.MOVE_CAT, Phase.MOVE_DOG):
                found.append(walk_in(state))
            state = apply(state, chance.choice(actions))[0]
    return found[:count]


def test_every_offered_step_leads_to_a_legal_move_in_the_number_rolled():
    def explore(walk):
        state, prompt = walk.state, walk.prompt()
        assert len({choice.target for choice in prompt.choices}) == len(prompt.choices)
        assert prompt.suggested in prompt.choices and prompt.suggested.mark is not Mark.BACK
        ends = set()
        for choice in prompt.choices:
            route = choice.route
            assert len(set(route)) == len(route) and not {state.dog, state.bowl} & set(route)
            if choice.mark is Mark.STEP:
                assert choice.target in state.board.cat_walkways.neighbours[walk.taken[-1]]
                ends |= explore(after(walk, choice.target))
            elif not choice.is_step:
                is_early = choice.mark is Mark.FISH and state.seat.stops_early
                assert len(route) - 1 == state.dice.cat or is_early
                assert choice.action == MoveCat(route[-1])
                ends.add(choice.action)
        return ends

    for walk in random_walks(120, small_child=True):
        if walk.state.phase is Phase.MOVE_CAT:
            # A way that begins on a fish ends there, so it alone may lead nowhere else.
            fish = feeding_squares(walk.state)
            reached, legal = explore(walk), set(legal_actions(walk.state))
            assert reached <= legal
            for move in legal - reached:
                assert all(way[1] in fish for way in routes(walk.state).to(move.to))


@pytest.mark.parametrize("small_child", [False, True])
def test_following_any_drawn_route_by_its_numbers_plays_that_move(small_child):
    for start in random_walks(20, small_child=small_child):
        for move in start.moves.choices:
            offered = {choice.target: choice for choice in start.prompt(move.target).choices}
            walk, (*numbers, end) = start, offered[move.target].route
            for square in numbers[1:]:
                assert marks(walk, end)[square] is Mark.STEP
                walk = after(walk, square)
            offered = {choice.target: choice for choice in walk.prompt(end).choices}
            assert (offered[end].action, offered[end].is_step) == (move.action, False)


def test_the_paw_leads_step_by_step_to_the_plain_move_or_to_a_fish_on_the_way():
    for start in random_walks(120, small_child=True):
        walk, plain = start, start.moves.suggested
        while (choice := walk.prompt().suggested).is_step:
            walk = after(walk, choice.target)
        assert choice.action == plain.action or choice.target in feeding_squares(walk.state)


def test_a_bigger_player_and_bello_are_offered_whole_moves_only():
    for actions, child in ((stories.ADA_TO_WALK, False), (stories.ADA_HAS_EATEN, True)):
        setup = stories.trio(stories.with_seat(0, small_child=child))
        walk = walk_in(list(replay(first_state(setup), actions))[-1].after)
        assert walk.prompt() == walk.moves


def test_a_square_beside_the_cat_is_one_step_although_a_detour_could_end_there():
    state = child_on("g4", 3)
    assert MoveCat("h4") in legal_actions(state)
    assert steps(walk_in(state)) == {"g3", "f4", "h4", "g5"}
    assert marks(after(walk_in(state), "g3", "h3"))["h4"] is Mark.PAW


def test_a_fish_beside_the_cat_always_feeds_and_in_one_hop_if_it_may_stop_early():
    for stops_early, hops in ((False, 3), (True, 1)):
        prompt = walk_in(child_on("e6", 3, stops_early=stops_early)).prompt()
        fish = next(choice for choice in prompt.choices if choice.target == "e7")
        assert (fish.mark, len(fish.route) - 1) == (Mark.FISH, hops)


def test_the_armchair_is_offered_as_the_last_step_only():
    assert "armchair" not in marks(walk_in(child_on("i8", 2)))
    assert marks(after(walk_in(child_on("h8", 2)), "i8"))["armchair"] is Mark.PAW
    assert steps(walk_in(child_on("armchair", 2))) == {"i8"}


def test_a_dead_end_is_not_offered():
    # From i8 the cat could only go on to the armchair, with a step left over.
    assert steps(walk_in(child_on("h8", 3, dog="i7"))) == {"g8", "h7"}


def test_a_cat_that_may_stay_has_a_fish_on_its_own_square_until_it_sets_off():
    walk = walk_in(child_on("e7", 2, stay_and_eat=True))
    assert marks(walk)["e7"] is Mark.FISH
    assert marks(after(walk, "f7"))["e7"] is Mark.BACK


def test_only_steps_towards_the_moves_that_a_lesson_allows_are_offered():
    assert steps(walk_in(child_on("g4", 2), [MoveCat("h5")])) == {"h4", "g5"}
