from contextlib import contextmanager

import pytest

from minz_game.play.family.draft import BARE, Draft
from minz_game.play.family.saving.autosaver import Autosaver
from minz_game.play.family.workshop import Workshop
from minz_game.rules.board import Board
from minz_game.rules.squares import Tile
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.files.rooms import ListedRoom
from minz_game.storage.formats.rooms import room_bytes
from tests.storage.faults import contents

HALF_BUILT = Board("", ("S..", "..r"))


@contextmanager
def workshop_in(folder):
    autosaver = Autosaver(folder / "error.log")
    workshop = Workshop(folders_in(folder), autosaver)
    yield workshop
    workshop.store()
    autosaver.close()
    workshop.close()


def test_the_draft_of_an_earlier_release_is_taken_up_and_goes_to_the_bin_when_given_up(tmp_path):
    (tmp_path / "draft.json").write_bytes(room_bytes(HALF_BUILT))
    with workshop_in(tmp_path) as workshop:
        assert (workshop.draft.board, workshop.draft.original) == (HALF_BUILT, "")
        workshop.replace(Draft(BARE))
    ((path, data),) = contents(tmp_path).items()
    assert (path.parent.name, data) == ("bin", room_bytes(HALF_BUILT))


@pytest.mark.parametrize("key", ["own/den.json", "own/Léa's v1.2.JSON", "own/json.json"])
def test_a_draft_remembers_which_room_it_changes(tmp_path, key):
    with workshop_in(tmp_path) as workshop:
        workshop.take_up(ListedRoom(key, BARE))
        workshop.draft.paint((0, 2), Tile.DINING_TABLE)
    with workshop_in(tmp_path) as workshop:
        assert workshop.draft.original == key


@pytest.mark.parametrize(
    "data",
    [b'{"format": 99}', *(room_bytes(Board("", rows)) for rows in [(), ("..", "."), ("?",)])],
    ids=["newer", "empty", "ragged", "unknown letter"],
)
def test_a_draft_that_the_editor_could_not_show_is_left_alone(tmp_path, data):
    (tmp_path / "draft.json").write_bytes(data)
    with workshop_in(tmp_path) as workshop:
        workshop.draft.rename("Attic")
    with workshop_in(tmp_path) as workshop:
        assert workshop.draft.board == Board("Attic", BARE.rows)
    assert (tmp_path / "draft.json").read_bytes() == data


@pytest.mark.parametrize(
    ("columns", "rows", "left"),
    [
        (0, -1, ("#SS###", ".s..c.", "T...c.", "r.B.aA")),
        (-1, 0, ("#SS##", ".s.c.", ".....", "T..c.", "r.BaA")),
    ],
)
def test_a_smaller_room_loses_an_empty_line_and_no_furniture(columns, rows, left):
    draft = Draft(Board("", ("#SS###", ".s..c.", "......", "T...c.", "r.B.aA")))
    draft.resize(columns, rows)
    assert draft.board.rows == left
