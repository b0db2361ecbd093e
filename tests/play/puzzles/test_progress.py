import json
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from benchmarks.puzzles import kills
from minz_game.assets import assets_folder
from minz_game.play.family.household import Household
from minz_game.play.family.preferences import Flags
from minz_game.play.game.thinker import Thinker
from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.play.teaching.puzzles.path import PuzzlePath, shipped_chapters
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.files import puzzles as puzzle_files
from minz_game.storage.formats.people import People
from tests.play.families import THREE, TOM, ZOE

SAMPLE = Path(__file__).parents[2] / "storage" / "formats" / "progress-1.json"
PUZZLES = shipped_chapters()[Chapter.COUNTING]


@pytest.fixture
def start(tmp_path, quick_disk):
    def started():
        household = Household(folders_in(tmp_path), Thinker(), Flags())
        household.people.change(THREE)
        running.callback(household.close)
        return household

    with ExitStack() as running:
        yield started


def solve(household, person, puzzles):
    for puzzle in puzzles:
        household.puzzle_progress.record(person, puzzle)
    household.autosaver.flush()


def keys(puzzles):
    return {puzzle.key for puzzle in puzzles}


def test_the_sample_opens_whole(start, tmp_path):
    shutil.copy(SAMPLE, tmp_path / "puzzles.json")
    progress = start().puzzle_progress
    assert progress.solved_by(People().awake_people[0]) == keys(PUZZLES[:2])
    assert progress.solved_by(ZOE) == keys(PUZZLES[2:3])


def test_each_person_has_their_own_and_every_fourth_earns_one_parcel(start):
    household = start()
    solve(household, TOM, PUZZLES[:2])
    solve(household, ZOE, PUZZLES[1:4] * 2)
    assert household.dressing_room.waiting == []
    solve(household, ZOE, PUZZLES[:9])
    while parcel := household.puzzle_progress.parcel_for(ZOE):
        household.dressing_room.unwrap(parcel)
    solve(household, ZOE, PUZZLES[:9])
    later = start()
    later.puzzle_progress.catch_up(ZOE)
    assert later.puzzle_progress.solved_by(TOM) == keys(PUZZLES[:2])
    assert [parcel.person for parcel in later.dressing_room.wardrobe.unwrapped] == [ZOE.id] * 2
    assert later.dressing_room.waiting == []


def test_two_copies_add_up_and_earn_the_parcel_once(start):
    one, other = start(), start()
    solve(one, ZOE, PUZZLES[:2])
    solve(other, TOM, PUZZLES[5:6])
    solve(other, ZOE, PUZZLES[2:4])
    solve(one, ZOE, PUZZLES[4:5])
    third = start()
    assert third.puzzle_progress.solved_by(ZOE) == keys(PUZZLES[:5])
    assert third.puzzle_progress.solved_by(TOM) == keys(PUZZLES[5:6])
    for copy in (one, other):
        copy.puzzle_progress.catch_up(ZOE)
        copy.autosaver.flush()
    assert len(start().dressing_room.waiting) == 1


def test_a_parcel_that_a_kill_cut_off_comes_at_the_next_visit(start, tmp_path):
    solved = {"format": 1, "solved": {ZOE.id: sorted(keys(PUZZLES[:4]))}}
    (tmp_path / "puzzles.json").write_text(json.dumps(solved))
    progress = start().puzzle_progress
    progress.catch_up(ZOE)
    assert progress.parcel_for(ZOE) and not progress.parcel_for(TOM)


@pytest.mark.parametrize("bad", [7, None, ["x"]])
def test_a_bad_entry_costs_only_itself(bad, start, tmp_path):
    first, second = sorted(keys(PUZZLES[:2]))
    solved = {ZOE.id: [first, bad, second], "papa": 12, TOM.id: [second]}
    (tmp_path / "puzzles.json").write_text(json.dumps({"format": 1, "solved": solved}))
    household = start()
    assert len(household.troubles) == 1
    solve(household, TOM, PUZZLES[7:8])
    progress = start().puzzle_progress
    assert progress.solved_by(ZOE) == {first, second}
    assert progress.solved_by(TOM) == {second, PUZZLES[7].key}


def test_a_release_that_shuffles_chapters_and_puzzles_loses_nothing(start, tmp_path, monkeypatch):
    solved = [*PUZZLES[:9], *shipped_chapters()[Chapter.DETOURS][:2]]
    solve(start(), ZOE, solved)
    for number, folder in enumerate(sorted((assets_folder() / "puzzles").iterdir(), reverse=True)):
        moved = tmp_path / "release" / "puzzles" / f"{number}{folder.name[1:]}"
        moved.mkdir(parents=True)
        for file in folder.iterdir():
            shutil.copy(file, moved / f"{99 - int(file.stem)}.json")
    monkeypatch.setattr(puzzle_files, "assets_folder", lambda: tmp_path / "release")
    path = PuzzlePath(shipped_chapters.__wrapped__(), start().puzzle_progress.solved_by(ZOE))
    assert list(path.chapters) == list(Chapter)[::-1]
    assert path.unsolved(Chapter.COUNTING) == list(PUZZLES[:8:-1])
    assert set(solved) <= {each for chapter in Chapter for each in path.playable(chapter)}


def test_progress_survives_a_kill():
    assert next(kills(1)).startswith("1 kills: all")
