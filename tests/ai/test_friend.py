import pickle
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

from benchmarks.computer import people
from benchmarks.computer.endurance import manners, with_friend
from minz_game.ai.evaluation import win_shares
from minz_game.ai.friend import aims, judging, ledger
from minz_game.ai.friend.manners import Leeway, Pace, mannerly_moves
from minz_game.ai.friend.memory import memory_of
from minz_game.ai.levels import REMEMBERED, choose_turn
from minz_game.ai.prospects import has_eaten, rolls_to_food, steps_to_bowl
from minz_game.ai.stepwise import options
from minz_game.play.game.match import computer_setup, play_out
from minz_game.rules.actions import CIRCLE, ROLLS, MoveCat, MoveDog, Roll, SendCat
from minz_game.rules.outcome import Ending
from minz_game.rules.setup import PlayedBy
from minz_game.rules.state import Phase
from minz_game.rules.turn import apply, legal_actions
from minz_game.rules.whole_turns import is_mid_turn, turns
from minz_game.storage.formats.rooms import living_room
from tests.ai.situations import in_living_room

FRIEND, PERSON = PlayedBy.FRIEND, PlayedBy.PERSON
DUEL = computer_setup(living_room(), [PERSON, FRIEND])


@pytest.fixture(scope="module")
def game():
    """Every state of a game between a weak player and friend."""
    return [state for _, state in play_out(DUEL, 3, {0: people.bot(people.weakest)})]


def story(start, *actions):
    states = [start]
    for action in actions:
        states.append(apply(states[-1], action)[0])
    return states


def friends_turn(states):
    return choose_turn(states[-1], FRIEND, 0, states[:-1])


def owed(states):
    return ledger.owed(memory_of(states))


def opening(cat_to, *levels):
    """The first player can eat on e7, late in a game; then friend, the last, rolls a circle."""
    levels = levels or (PERSON, FRIEND)
    cats = ("e5", *["g5"] * (len(levels) - 1))
    start = in_living_room(*cats, setup=computer_setup(living_room(), levels), actions_taken=200)
    return story(start, Roll(2, 1), MoveCat(cat_to), MoveDog("d5"))


def test_a_missed_fish_is_owed_and_repaid_with_a_kind_place_for_the_bowl():
    given = {}
    for square in ("e7", "e3"):
        states = opening(square)
        states += story(states[-1], Roll(CIRCLE, 1))[1:]
        best = choose_turn(states[-1], PlayedBy.HARD, 0).end
        given[square] = win_shares(friends_turn(states).end)[0] - win_shares(best)[0]
        assert (owed(states)[0] > 0.1) == (square == "e3")
    assert given["e3"] > 0.08 and given["e7"] < 0.04


def test_with_several_people_the_gift_goes_to_the_one_who_slipped():
    states = opening("e3", PERSON, PERSON, FRIEND)
    states += story(states[-1], Roll(3, 1), MoveCat("h7"), MoveDog("d6"), Roll(CIRCLE, 1))[1:]
    best = choose_turn(states[-1], PlayedBy.HARD, 0).end
    before, after = win_shares(best), win_shares(friends_turn(states).end)
    assert after[0] - before[0] > max(after[1] - before[1], 0.03)


@pytest.mark.parametrize("behind", [0, 1])
def test_with_several_people_the_bowl_goes_to_the_one_who_is_far_behind(behind):
    setup = computer_setup(living_room(), [PERSON, PERSON, FRIEND])
    eaten = (0, 6, 5) if behind == 0 else (6, 0, 5)
    start = in_living_room("b3", "i6", "e2", setup=setup, eaten=eaten, food=5, player=2)
    end = friends_turn(story(start, Roll(CIRCLE, 1))).end
    assert rolls_to_food(end, behind) < rolls_to_food(end, 1 - behind)


@pytest.mark.parametrize("advantage", [{"head_start": 2}, {"stops_early": True}])
def test_a_seats_house_rules_count_as_given_already(advantage):
    setup = replace(DUEL, seats=(replace(DUEL.seats[0], **advantage), DUEL.seats[1]))
    start = in_living_room("sofa", "sofa", setup=setup, player=1)
    without = owed(story(start._replace(setup=DUEL), Roll(1, 1)))[0]
    assert owed(story(start, Roll(1, 1)))[0] < 0 < aims.BEGINNER < without


def owing_much(*cats, **changes):
    """Friend, the last, is to roll in this position, after the first player missed fish on fish."""
    levels = [*[PERSON] * (len(cats) - 1), FRIEND]
    missed = opening("e3", *levels)
    state = in_living_room(*cats, setup=missed[0].setup, player=len(cats) - 1, **changes)
    return [*missed * 3, state._replace(actions_taken=missed[-1].actions_taken)]


