"""The one thread that writes, so that no frame waits for the disk."""

import threading
from collections.abc import Callable, Hashable
from pathlib import Path

from minz_game.storage.files.error_log import log_error

Job = Callable[[], None]


class Autosaver:
    """Runs jobs in order, and tries those that fail again with each later write."""

    def __init__(self, log: Path) -> None:
        self._log = log
        self._changed = threading.Condition()
        self._jobs: list[tuple[Hashable, Job]] = []
        """The first is being written, and the others wait."""
        self._unsaved: dict[Hashable, Job] = {}
        """By subject, the latest job, if it failed."""
        self._prerequisites: dict[Hashable, Job] = {}
        self._checks: list[Job] = []
        self._closed = False
        self.failed = False
        """True while anything that was asked for is not on the disk."""
        self._thread = threading.Thread(target=self._work, name="autosaver", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        """True until everything asked for has landed or failed."""
        return bool(self._jobs)

    def write(self, subject: Hashable, job: Job) -> None:
        """Queues a job. If it fails it is tried again, until one of its subject replaces it."""
        with self._changed:
            if not self._closed:
                self._try_again()
                # A dragged slider asks for many writes, of which only the last matters.
                self._jobs[1:] = [each for each in self._jobs[1:] if each[0] != subject]
                self._jobs.append((subject, job))
                self._changed.notify_all()

    def require(self, subject: Hashable, first: Job) -> None:
        """Runs `first` before each job of this subject, which fails if `first` does."""
        self._prerequisites[subject] = first

    def with_every_write(self, check: Job) -> None:
        """Runs this job too whenever anything is written, and before closing."""
        self._checks.append(check)

    def retry(self) -> None:
        """Tries again what has failed, and waits for it."""
        self.flush()
        with self._changed:
            if not self._closed:
                self._try_again()
                self._changed.notify_all()
        self.flush()

    def flush(self) -> None:
        """Waits until every job has landed or failed."""
        with self._changed:
            self._changed.wait_for(lambda: not self._jobs)

    def close(self) -> None:
        """Gives what failed one last try, in case the disk has room again, and ends the thread."""
        self.retry()
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join()

    def _try_again(self) -> None:
        waiting = dict(self._jobs)
        again = {check: check for check in self._checks} | self._unsaved
        self._jobs += [each for each in again.items() if each[0] not in waiting]

    def _work(self) -> None:
        while first := self._next_job():
            subject, job = first
            landed = self._try(subject, job)
            with self._changed:
                self._unsaved.pop(subject, None)
                if not landed:
                    self._unsaved[subject] = job
                self.failed = bool(self._unsaved)
                del self._jobs[0]
                self._changed.notify_all()

    def _next_job(self) -> tuple[Hashable, Job] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._jobs or self._closed)
            return self._jobs[0] if self._jobs else None

    def _try(self, subject: Hashable, job: Job) -> bool:
        try:
            if first := self._prerequisites.get(subject):
                first()
            job()
        except OSError:
            return False
        except Exception as error:
            # A bug must not end this thread: the game would wait for its save for ever.
            log_error(error, self._log)
            return False
        return True
