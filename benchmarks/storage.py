"""How long loading, saving and listing take, and what storage adds to a start.

python -m benchmarks.storage
"""

import os
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Final

from minz_game.play.family.saved_games import SavedGames
from minz_game.play.family.saving.autosaver import Autosaver
from minz_game.play.family.unfinished import UnfinishedGames
from minz_game.storage.disk.folders import Folders, folders_in
from minz_game.storage.files.game_labels import GameLabels
from minz_game.storage.files.reading import read_game
from minz_game.storage.files.shelf import Shelf
from minz_game.storage.formats.games import game_bytes
from minz_game.storage.formats.people import People
from minz_game.storage.formats.settings import Settings
from minz_game.storage.formats.settings_format import SETTINGS
from tests.storage.sample_games import sample_game

USUAL_ACTIONS: Final = 200
REPEATS: Final = 9

STOPWATCH: Final = """
import time
started = time.perf_counter()
{}
print(time.perf_counter() - started)
"""
BEFORE_THE_FIRST_FRAME: Final = """
from minz_game.storage.disk import folders
from minz_game.storage.files import kept_file, rooms, shelf
from minz_game.storage.formats import settings, settings_format
found = folders.find_folders()
stored = kept_file.KeptFile(found.settings, settings_format.SETTINGS, settings.Settings())
rooms.room_by_key(found, stored.value.room)
shelf.Shelf(found).resume()
"""


def fill_shelf(folders: Folders, games: int) -> None:
    game = sample_game(length=USUAL_ACTIONS)
    folders.games.mkdir(parents=True)
    for number in range(games):
        copy = replace(game, id=f"{number:032x}")
        (folders.games / f"{copy.id}.minz").write_bytes(game_bytes(copy))


def write_long_game(path: Path, actions: int) -> Path:
    game = sample_game(length=actions)
    assert len(game.actions) == actions, "The game ended sooner."
    path.write_bytes(game_bytes(game))
    return path


def _find_no_game(folders: Folders, games: SavedGames) -> None:
    """Nobody has a game of Together, so the whole shelf is read."""
    assert UnfinishedGames(games, GameLabels(folders)).of(People(), together=True) is None


def _best(work: Callable[[], object]) -> float:
    return min(timeit.repeat(work, number=1, repeat=REPEATS))


def _best_in_a_new_process(code: str, folders: Folders) -> float:
    command = [sys.executable, "-c", STOPWATCH.format(code)]
    environment = os.environ | {"MINZ_GAME_HOME": str(folders.data_folder)}
    # An installed program starts from bytecode, which the first of these runs writes.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    environment["PYTHONPYCACHEPREFIX"] = str(folders.data_folder / "bytecode")
    return min(float(subprocess.check_output(command, env=environment)) for _ in range(REPEATS))


def _show(what: str, seconds: float) -> None:
    print(f"{seconds * 1000:7.1f} ms  {what}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        folders = folders_in(Path(folder))
        for actions in (USUAL_ACTIONS, USUAL_ACTIONS * 10):
            path = write_long_game(Path(folder) / "long.minz", actions)
            _show(f"load a game of {actions} actions", _best(lambda path=path: read_game(path)))
        _show("a first start", _best_in_a_new_process(BEFORE_THE_FIRST_FRAME, folders))
        fill_shelf(folders, 1000)
        shelf, game = Shelf(folders), sample_game(length=USUAL_ACTIONS)
        _show("list a shelf of 1,000 games", _best(shelf.paths))
        _show("save, with the backup", _best(lambda: shelf.save(game)))
        shelf.close()
        with (
            closing(Autosaver(folders.log)) as autosaver,
            closing(SavedGames(folders, autosaver)) as games,
        ):
            _show(
                "look for an unfinished game among them",
                _best(lambda: _find_no_game(folders, games)),
            )
        folders.settings.write_bytes(SETTINGS.to_bytes(Settings()))
        _show("a start with files to read", _best_in_a_new_process(BEFORE_THE_FIRST_FRAME, folders))


if __name__ == "__main__":
    main()