def after_roll(states, dice):
    rolled = apply(states[-1], dice)[0]
    return rolled, friends_turn([*states, rolled]).end


@pytest.mark.parametrize("own", ["g5", "e6", "b3", "h8"])
def test_however_much_it_owes_it_eats_when_it_can_and_never_walks_away(own):
    states = owing_much("c3", own, eaten=(1, 1), food=9)
    for face in range(1, 6):
        rolled, end = after_roll(states, Roll(face, 2))
        assert has_eaten(rolled, end) == any(has_eaten(rolled, e) for e in options(rolled).values())
        assert steps_to_bowl(end, 1) <= steps_to_bowl(rolled, 1)


def test_it_takes_a_slower_way_while_level_but_the_shortest_from_far_behind():
    def steps_left(eaten):
        return steps_to_bowl(
            after_roll(owing_much("c3", "h3", eaten=eaten, food=7), Roll(4, 2))[1], 1
        )

    assert steps_left((2, 2)) > steps_left((4, 1)) == 4


@pytest.mark.parametrize(("debt", "comes_nearer"), [(0.2, True), (0.5, False)])
def test_it_dawdles_twice_running_only_for_a_beginner(debt, comes_nearer, monkeypatch):
    monkeypatch.setattr(aims, "owed", lambda _: np.array([debt, -debt]))
    states = owing_much("c3", "h3")
    states += story(states[-1], Roll(2, 1), MoveCat("i4"), MoveDog("d5"))[1:]
    states += story(states[-1], Roll(1, 1), MoveCat("c2"), MoveDog("d6"))[1:]
    rolled, end = after_roll(states, Roll(2, 1))
    assert (steps_to_bowl(end, 1) < steps_to_bowl(rolled, 1)) == comes_nearer


@pytest.mark.parametrize("eaten", [(5, 1), (3, 2)])
@pytest.mark.parametrize("other", ["b3", "f4"])
def test_it_never_puts_the_bowl_in_the_leaders_lap(eaten, other):
    _, end = after_roll(owing_much(other, "g5", eaten=eaten, food=5), Roll(CIRCLE, 3))
    assert steps_to_bowl(end, 1) <= min(steps_to_bowl(end, 0), 4) and steps_to_bowl(end, 0) > 2


@pytest.mark.parametrize("eaten", [(1, 1), (0, 6)])
def test_it_does_not_park_bello_beside_itself(eaten):
    states = owing_much("b3", "g5", eaten=eaten, food=5, dog="f4")
    for dice in ROLLS[1:30:3]:
        _, end = after_roll(states, dice)
        assert end.board.steps_from(end.cats[1])[end.dog] > 2 or dice.dog == 1


@pytest.mark.parametrize(("weak", "leader"), [("f4", "h4"), ("h4", "f4")])
def test_among_three_it_catches_the_leader_and_spares_the_weakest(weak, leader):
    states = owing_much(weak, leader, "b3", eaten=(1, 4, 2), food=9, dog="g3", bowl="g6")
    _, end = after_roll(states, Roll(1, 2))
    assert end.cats[0] == weak and end.cats[1] in ("sofa", "armchair")


def test_it_catches_a_strong_player_but_not_twice_running(monkeypatch):
    monkeypatch.setattr(aims, "owed", lambda _: np.array([-0.3, 0.3]))
    start = in_living_room("e3", "h6", setup=DUEL, dog="e4", bowl="c2", player=1)
    again = story(start, Roll(1, 1), MoveCat("h5"), MoveDog("e3"), SendCat("sofa"))
    again += story(again[-1], Roll(1, 2), MoveCat("e2"), MoveDog("f2"), Roll(1, 1))[1:]
    assert friends_turn(again[-2:]).end.cats[0] != "e2"
    assert friends_turn(again).end.cats[0] == "e2"


def test_a_turn_that_wastes_a_fish_is_careless_and_one_that_eats_it_is_not():
    ate, missed = (memory_of(opening(square)).turns[0] for square in ("e7", "e3"))
    assert judging.judged(ate).carelessness < 0.1 and judging.judged(missed).carelessness > 0.7


def test_it_mostly_tells_the_beginner_from_the_careful_player_within_three_rounds():
    trio, favoured = computer_setup(living_room(), [PERSON, PERSON, FRIEND]), []
    for seed in range(12):
        bots = {0: people.bot(people.weakest, seed), 1: people.bot(people.careful, seed)}
        states = []
        for _, state in play_out(trio, seed, bots):
            states.append(state)
            if state.player == 2 and is_mid_turn(state) and len(memory_of(states).turns) >= 8:
                break
        favoured.append(aims.aims_of(memory_of(states)).leeway.favoured)
    assert favoured.count(0) >= 10


