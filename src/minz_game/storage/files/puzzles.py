"""Reads puzzles: one file, or all that are shipped."""

from pathlib import Path

from minz_game.assets import assets_folder
from minz_game.rules.puzzle import Puzzle
from minz_game.storage.disk.whole_files import files_in, read_bytes
from minz_game.storage.formats.documents import parse_file
from minz_game.storage.formats.puzzles import puzzle_from


def read_puzzle(path: Path) -> Puzzle:
    """Returns the puzzle in this file. Raises FileError."""
    return parse_file(path, read_bytes(path), puzzle_from)


def shipped_puzzles() -> dict[str, tuple[Puzzle, ...]]:
    """Returns each chapter's puzzles in playing order, by the name after its folder's number."""
    folders = sorted((assets_folder() / "puzzles").glob("[0-9]*-*"))
    return {
        folder.name.partition("-")[2]: tuple(map(read_puzzle, files_in(folder, ".json")))
        for folder in folders
    }
