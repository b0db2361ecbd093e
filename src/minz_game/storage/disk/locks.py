"""Locks between copies of the game. The system frees them when a copy ends, however it ends."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout


@contextmanager
def taking_turns(path: Path) -> Iterator[None]:
    """Waits for the lock, but a frozen copy or a disk without locks must not stop all saving."""
    with ExitStack() as held:
        with suppress(OSError):
            held.enter_context(FileLock(path).acquire(timeout=2, poll_interval=0.002))
        yield


class Claim:
    """Tells other copies what this one is working on: one game, or one draft."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock: FileLock | None = None
        self.name = ""

    def take(self, name: str) -> bool:
        """Lets go of what was claimed before. False if another copy has claimed this name."""
        self.release()
        lock = FileLock(self._folder / f"{name}.lock", thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return False
        except OSError:
            return True  # The folder is read-only, so no copy can do harm there.
        self._lock, self.name = lock, name
        return True

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
        self._lock, self.name = None, ""

    def is_anothers(self, name: str) -> bool:
        trial = Claim(self._folder)
        is_free = name == self.name or trial.take(name)
        trial.release()
        return not is_free