def test_a_player_who_thinks_is_no_longer_taken_for_a_beginner_after_a_few_turns():
    states = [state for _, state in islice(play_out(DUEL, 0, {0: people.bot(people.thinks)}), 30)]
    last_roll = max(at for at, state in enumerate(states) if state.phase is Phase.MOVE_CAT)
    unknown = story(in_living_room("sofa", "sofa", setup=DUEL, player=1), Roll(1, 1))
    assert owed(unknown)[0] > aims.BEGINNER and owed(states[: last_roll + 1])[0] < aims.MUCH


def bowl_places(*cats, eaten):
    """Each cat's steps to every square that friend, the last, may give the first, a beginner."""
    state = in_living_room(*cats, eaten=eaten, food=5, bowl="h7", player=len(cats) - 1)
    moves = mannerly_moves(apply(state, Roll(CIRCLE, 1))[0], Leeway(Pace.SLOW, favoured=0))
    return {tuple(steps_to_bowl(end, cat) for cat in range(len(cats))) for end in moves.values()}


def test_only_from_two_fish_ahead_may_it_put_the_bowl_between_itself_and_a_distant_beginner():
    close, clear = (bowl_places("c3", "h6", eaten=(fish, 3)) for fish in (2, 1))
    assert max(own for _, own in close) == 4
    assert (3, 5) in clear and (2, 6) not in clear and max(own for _, own in clear) == 6


def test_among_three_it_may_go_without_the_bowl_to_take_it_from_the_leader_but_not_while_level():
    led, level = (bowl_places("b3", "i8", "h6", eaten=eaten) for eaten in [(2, 4, 2), (3, 3, 3)])
    assert max(own for *_, own in level) == 4
    assert (2, 10, 7) in led and all(beginner < leader for beginner, leader, own in led if own > 4)


def test_among_three_a_beginner_is_helped_while_level_with_friend_but_not_once_in_the_lead():
    level, leading = (bowl_places("f5", "b3", "h5", eaten=(fish, 2, 3)) for fish in (3, 4))
    assert min(level)[0] == 1 and min(leading)[0] == 3


@pytest.mark.parametrize(("eaten", "catches"), [((5, 7, 1), True), ((3, 9, 1), False)])
def test_having_lost_it_catches_the_leader_only_while_a_beginner_can_still_win(eaten, catches):
    states = owing_much("f4", "h4", "b3", eaten=eaten, food=3, dog="g3", bowl="g6")
    _, end = after_roll(states, Roll(1, 2))
    assert (end.cats[1] != "h4") == catches


def test_having_lost_it_takes_no_side_between_two_careful_players(monkeypatch):
    monkeypatch.setattr(aims, "owed", lambda _: np.array([0.2, -0.2, 0]))
    states = owing_much("f4", "h4", "b3", eaten=(5, 7, 1), food=3, dog="g3", bowl="g6")
    assert after_roll(states, Roll(1, 2))[1].cats[:2] == ("f4", "h4")


def test_a_reload_changes_no_turn_even_in_the_middle_of_one(game):
    own = [at for at, state in enumerate(game) if is_mid_turn(state) and state.player == 1]
    assert own[-1] > REMEMBERED
    for at in own[-14:]:
        judging.judged.cache_clear()
        turn = friends_turn(pickle.loads(pickle.dumps(game[: at + 1])))
        assert apply(game[at], turn.actions[0])[0] == game[at + 1]


def test_it_judges_a_bounded_number_of_turns_after_a_reload_and_only_the_new_ones_in_play(game):
    own = [at for at, state in enumerate(game) if state.phase is Phase.MOVE_CAT and state.player]
    at = next(at for at in own if at > REMEMBERED and at + 6 in own)
    judging.judged.cache_clear()
    friends_turn(game[: at + 1])
    assert judging.judged.cache_info().misses == judging.MOST_TURNS
    friends_turn(game[: at + 7])
    assert judging.judged.cache_info().misses == judging.MOST_TURNS + 2


def test_it_finishes_a_turn_that_a_person_began():
    states = story(opening("e3")[-1], Roll(CIRCLE, 2))
    for move in Random(0).sample(legal_actions(states[-1]), 3):
        begun = [*states, apply(states[-1], move)[0]]
        assert friends_turn(begun) in list(turns(begun[-1]))


@pytest.mark.parametrize("number", range(3))
def test_games_in_random_rooms_with_random_house_rules_end_with_good_manners(number):
    states = [state for _, state in play_out(with_friend(number), number)]
    counts = manners(states)
    assert (states[-1].outcome.ending, counts["twice running by choice"]) == (Ending.BOWL_EMPTY, 0)
    assert counts["eaten"] == counts["fish in reach"]
