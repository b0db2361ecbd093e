import argparse
import re
import sys
from pathlib import Path

import pytest

from minz_game import load_game, play_game
from minz_game.cli import match
from minz_game.storage.problems import FileError

DEN = Path(__file__).parent.parent / "cases" / "den.json"


def run(*words):
    parser = argparse.ArgumentParser()
    match.add_arguments(parser)
    return match.run(parser.parse_args(words))


def rates(text):
    return [
        [float(number) for number in re.findall(r"([\d.]+)%", line)]
        for line in text.splitlines()[1:3]
    ]


def test_medium_beats_easy_with_progress_apart_from_the_result(capsys):
    assert run("easy", "medium", "--games", "20") == 0
    out, err = capsys.readouterr()
    (easy, *_), (medium, _, low, high) = rates(out)
    assert easy + medium == pytest.approx(100)
    assert 50 < low < medium <= high
    assert "Played 20 of 20" in err
    assert "Played" not in out


def test_the_seed_and_the_room_decide_the_games(capsys):
    def result(*words):
        run("easy", "easy", "easy", "--games", "7", *words)
        return capsys.readouterr().out

    assert result("--seed", "1") == result("--seed", "1") != result("--seed", "2")
    assert result("--seed", "1") != result("--seed", "1", "--board", str(DEN))


@pytest.mark.parametrize(
    "words",
    [
        ["easy"],
        ["easy"] * 6 + ["--seats", "6"],
        ["easy", "easy", "--seats", "3"],
        ["easy", "nowhere.py:bot"],
        ["easy", "easy", "--rule", "long_game"],
        ["easy", "easy", "--rule", "head_start=1,2,3"],
        ["easy", "easy", "--rule", "head_start=many"],
        ["easy", "--together", "sleepy", "--rule", "dog_always_moves"],
        ["easy", "person"],
        ["easy", "easy", "--games", "0"],
        ["easy", "easy", "--games", "many"],
    ],
)
def test_a_wrong_call_exits_2(words):
    with pytest.raises(SystemExit, match="2"):
        run(*words)


def test_a_bad_room_is_left_for_the_caller_to_word(tmp_path):
    with pytest.raises(FileError):
        run("easy", "easy", "--board", str(tmp_path / "missing.json"))


def test_the_interval_is_wilsons():
    assert match.wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert match.wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


BOTS = """
import random
from minz_game import legal_actions

print("Loading.")

def dreamy(state):
    print("Dreaming.")
    return random.choice(legal_actions(state))

def clumsy(state):
    return 1 / 0
"""


@pytest.fixture
def bots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])
    (tmp_path / "Zoé's bots.py").write_text(BOTS, encoding="utf-8-sig")
    return str(tmp_path / "Zoé's bots.py")


def test_a_round_robin_goes_on_when_a_bot_fails_and_that_bot_loses(bots, capfd):
    entries = ["medium", *(f"{bots}:{name}" for name in ("clumsy", "dreamy"))]
    assert run(*entries, "--seats", "2", "--games", "2", "--board", "snug bedroom") == 0
    out, err = capfd.readouterr()
    lines = out.splitlines()
    assert lines[0].startswith("Games: 6.") and "Loading" not in out
    assert [re.search(r"([\d.]+)%", line)[1] for line in lines[1:4]] == ["100.0", "0.0", "50.0"]
    assert "Lost by a bot's fault: 4." in out
    assert "Game 2 of medium, " in err and ":clumsy raised ZeroDivisionError" in err
    assert "   a b c d e f" in err and "The legal actions were Move" in err
    assert "Traceback" not in err and "Dreaming." in err


@pytest.mark.parametrize(
    ("source", "named"), [("def bot(:", "SyntaxError"), ("bot = 3", "no function 'bot'")]
)
def test_a_bot_that_cannot_be_loaded_is_named(bots, tmp_path, capsys, source, named):
    (tmp_path / "broken.py").write_text(source)
    with pytest.raises(SystemExit, match="2"):
        run("easy", f"{tmp_path / 'broken.py'}:bot")
    assert named in capsys.readouterr().err


def test_the_figures_are_those_of_the_saved_games_under_the_rules_asked_for(tmp_path, capsys):
    rules = "--rule", "short_game", "--rule", "head_start=1,0"
    (tmp_path / "game-1.minz").write_text("An earlier match.")
    run("easy", "medium", "--games", "1", "--seed", "5", "--save", str(tmp_path), *rules)
    aids = {"short_game": True, "head_start": [1, 0]}
    states = play_game(["easy", "medium"], seed=5 << 32, house_rules=aids)
    assert load_game(tmp_path / "game-1-2.minz") == states[-1]
    assert (tmp_path / "game-1.minz").read_text() == "An earlier match."
    rolls = [state for state in states if state.phase.name == "ROLL"]
    catches = sum(state.phase.name == "SEND_CAT" for state in states)
    out = capsys.readouterr().out
    assert f"The starter: {states[-1].outcome.shares[rolls[0].player]:.1%}" in out
    assert out.endswith(f"Turns: {len(rolls)}.0 a game\nCatches: {catches}.0 a game\n")
