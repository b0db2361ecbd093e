"""What happens to a file that is dropped on the window, and what is said of a bad one."""

from collections.abc import Iterator
from gettext import NullTranslations
from pathlib import Path

from minz_game.play.first_start import is_first_start
from minz_game.play.library import Library
from minz_game.rules.board import Board
from minz_game.storage.problems import FileError
from minz_game.ui.kit.destinations import To, ToMessage, ToPlay, ToScene
from minz_game.ui.kit.messages import after_keeping_room, trouble


def first_screen(library: Library) -> To:
    return To.WELCOME if is_first_start(library) else To.START


def open_file(path: Path, library: Library, words: NullTranslations) -> ToScene:
    """A game is played on. A room is added, and chosen on the start screen. Raises FileError."""
    found = library.open_any(path)
    if not isinstance(found, Board):
        return ToPlay(found)
    return after_keeping_room(words, is_saved=library.keep_room(found))


def open_dropped(path: Path, library: Library, words: NullTranslations) -> ToScene:
    try:
        return open_file(path, library, words)
    except FileError as error:
        return trouble(error, words)


def troubles_at_start(library: Library, words: NullTranslations) -> Iterator[ToMessage]:
    """What was wrong with the family's own files, and what the game does about it."""
    if error := library.preferences.error:
        yield trouble(error, words, words.gettext("The file is kept. The usual settings apply."))
    if error := library.dressing_room.error:
        yield trouble(error, words, words.gettext("The file is kept. The wardrobe starts empty."))
    if error := library.autosave_error:
        kept = words.gettext("The file is kept.")
        earlier = words.gettext("The file is kept, and you can continue from an earlier save.")
        yield trouble(error, words, earlier if library.running else kept)
