"""The one thread that writes, so that no frame waits for the disk."""

import threading
from collections.abc import Callable
from typing import Literal, NamedTuple

from minz_game.rules.board import Board
from minz_game.storage import rooms, settings_file
from minz_game.storage.home import Home
from minz_game.storage.saved_game import SavedGame
from minz_game.storage.settings import Settings
from minz_game.storage.shelf import Shelf


class _Job(NamedTuple):
    kind: Literal["game", "settings", "draft"]
    write: Callable[[], None]
    game_id: str = ""

    @property
    def subject(self) -> tuple[str, str]:
        return self.kind, self.game_id


class Autosaver:
    def __init__(self, shelf: Shelf, home: Home) -> None:
        self._shelf = shelf
        self._home = home
        self._changed = threading.Condition()
        self._jobs: list[_Job] = []
        """The first is being written, and the others wait."""
        self._unsaved: dict[tuple[str, str], _Job] = {}
        """By subject, the latest job, if it failed."""
        self._running: _Job | None = None
        """The latest save of the game that is being played."""
        self._closed = False
        self.failed = False
        """True while anything that was asked for is not on the disk."""
        self._thread = threading.Thread(target=self._work, name="autosaver", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        """True until the last game save has landed or failed."""
        with self._changed:
            return any(job.kind == "game" for job in self._jobs)

    def save(self, game: SavedGame) -> None:
        self._running = _Job("game", lambda: self._shelf.save(game), game.id)
        self._add(self._running)

    def save_settings(self, settings: Settings) -> None:
        self._add(_Job("settings", lambda: settings_file.save_settings(self._home, settings)))

    def save_draft(self, board: Board) -> None:
        self._add(_Job("draft", lambda: rooms.save_draft(self._home, board)))

    def clear_draft(self) -> None:
        """Takes its turn behind `save_draft`, so that a late write cannot bring the draft back."""
        self._add(_Job("draft", lambda: rooms.clear_draft(self._home)))

    def flush(self) -> None:
        """Waits until everything asked for has landed or failed."""
        with self._changed:
            self._changed.wait_for(lambda: not self._jobs)

    def close(self) -> None:
        """Gives what failed one last try, in case the disk has room again, and ends the thread."""
        self.flush()
        with self._changed:
            self._try_again()
            self._closed = True
            self._changed.notify_all()
        self._thread.join()

    def _add(self, job: _Job) -> None:
        with self._changed:
            if not self._closed:
                self._try_again()
                self._queue(job)
                self._changed.notify_all()

    def _try_again(self) -> None:
        waiting = {job.subject for job in self._jobs}
        failed = [job for job in self._unsaved.values() if job.subject not in waiting]
        for job in failed:
            self._queue(job)
        # The game that is written last is the one that will be offered to continue.
        if self._running and any(job.kind == "game" for job in failed):
            self._queue(self._running)

    def _queue(self, job: _Job) -> None:
        # A dragged slider asks for many writes, of which only the last matters.
        self._jobs[1:] = [waiting for waiting in self._jobs[1:] if waiting.subject != job.subject]
        self._jobs.append(job)

    def _work(self) -> None:
        while job := self._next_job():
            landed = self._try(job)
            with self._changed:
                if landed:
                    self._unsaved.pop(job.subject, None)
                else:
                    self._unsaved[job.subject] = job
                self.failed = bool(self._unsaved)
                del self._jobs[0]
                self._changed.notify_all()

    def _next_job(self) -> _Job | None:
        with self._changed:
            self._changed.wait_for(lambda: self._jobs or self._closed)
            return self._jobs[0] if self._jobs else None

    def _try(self, job: _Job) -> bool:
        try:
            job.write()
        except OSError:
            return False
        except Exception as error:
            # A bug must not end this thread: the game would wait for its save for ever.
            from minz_game.storage.error_log import log_error

            log_error(error, self._home.log)
            return False
        return True
