"""After an unexpected error: a log, and a message that says where it is."""

import sys
from contextlib import suppress
from gettext import NullTranslations
from pathlib import Path

import pygame

from minz_game.storage.files.error_log import log_error
from minz_game.ui.shell.first_picture import TITLE


def report_crash(error: BaseException, log: Path, words: NullTranslations, is_saved: bool) -> None:
    written = log_error(error, log)
    lines = [words.gettext("Sorry, something went wrong and the game has to close.")]
    if is_saved:
        lines.append(words.gettext("Your game is saved. Start again to continue it."))
    if written:
        lines.append(words.gettext("The details are in {path}").format(path=written))
    else:
        lines.append(repr(error))
    print(*lines, sep="\n", file=sys.stderr)
    show_box("\n".join(lines))


def show_box(message: str) -> None:
    """Shows the message in a system box, for someone who has no terminal."""
    with suppress(pygame.error, UnicodeError):
        pygame.display.message_box(TITLE, message, message_type="error")
