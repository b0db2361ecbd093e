import doctest
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import minz_game
from minz_game import (
    Phase,
    Roll,
    RollForStart,
    apply,
    chances,
    choose,
    legal_actions,
    load_game,
    match,
    new_game,
    play_game,
    steps,
)
from minz_game.cli.main import main

PAGE = Path(__file__).parents[1] / "docs" / "library.md"
FORMATS = Path(__file__).parent / "storage" / "formats"
ROOM, GAME = FORMATS / "room-1.json", FORMATS / "game-1.minz"
FUNCTIONS = (
    "apply chances choose legal_actions load_game load_puzzle match new_game play_game steps"
)
TYPES = "BotError Ending Outcome Action Event GameState IllegalActionError Phase Position"


def after(*actions):
    state = new_game()
    for action in (RollForStart(6), RollForStart(1), *actions):
        state, _ = apply(state, action)
    return state


def test_the_public_names_are_these_and_no_others_and_the_page_has_them_all():
    kinds = [kind.__name__ for kind in get_args(minz_game.Action | minz_game.Event)]
    assert sorted(minz_game.__all__) == sorted([*FUNCTIONS.split(), *TYPES.split(), *kinds])
    on_the_page = re.findall(r"`(\w+)", PAGE.read_text(encoding="utf-8"))
    assert {*minz_game.__all__, *Phase.__members__} <= set(on_the_page)


def test_the_page_runs_as_written():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_a_program_for_the_first_release_runs_unchanged():
    state = new_game(players=3)
    assert (state.cats, state.dog, state.bowl, state.food) == (("sofa",) * 3, "d6", "e8", 16)
    for action in legal_actions(state)[:3]:
        state, _ = apply(state, action)
    assert (state.player, state.winners, state.outcome) == (2, (), None)
    with pytest.raises(minz_game.IllegalActionError):
        apply(state, action)


def test_a_room_and_a_game_are_loaded_from_their_files():
    state = new_game(3, room=str(ROOM), house_rules={"short_game": True})
    assert (state.dog, state.bowl, state.food) == ("d4", "c6", 8)
    state = load_game(GAME)
    assert (state.cats, state.winners, chances(state)) == (("armchair", "sofa"), (0,), (1, 0))


def test_chances_are_even_at_first_and_allow_for_the_dice_once_they_are_rolled():
    assert chances(new_game()) == pytest.approx((0.5, 0.5))
    near = after()._replace(cats=("e5", "sofa"))
    feeds, misses = (apply(near, Roll(face, 1))[0] for face in (2, 1))
    assert chances(feeds)[0] > chances(near)[0] > chances(misses)[0]


def test_a_match_is_that_of_the_command_line(capsys):
    main(["match", "friend", "easy", "--games", "3", "--seed", "4", "--board", str(ROOM)])
    ours, theirs = match(["friend", "easy"], games=3, seed=4, room=ROOM)
    shown = re.findall(r"\d\. \w+ +([\d.]+%)  95", capsys.readouterr().out)
    assert shown == [f"{ours:.1%}", f"{theirs:.1%}"]


def test_a_bot_is_asked_for_moves_alone_and_in_every_seat():
    asked = []

    def bot(state):
        asked.append(state)
        return choose(state, "easy")

    assert sum(match([bot, "easy"], games=2)) == 1
    assert all(state.dice for state in asked)
    assert {state.player for state in asked} == {0, 1}


def test_a_bot_that_fails_is_named_with_the_game_the_position_and_the_legal_actions():
    def clumsy(state):
        return 1 / 0

    with pytest.raises(minz_game.BotError) as caught:
        match(["easy", clumsy])
    first, *board, last = str(caught.value).splitlines()
    assert first == "Game 1: The bot clumsy raised ZeroDivisionError('division by zero')."
    assert "2  clumsy (person) on sofa, has eaten 0" in board
    assert last.startswith("The legal actions were Move")
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


def test_a_played_game_has_every_state_in_the_room_named_and_is_saved(tmp_path):
    rules = {"short_game": True, "head_start": [0, 2]}
    path = tmp_path / "kept.minz"
    states = play_game(["easy", "medium"], room="Snug bedroom", house_rules=rules, save=path)
    assert (states[0].eaten, states[0].food, states[0].board.name) == ((0, 2), 6, "Snug bedroom")
    assert [state.actions_taken for state in states] == list(range(len(states)))
    assert states[-1].outcome and load_game(path) == states[-1]


