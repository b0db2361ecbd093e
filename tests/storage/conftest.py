import pytest

from minz_game.storage.disk.folders import folders_in
from minz_game.storage.files.shelf import Shelf


@pytest.fixture
def folders(tmp_path):
    """Not made yet, and with a name that a careless program would trip over."""
    return folders_in(tmp_path / "Zoé's Spiele [猫]")


@pytest.fixture
def start(folders):
    """Starts another copy of the program."""
    shelves = []

    def start_a_copy():
        shelves.append(Shelf(folders))
        return shelves[-1]

    yield start_a_copy
    for shelf in shelves:
        shelf.close()
