"""Reads the people out of the files of an earlier release, for a family with no `people.json`."""

from contextlib import suppress
from pathlib import Path

from minz_game.storage.disk.folders import Folders
from minz_game.storage.disk.whole_files import exists, read_bytes
from minz_game.storage.files.kept_file import Recovery, Trouble, earlier_original, good_copy
from minz_game.storage.formats.documents import Format
from minz_game.storage.formats.earlier_people import OUTFITS, SEATING, Outfits, Seating, people_from
from minz_game.storage.formats.models import Value
from minz_game.storage.formats.people import People
from minz_game.storage.problems import FileError


def earlier_people(folders: Folders) -> tuple[People, list[Trouble]]:
    """Returns the people, and the bad values that were left out. A new family has one person."""
    seating, bad_seats = _read(SEATING, folders.settings)
    outfits, bad_outfits = _read(OUTFITS, folders.wardrobe)
    if seating is None and outfits is None:
        return People(), []
    return people_from(seating or Seating(), outfits or Outfits()), bad_seats + bad_outfits


def _read(kind: Format[Value], path: Path) -> tuple[Value | None, list[Trouble]]:
    """Reads the file or a copy of it. What is wrong with it as a whole, its own reader reports."""
    for source in (path, earlier_original(path), good_copy(path)) if exists(path) else ():
        with suppress(FileError):
            found = kind.salvage(source, read_bytes(source))
            problems = [each for each in found.problems if each.key != "format"]
            trouble = Trouble(FileError(source, *problems), Recovery.VALUES_LEFT_OUT)
            return found.value, [trouble] if problems and source == path else []
    return None, []
