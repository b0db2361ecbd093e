"""Starts child processes that keep out of the terminal."""

import os
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Final

STANDARD_ERROR: Final = 2


@contextmanager
def quiet_children() -> Iterator[None]:
    """Makes the processes started within it ignore Ctrl+C, and have no standard error.

    Both must be inherited, since they matter before any code of ours runs there: if this process
    is killed just then, `multiprocessing` prints an EOFError in the child.
    """
    with ExitStack() as undo:
        undo.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        # A windowed program on Windows has no standard error to begin with.
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            ours = os.dup(STANDARD_ERROR)
            undo.callback(os.close, ours)
            undo.callback(os.dup2, ours, STANDARD_ERROR)
            os.dup2(nowhere.fileno(), STANDARD_ERROR)
        yield
