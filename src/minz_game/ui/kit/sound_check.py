"""Finds out whether there is a sound device, without keeping the window waiting."""

import multiprocessing
import signal
import sys
from collections.abc import Callable
from multiprocessing.process import BaseProcess

import pygame

from minz_game.play.game.child_processes import quiet_children


def open_device() -> None:
    pygame.mixer.init(frequency=22050, channels=1)


class SoundCheck:
    """Says that there is a sound device, without looking."""

    def answer(self) -> bool | None:
        """Returns whether the device opens, or None until that is known."""
        return True

    def close(self) -> None:
        """Stops checking."""


class ProcessSoundCheck(SoundCheck):
    """Has a short-lived process try the device.

    With no output, Windows takes eight seconds to refuse, and pygame keeps Python's lock all
    that while. So a thread would not do: it would freeze the window as well.
    """

    def __init__(self, attempt: Callable[[], None] = open_device) -> None:
        self._attempt = attempt
        self._process: BaseProcess | None = None

    def answer(self) -> bool | None:
        if self._process is None:
            spawn = multiprocessing.get_context("spawn")
            process = spawn.Process(target=_try, args=(self._attempt,), daemon=True)
            try:
                with quiet_children():
                    process.start()
            except OSError:
                return False
            self._process = process
        if (code := self._process.exitcode) is None:
            return None
        self._process = None
        return code == 0

    def close(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process = None


def _try(attempt: Callable[[], None]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        attempt()
    except pygame.error:
        sys.exit(1)
    pygame.mixer.quit()
