import json
from dataclasses import replace
from gettext import NullTranslations
from pathlib import Path

import pytest

import minz_game
from minz_game import MoveCat, Roll
from minz_game.ai import puzzle_solver
from minz_game.cli.main import main
from minz_game.presentation.looks import Look
from minz_game.storage.files.puzzles import read_puzzle
from minz_game.storage.files.reading import read_any, read_game, read_room
from minz_game.storage.formats.puzzles import PUZZLE
from minz_game.storage.problems import FileError
from minz_game.words.problems import describe
from tests.storage.test_files_as_people_save_them import WAYS_TO_SAVE

FORMATS = Path(__file__).parent / "formats"
SAMPLE = FORMATS / "puzzle-1.json"


def changed(folder, **members):
    document = json.loads(SAMPLE.read_bytes()) | members
    path = folder / "mine.json"
    path.write_text(json.dumps({key: each for key, each in document.items() if each is not None}))
    return path


def refusal(read, path):
    with pytest.raises(FileError) as caught:
        read(path)
    return describe(caught.value, NullTranslations())


def test_the_sample_opens_whole_and_is_written_as_it_was():
    puzzle = read_puzzle(SAMPLE)
    assert (puzzle.cats, puzzle.dog, puzzle.bowl, puzzle.fish) == (("c3",), "f2", "d5", 2)
    assert puzzle.rolls == (Roll(2, 6), Roll(4, 5), Roll(4, 3))
    assert json.loads(PUZZLE.to_bytes(puzzle)) == json.loads(SAMPLE.read_bytes())


def test_the_key_never_changes_and_goes_by_the_play_alone():
    puzzle = read_puzzle(SAMPLE)
    assert puzzle.key == "0365c17e04360635"
    rows = tuple(row.replace("c..B..", "c.B...") for row in puzzle.room.rows)
    renamed = replace(puzzle.room, name="Shed", look=Look.GARDEN, rows=rows)
    assert replace(puzzle, room=renamed).key == puzzle.key
    changes = {"dog": "f3", "bowl": "b4", "cats": ("b3",), "fish": 1, "temper": "hungry"}
    changes |= {"rolls": puzzle.rolls[::-1], "room": replace(renamed, rows=rows[::-1])}
    keys = {replace(puzzle, **{name: value}).key for name, value in changes.items()}
    assert len(keys - {puzzle.key}) == len(changes)


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_a_puzzle_saved_in_another_way_reads_the_same(way, tmp_path):
    text = SAMPLE.read_text(encoding="utf-8").replace("Snug bedroom", "Höhle")
    path = tmp_path / "PUZZLE.JSON"
    path.write_bytes(WAYS_TO_SAVE[way](text))
    puzzle = read_puzzle(SAMPLE)
    assert read_any(path) == replace(puzzle, room=replace(puzzle.room, name="Höhle"))


def test_squares_and_rolls_may_be_typed_in_capitals_and_with_spaces(tmp_path):
    puzzle = read_puzzle(changed(tmp_path, cats=["Sofa"], dog=" F2", rolls=["Circle  5 "]))
    assert (puzzle.cats, puzzle.dog, puzzle.rolls) == (("sofa",), "f2", (Roll("circle", 5),))


@pytest.mark.parametrize(
    ("members", "expected"),
    [
        ({"cats": ["c3", "a4"]}, '"cats[1]" cannot be on "a4". A table is there.'),
        ({"cats": ["c1"]}, '"cats[0]" cannot be "c1" (expected: "sofa").'),
        ({"cats": ["g9"]}, '"cats[0]" is on "g9", which is not in this room.'),
        ({"cats": ["c3"] * 3}, 'The length of "cats" cannot be 3 (expected: 1 … 2).'),
        ({"dog": "a3"}, '"dog" cannot be on "a3". A chair is there.'),
        ({"dog": "armchair"}, '"dog" cannot be on "armchair". The armchair is there.'),
        ({"dog": "c3"}, '"dog" may not share c3 with another piece.'),
        ({"bowl": "c5"}, '"bowl" cannot be on "c5". The rug is there.'),
        ({"bowl": "f2"}, '"bowl" may not share f2 with another piece.'),
        ({"fish": 9}, '"fish" cannot be 9 (expected: 1 … 8).'),
        ({"fish": None}, 'The key "fish" is missing.'),
        ({"room": None}, 'The key "room" is missing.'),
        ({"rolls": ["2 6", "6 2"]}, '"rolls[1]" cannot be "6 2" (expected: "1 1" … "5 6", "circle'),
        ({"rolls": ["1 1"] * 9}, 'The length of "rolls" cannot be 9 (expected: 1 … 8).'),
        ({"temper": "cross"}, '"temper" cannot be "cross" (expected: "sleepy", "playful", "hun'),
    ],
)
def test_a_bad_puzzle_is_refused_with_its_place_and_cause(members, expected, tmp_path):
    assert f"mine.json: {expected}" in refusal(read_any, changed(tmp_path, **members))


def test_a_file_of_another_kind_is_called_what_it_is():
    assert "It is a puzzle" in refusal(read_room, SAMPLE)
    assert "It is a puzzle" in refusal(read_game, SAMPLE)
    assert "not a puzzle" in refusal(read_puzzle, FORMATS / "room-2.json")
    assert "not a puzzle" in refusal(read_puzzle, FORMATS / "game-2.minz")


@pytest.mark.parametrize(
    ("members", "count", "ending"),
    [
        ({}, "one", "It has one solution:\n  cat a3, cat d4, the last fish\n"),
        ({"fish": 3}, "none", "It has no solution.\n"),
        ({"temper": "sleepy"}, "several", "It has several solutions, such as:\n"),
    ],
)
def test_check_draws_a_puzzle_and_counts_its_solutions(members, count, ending, tmp_path, capsys):
    path = str(changed(tmp_path, **members))
    assert main(["check", path]) == 0
    drawn = capsys.readouterr().out
    assert "rolls 2 6, 4 5, 4 3" in drawn and " 5 c . r F . A" in drawn and ending in drawn
    assert main(["check", path, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["solutions"] == count


def test_check_names_a_search_that_is_too_long(monkeypatch, capsys):
    monkeypatch.setattr(puzzle_solver, "MAX_TRIES", 10)
    assert main(["check", str(SAMPLE)]) != 0
    assert '"rolls" leaves more moves to try' in capsys.readouterr().err


@pytest.mark.parametrize(("ends", "winners"), [(["a3", "d4", "c5"], (0,)), (["d4"], ())])
def test_a_program_plays_a_loaded_puzzle(ends, winners):
    state, moves = minz_game.load_puzzle(SAMPLE), [MoveCat(end) for end in ends]
    assert minz_game.legal_actions(state) == (Roll(2, 6),)
    while not state.outcome:
        is_choice = state.phase is minz_game.Phase.MOVE_CAT
        action = moves.pop(0) if is_choice else minz_game.legal_actions(state)[0]
        state, _ = minz_game.apply(state, action)
    assert (state.winners, moves) == (winners, [])
