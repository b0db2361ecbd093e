"""After an unexpected error: a log, and a message that says where it is."""

import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from gettext import NullTranslations
from pathlib import Path

import pygame

from minz_game import __version__
from minz_game.ui.window import TITLE


def report_crash(error: BaseException, log: Path, words: NullTranslations, is_saved: bool) -> None:
    heading = f"{datetime.now().isoformat(timespec='seconds')} {__version__} {sys.platform}\n"
    written = _append(heading + "".join(traceback.format_exception(error)) + "\n", log)
    lines = [words.gettext("Sorry, something went wrong and the game has to close.")]
    if is_saved:
        lines.append(words.gettext("Your game is saved. Start again to continue it."))
    if written:
        lines.append(words.gettext("The details are in {path}").format(path=written))
    else:
        lines.append(repr(error))
    if sys.stderr is not None:
        print(*lines, sep="\n", file=sys.stderr)
    show_box("\n".join(lines))


def show_box(message: str) -> None:
    """For someone who double-clicked, and has no terminal."""
    with suppress(pygame.error, UnicodeError):
        pygame.display.message_box(TITLE, message, message_type="error")


def _append(text: str, log: Path) -> Path | None:
    for path in (log, Path(tempfile.gettempdir()) / "minz-game.log"):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
            return path
    return None
