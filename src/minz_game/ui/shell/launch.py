"""Opens the window, plays until it closes, and leaves everything saved."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from minz_game.play.household import Flags
from minz_game.play.thinker import ProcessThinker
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup
from minz_game.storage.home import find_home
from minz_game.storage.problems import FileError
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import To, ToPlay, ToScene
from minz_game.ui.kit.opening import trouble
from minz_game.ui.shell.app import App
from minz_game.ui.shell.window import NoScreenError, Window, system_language
from minz_game.words.catalogue import words_in

if TYPE_CHECKING:
    from minz_game.play.session import Session


def launch(flags: Flags, players: tuple[PlayedBy, ...], saved_game: Path | None) -> int:
    """The exit code."""
    home = find_home()
    context = None
    try:
        context = Context(home, ProcessThinker(), flags, system_language())
        Window(App(context, _first_destination(context, players, saved_game))).run()
    except (FileError, NoScreenError):
        raise
    except Exception as error:
        from minz_game.ui.shell.crash import report_crash

        if context is not None:
            context.autosaver.flush()
        is_saved = bool(context and context.running and not context.autosaver.failed)
        report_crash(
            error, home.log, context.words if context else words_in(system_language()), is_saved
        )
        return 1
    finally:
        if context is not None:
            context.close()
        pygame.quit()
    return 0


def _first_destination(
    context: Context, players: tuple[PlayedBy, ...], saved_game: Path | None
) -> ToScene:
    if saved_game is not None:
        return ToPlay(_open(saved_game, context))
    if players:
        seats = tuple(Seat(cat, played_by) for cat, played_by in zip(Cat, players, strict=False))
        return ToPlay(context.begin(Setup(context.board, seats)))
    return To.START


def _open(path: Path, context: Context) -> "Session":
    try:
        return context.open(path)
    except FileError as error:
        # A bundle opens .minz files on a double-click, where nobody reads standard error.
        if getattr(sys, "frozen", False) and not (sys.stderr and sys.stderr.isatty()):
            from minz_game.ui.shell.crash import show_box

            show_box(trouble(error, context).text)
        raise
