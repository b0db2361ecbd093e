"""Small, seeded runs of what the storage benchmarks do at full size."""

from benchmarks.mutations import outcomes
from benchmarks.storage import USUAL_ACTIONS, fill_shelf, write_long_game
from minz_game.storage.files.reading import read_game


def test_a_mutated_file_gives_a_clear_message_or_a_valid_result():
    seen = {outcome for outcome, _ in outcomes(count=500, seed=1)}
    assert {"valid", "CUT_OFF", "ILLEGAL_MOVE", "REPEATED_KEY", "UNKNOWN_LETTER"} < seen


def test_a_game_of_ten_times_the_usual_length_loads(tmp_path):
    path = write_long_game(tmp_path / "long.minz", USUAL_ACTIONS * 10)
    assert read_game(path).cursor == USUAL_ACTIONS * 10


def test_a_full_shelf_lists_every_game(folders, start):
    fill_shelf(folders, 50)
    assert len(set(start().paths())) == 50
