"""Runs the real window with a stopwatch on its frames, and prints what it finds as JSON."""

import json
import sys
import time
from collections.abc import Callable
from dataclasses import replace

import pygame

from minz_game.play.family.household import Household
from minz_game.play.family.preferences import Flags
from minz_game.play.game.thinker import ProcessThinker
from minz_game.presentation.languages import Language
from minz_game.presentation.speeds import Speed
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup
from minz_game.storage.disk.folders import find_folders
from minz_game.storage.formats.window import Placement, Size
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import To, ToPause, ToPlay, ToReview
from minz_game.ui.scenes.door.at_home import PAGES
from minz_game.ui.shell.app import App
from minz_game.ui.shell.first_picture import find_screens, open_window
from minz_game.ui.shell.window import FRAME_SECONDS, Window
from minz_game.words.controls import Control


class Bench:
    def __init__(self, size: tuple[int, int], speed: Speed) -> None:
        self.household = Household(find_folders(), ProcessThinker(), Flags(seed=1, speed=speed))
        self.app = App(Context(self.household.preferences, Language.ENGLISH), self.household)
        self.window = Window(self.app, open_window(Placement(find_screens(), Size(*size))))
        self.window.frame(drawing_seconds=None)
        self.worked: list[float] = []
        """The processor's seconds for each frame, which leave out waiting for the machine."""
        self.setup = Setup(
            self.household.rooms.board,
            (Seat(Cat.MINZ, PlayedBy.EASY), Seat(Cat.MAUNZ, PlayedBy.HARD)),
        )

    def frames(
        self, until: Callable[[], bool], counts: Callable[[], bool] = lambda: True
    ) -> list[float]:
        times = []
        while not until():
            began, worked = time.perf_counter(), time.thread_time()
            self.window.frame()
            took = time.perf_counter() - began
            if counts():
                times.append(took)
                self.worked.append(time.thread_time() - worked)
            time.sleep(max(0, FRAME_SECONDS - took))
        return times

    def for_seconds(self, seconds: float, counts: Callable[[], bool] = lambda: True) -> list[float]:
        end = time.perf_counter() + seconds
        return self.frames(lambda: time.perf_counter() > end, counts)


def moving_frames(bench: Bench) -> dict[str, list[float]]:
    """A minute of four hard computers, who think while the dice and pieces move."""
    seats = tuple(Seat(cat, PlayedBy.HARD) for cat in list(Cat)[:4])
    bench.app.go(ToPlay(bench.household.host.begin(replace(bench.setup, seats=seats))))
    bench.for_seconds(1)
    bench.worked.clear()
    passed = bench.for_seconds(60, lambda: bench.app.stack.top.table.is_animating)
    return {"by the clock": passed, "processor time": bench.worked}


def longest_freezes(bench: Bench) -> dict[str, float]:
    """The longest frame of the first visit to each scene, and of a resize."""
    session = bench.household.host.begin(bench.setup)
    visits = {to.name.lower(): to for to in To if to not in (To.BACK, To.QUIT)}
    visits |= {
        page.name.lower(): page for page in (Control.DOOR, *PAGES, Control.ROOMS, Control.WARDROBE)
    }
    visits |= {"play": ToPlay(session), "pause": ToPause(session)}
    longest = {}
    for name, destination in visits.items():
        began = time.perf_counter()
        bench.app.go(destination)
        longest[name] = max(time.perf_counter() - began, *bench.for_seconds(1.5))
    bench.app.go(To.BACK)
    bench.frames(lambda: session.state.outcome is not None)
    longest["result"] = max(bench.for_seconds(2))
    began = time.perf_counter()
    bench.app.go(ToReview(session.game))
    longest["review"] = max(time.perf_counter() - began, *bench.for_seconds(2))
    bench.app.go(ToPlay(bench.household.host.begin(bench.setup)))
    window = bench.window.native
    width, height = window.size
    resizing = []
    for less in (*range(300, -1, -10), 400, 0):
        window.size = width - less, height - less
        resizing += bench.for_seconds(0.03 if less % 400 else 1)
    return longest | {"resize": max(resizing)}


def play_games(bench: Bench) -> None:
    """Says when each of 100 games against hard is over, and waits to be measured."""
    for _ in range(100):
        session = bench.household.host.begin(bench.setup)
        bench.app.go(ToPlay(session))
        while not session.state.outcome or bench.app.is_fading:
            bench.window.frame()
            bench.app.update(0.05)  # A faster clock, for the pauses of shut-in cats.
            time.sleep(0.004)
        print("over", flush=True)
        sys.stdin.readline()


def main() -> None:
    task, width, height = sys.argv[1:]
    bench = Bench((int(width), int(height)), Speed.NORMAL if task == "frames" else Speed.INSTANT)
    tasks = {"frames": moving_frames, "freezes": longest_freezes, "games": play_games}
    print(json.dumps(tasks[task](bench)), flush=True)
    bench.household.close()
    pygame.quit()
