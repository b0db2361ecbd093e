"""Where computers, hints and review do their thinking, so that frames never wait."""

import os
import signal
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")
# Where cores are few, the window's frames come before the thinking.
NICENESS = 5


@dataclass
class Question(Generic[T]):
    work: Callable[[], T]
    answer: T | None = None
    stale: bool = False
    """Set by the asker when the answer is no longer wanted."""


class Thinker:
    """Answers at once, in this process."""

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
        self._asked: Question[Any] | None = None
        self._child: tuple[BaseProcess, Connection] | None = None

    def ask(self, work: Callable[[], T]) -> Question[T]:
        question = Question(work)
        self._waiting.append(question)
        return question

    def collect(self) -> None:
        try:
            self._receive()
            self._send()
        except (EOFError, OSError):
            # The process died or cannot start. One slow frame is better than a stuck game,
            # and a fault in the work itself is raised here, where it gets logged.
            question, self._asked = self._asked, None
            self.close()
            if question is not None:
                question.answer = question.work()

    def close(self) -> None:
        if self._child is not None:
            process, pipe = self._child
            self._child = None
            pipe.close()
            process.kill()
            process.join()

    def _receive(self) -> None:
        if self._asked is not None and self._child is not None and self._child[1].poll():
            self._asked.answer = self._child[1].recv()
            self._asked = None

    def _send(self) -> None:
        while self._asked is None and self._waiting:
            question = self._waiting.popleft()
            if not question.stale:
                self._asked = question
                self._child = self._child or _start_child()
                self._child[1].send(question.work)


def _start_child() -> "tuple[BaseProcess, Connection]":
    import multiprocessing  # Not before the first question: the start screen has none.

    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), name="thinker", daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe: "Connection") -> None:
    """Runs until the parent's end of the pipe closes, however the parent ended."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    try:
        while True:
            pipe.send(pipe.recv()())
    except (EOFError, ConnectionError):
        return
