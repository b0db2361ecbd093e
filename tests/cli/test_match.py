import argparse
import re
from pathlib import Path

import pytest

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
        for line in text.splitlines()[1:]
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
        ["easy"] * 6,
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