def test_steps_go_round_the_furniture_and_count_the_step_off_a_refuge():
    pairs = ("a4", "a7"), ("sofa", "e2"), ("e4", "sofa"), ("armchair", "sofa"), ("e4", "e4")
    assert [steps(after(), *pair) for pair in pairs] == [7, 1, 3, 12, 0]


def test_the_first_releases_bot_and_loop_give_what_they_gave():
    def worth(state, action):
        after, events = apply(state, action)
        cat, bowl = after.cats[state.player], after.bowl
        gains = sum(isinstance(event, (minz_game.Ate, minz_game.Caught)) for event in events)
        if cat in ("sofa", "armchair"):
            return gains, -10
        return gains, -abs(ord(cat[0]) - ord(bowl[0])) - abs(int(cat[1:]) - int(bowl[1:]))

    def greedy(state):
        return max(legal_actions(state), key=lambda action: worth(state, action))

    assert [match([greedy, level], games=10)[0] for level in ("easy", "medium")] == [0.7, 0.3]
    state = new_game(house_rules={"short_game": True})
    while not state.winners:
        state, _ = apply(state, choose(state, "medium"))
    assert (state.food, sum(state.eaten), sum(chances(state))) == (0, 6, 1.0)


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: new_game("3"), "players .* '3'"),
        (lambda: new_game(6), "2 to 5 players, not 6"),
        (lambda: new_game(room=3), "room .* 3"),
        (lambda: new_game(room="nowhere.json"), "nowhere.json: There is no such file"),
        (lambda: new_game(house_rules=["short_game"]), "house_rules must map"),
        (lambda: new_game(house_rules={"long_game": True}), "'long_game'.* short_game"),
        (lambda: new_game(house_rules={"short_game": 1}), "short_game.* not 1"),
        (lambda: load_game(ROOM), "room-1.json: .*room"),
        (lambda: Roll(1.0, 1.0), "cat die.* 1.0"),
        (lambda: Roll("circle", True), "dog die.* True"),
        (lambda: RollForStart("6"), "dog die.* '6'"),
        (lambda: apply(after(), Roll(6, 1)), r"Roll\(cat=6"),
        (lambda: apply(after(Roll(1, 1)), minz_game.MoveCat(["e2"])), r"\['e2'\]"),
        (lambda: legal_actions(apply(after(), Roll(1, 1))), "state .* tuple"),
        (lambda: chances(None), "state"),
        (lambda: choose(after(), "friend"), "one position"),
        (lambda: choose(after(), "person"), "level .* 'person'"),
        (lambda: choose(after(), "easy", 0.5), "seed .* 0.5"),
        (lambda: choose(load_game(GAME), "easy"), "over"),
        (lambda: match("easy"), "players .* 'easy'"),
        (lambda: match([]), "2 to 5 players, not 0"),
        (lambda: match(["easy", "best"]), "friend, easy.* 'best'"),
        (lambda: match(["easy", "easy"], games=0), "games .* 0"),
        (lambda: match(["easy", lambda state: None]), "None is not allowed"),
        (lambda: match(["easy", "easy"], house_rules={"head_start": [1]}), "each of 2 players"),
        (lambda: match(["easy", "easy"], house_rules={"head_start": 4}), "head_start.* not 4"),
        (lambda: play_game(["easy"]), "2 to 5 players, not 1"),
        (lambda: play_game(["easy"], together="cross"), "'cross'"),
        (lambda: play_game(["easy"] * 2, save=3), "save .* 3"),
        (lambda: play_game(["easy"] * 2, save=ROOM / "game.minz"), "save: .* cannot be written"),
        (lambda: steps(after(), "a1", "e4"), "start .* 'a1'"),
        (lambda: steps(after(), "e4", None), "end .* None"),
    ],
)
def test_a_wrong_argument_gets_an_error_that_names_it(call, named):
    with pytest.raises((TypeError, ValueError), match=named):
        call()


def test_importing_the_package_loads_no_more_until_a_name_is_used():
    script = "import sys, minz_game; print(*sys.modules); print(*dir(minz_game))"
    loaded, names = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert {name for name in loaded.split() if "minz" in name} == {"minz_game", "minz_game.version"}
    assert set(minz_game.__all__) <= set(names.split())
    assert not hasattr(minz_game, "no_such_name")
