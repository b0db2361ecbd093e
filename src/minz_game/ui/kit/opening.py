"""What happens to a file that is dropped on the window, and what is said of a bad one."""

from collections.abc import Iterator
from pathlib import Path

from minz_game.rules.board import Board
from minz_game.storage.problems import FileError
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To, ToMessage, ToPlay


def open_dropped(path: Path, context: Context) -> Destination:
    """A game is played on. A room is added, and chosen on the start screen."""
    from minz_game.storage.games import read_any

    found = read_any(path)
    if not isinstance(found, Board):
        return ToPlay(context.open(path))
    return after_keeping_room(context, is_saved=context.keep_room(found))


def after_keeping_room(context: Context, is_saved: bool) -> Destination:
    if is_saved:
        return To.START
    sorry = context.words.gettext("The room could not be saved. You can still play in it.")
    return ToMessage("icon-not-saved", sorry)


def troubles_at_start(context: Context) -> Iterator[ToMessage]:
    """What was wrong with the family's own files, and what the game does about it."""
    words = context.words
    if error := context.settings_error:
        yield trouble(error, context, words.gettext("The file is kept. The usual settings apply."))
    if error := context.autosave_error:
        kept = words.gettext("The file is kept.")
        earlier = words.gettext("The file is kept, and you can continue from an earlier save.")
        yield trouble(error, context, earlier if context.running else kept)


def trouble(error: FileError, context: Context, what_now: str = "") -> ToMessage:
    from minz_game.words.problems import describe

    lines = describe(error, context.words, between="\n"), what_now
    return ToMessage("icon-warning", "\n".join(lines).strip())
