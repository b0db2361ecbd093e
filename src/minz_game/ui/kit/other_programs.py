"""The system's file manager and file dialog. The window never waits for either.

They answer with an event: a chosen file as if it were dropped, and a failure as `SORRY`.
"""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from gettext import NullTranslations
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread
from typing import Final

import pygame

from minz_game.play.game.child_processes import quiet_children
from minz_game.storage.disk.folders import GAME_SUFFIX, ROOM_SUFFIX

SORRY: Final = pygame.USEREVENT
"""An event with a `text` to show."""
OPENING_SECONDS: Final = 20
"""A file manager that fails later than this has shown the folder, and was ended."""
CANCELLED_ON_A_MAC: Final = "(-128)"


class OtherPrograms:
    """Starts the file manager or the file dialog, and waits for it on another thread."""

    def __init__(self) -> None:
        self._asking = Thread()

    def show_folder(self, folder: Path, words: NullTranslations) -> None:
        """Opens the folder in the file manager."""

        def show() -> None:
            if not _opens(folder):
                sorry = words.gettext("No program here can show the folder {folder}")
                _post(SORRY, text=sorry.format(folder=folder))

        _in_background(show)

    def ask_for_file(self, words: NullTranslations) -> None:
        """Opens the file dialog, unless it is open already."""
        if self._asking.is_alive():
            return
        sorry = words.gettext("No file dialog opens here. Drop the file on this window instead.")
        spawn = multiprocessing.get_context("spawn")
        ours, theirs = spawn.Pipe(duplex=False)
        title = words.gettext("Open a file")
        dialog = spawn.Process(target=_run_dialog, args=(title, theirs), daemon=True)
        # If it cannot start, the pipe is found closed, as after any other failure.
        with theirs, quiet_children(), suppress(OSError):
            dialog.start()

        def wait() -> None:
            with ours:
                try:
                    if file := ours.recv():
                        _post(pygame.DROPFILE, file=file)
                except (EOFError, OSError):
                    _post(SORRY, text=sorry)

        self._asking = _in_background(wait)


def systems_environment() -> dict[str, str]:
    """Returns the environment without what the bundle and the window have set for themselves."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if (original := environment.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
            environment["LD_LIBRARY_PATH"] = original
        # A game that is started from that file manager is no child process of this one.
        environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    return environment


def _opens(folder: Path) -> bool:
    """Returns whether the folder was shown. That may take as long as it stays in view."""
    try:
        if sys.platform == "win32":
            os.startfile(folder)
            return True
        opener, began = "open" if sys.platform == "darwin" else "xdg-open", time.monotonic()
        status = subprocess.call([opener, folder], env=systems_environment())
    except OSError:
        return False
    return status == 0 or time.monotonic() - began > OPENING_SECONDS


def _run_dialog(title: str, pipe: Connection) -> None:
    """Sends the chosen file, or "" for none. It runs in a process of its own.

    `crossfiledialog` starts the system's programs in this environment, and cannot close them.
    """
    environment = systems_environment()
    os.environ.clear()
    os.environ.update(environment)
    if sys.platform != "win32":
        os.setpgrp()
        signal.signal(signal.SIGTERM, lambda *_: os.killpg(0, signal.SIGKILL))
    # Importing it fails on a system with no dialog.
    import crossfiledialog

    try:
        pipe.send(crossfiledialog.open_file(title, filter=[f"*{GAME_SUFFIX}", f"*{ROOM_SUFFIX}"]))
    except crossfiledialog.exceptions.FileDialogException as error:
        if CANCELLED_ON_A_MAC not in str(error):
            raise
        pipe.send("")


def _in_background(work: Callable[[], None]) -> Thread:
    thread = Thread(target=work, daemon=True)
    thread.start()
    return thread


def _post(kind: int, **attributes: str) -> None:
    with suppress(pygame.error):  # The window has closed meanwhile.
        pygame.event.post(pygame.Event(kind, attributes))
