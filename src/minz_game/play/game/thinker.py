"""Where computers, hints and review do their thinking, so that frames never wait."""

import multiprocessing
import os
import signal
import time
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Final, Generic, TypeVar

from minz_game.play.game.child_processes import quiet_children

T = TypeVar("T")
# Where cores are few, the window's frames come before the thinking.
NICENESS: Final = 5
PATIENCE: Final = (10.0, 30.0, 90.0)
"""The seconds that each try at a question gets, before a new process has the next."""


@dataclass
class Question(Generic[T]):
    work: Callable[[], T]
    answer: T | None = None
    failure: str = ""
    """Why no answer will come."""
    stale: bool = False
    """Set by the asker when the answer is no longer wanted."""
    tries: int = 0


class Thinker:
    """Answers at once, in this process."""

    on_failure: Callable[[str], None] | None = None

    def ask(self, work: Callable[[], T]) -> Question[T]:
        return Question(work, work())

    def collect(self) -> None:
        """Takes in the answers that have arrived."""

    def close(self) -> None:
        """Stops thinking."""


class ProcessThinker(Thinker):
    """Answers one question at a time in a process of its own, started when first needed."""

    def __init__(self) -> None:
        self._waiting: deque[Question[Any]] = deque()
        self._deadline: float | None = None
        """Set while the process has the first of the waiting questions."""
        self._child: tuple[BaseProcess, Connection] | None = None

    def ask(self, work: Callable[[], T]) -> Question[T]:
        self._waiting.append(Question(work))
        return self._waiting[-1]

    def collect(self) -> None:
        try:
            self._receive()
            self._send()
        except (EOFError, OSError) as error:
            # The process has died, has stopped or cannot start.
            self.close()
            if self._waiting[0].tries == len(PATIENCE):
                self._settle(None, repr(error))

    def close(self) -> None:
        if self._child is not None:
            process, pipe = self._child
            pipe.close()
            process.kill()
            process.join()
        self._child = self._deadline = None

    def _receive(self) -> None:
        if self._deadline is None or self._child is None:
            return
        if self._child[1].poll():
            self._settle(*self._child[1].recv())
        elif time.monotonic() > self._deadline:
            raise TimeoutError

    def _settle(self, answer: object, failure: str) -> None:
        question, self._deadline = self._waiting.popleft(), None
        question.answer, question.failure = answer, failure
        if failure and self.on_failure:
            self.on_failure(failure)

    def _send(self) -> None:
        while self._deadline is None and self._waiting:
            question = self._waiting[0]
            if question.stale:
                self._waiting.popleft()
                continue
            self._deadline = time.monotonic() + PATIENCE[question.tries]
            question.tries += 1
            self._child = self._child or _start_child()
            self._child[1].send(question.work)


def _start_child() -> tuple[BaseProcess, Connection]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), name="thinker", daemon=True)
    with theirs, quiet_children():
        process.start()
    return process, ours


def _serve(pipe: Connection) -> None:
    """Runs until the parent's end of the pipe closes, however the parent ended."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand that down.
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    with suppress(EOFError, ConnectionError):
        while True:
            work = pipe.recv()
            try:
                pipe.send((work(), ""))
            except Exception:
                pipe.send((None, traceback.format_exc()))
