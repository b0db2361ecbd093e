"""The settings format. A key that is left out has its usual value."""

from dataclasses import asdict
from pathlib import Path

from minz_game.rules.house_rules import HouseRules
from minz_game.rules.limits import MIN_PLAYERS
from minz_game.rules.setup import Cat, Seat
from minz_game.storage.disk import make_way, read_bytes, write_atomically
from minz_game.storage.documents import Document, document_bytes, open_document, validated
from minz_game.storage.home import Home
from minz_game.storage.problems import Fault, FileError, blaming
from minz_game.storage.settings import Settings


def load_settings(home: Home) -> tuple[Settings, FileError | None]:
    """The usual settings stand in for a file that is missing or cannot be used."""
    try:
        return _read_settings(home.settings), None
    except FileError as error:
        return Settings(), None if error.has(Fault.NO_FILE) else error


def save_settings(home: Home, settings: Settings) -> None:
    """Keeps a damaged file aside, and leaves a newer release's file alone. Raises OSError."""
    if make_way(home.settings, _read_settings):
        asleep = [cat for cat in Cat if cat in settings.asleep]
        write_atomically(home.settings, document_bytes(asdict(settings) | {"asleep": asleep}))


def _read_settings(path: Path) -> Settings:
    with blaming(path):
        members = validated(open_document(read_bytes(path)), "settings")
    asleep = frozenset(members.get("asleep", Settings().asleep))
    built: Document = {
        "seats": _one_seat_a_cat(members.get("seats", [])),
        "asleep": asleep if len(Cat) - len(asleep) >= MIN_PLAYERS else Settings().asleep,
        "house_rules": HouseRules(**members.get("house_rules", {})),
    }
    return Settings(**members | built)


def _one_seat_a_cat(written: list[Document]) -> tuple[Seat, ...]:
    seats = {members["cat"]: Seat(**members) for members in written}
    return tuple(seats.get(usual.cat, usual) for usual in Settings().seats)
