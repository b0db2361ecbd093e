"""What happens to a file that is dropped on the window, and what is said of a bad one."""

from collections.abc import Iterator
from gettext import NullTranslations
from pathlib import Path

from minz_game.play.library import Library
from minz_game.rules.board import Board
from minz_game.storage.problems import FileError
from minz_game.ui.kit.destinations import Destination, ToMessage, ToPlay
from minz_game.ui.kit.messages import after_keeping_room, trouble


def open_dropped(path: Path, library: Library, words: NullTranslations) -> Destination:
    """A game is played on. A room is added, and chosen on the start screen."""
    try:
        found = library.open_any(path)
    except FileError as error:
        return trouble(error, words)
    if isinstance(found, Board):
        return after_keeping_room(words, is_saved=library.keep_room(found))
    return ToPlay(found)


def troubles_at_start(library: Library, words: NullTranslations) -> Iterator[ToMessage]:
    """What was wrong with the family's own files, and what the game does about it."""
    if error := library.preferences.error:
        yield trouble(error, words, words.gettext("The file is kept. The usual settings apply."))
    if error := library.autosave_error:
        kept = words.gettext("The file is kept.")
        earlier = words.gettext("The file is kept, and you can continue from an earlier save.")
        yield trouble(error, words, earlier if library.running else kept)
