"""What can be measured of any program from outside: launch, idle CPU, memory and click."""

import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.window.screen import VirtualScreen

IDLE_SECONDS = 20
# Long enough for the pointing paw to rest and the sound device to close.
SETTLE_SECONDS = 14

BARE_WINDOW = """
import os, sys, time, pygame
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = sys.argv[2]
pygame.display.init()
window = pygame.Window("bare", (1280, 720))
window.get_surface().blit(pygame.image.load(sys.argv[1]))
while True:
    if pygame.event.get():
        window.flip()
    time.sleep(1 / 30)
"""
GAME = sys.executable, "-m", "minz_game"
Command = Sequence[str | Path]


class Memory(NamedTuple):
    shared_out: float
    """Megabytes, with pages that several processes share divided among them (PSS)."""
    resident: float
    """Megabytes, with shared pages counted in each process (RSS)."""


def launch_seconds(screen: VirtualScreen, command: Command, folder: Path) -> tuple[float, float]:
    """Returns the times from the start of the process to the screen's first and last change."""
    time.sleep(0.3)
    began = time.perf_counter()
    with screen.running(command, folder):
        changes = list(screen.changes(quiet=1))
    return changes[0] - began, changes[-1] - began


def at_rest(screen: VirtualScreen, command: Command, folder: Path) -> tuple[float, Memory]:
    """The share of a core that the waiting program uses, and its memory."""
    with screen.running(command, folder) as process:
        time.sleep(SETTLE_SECONDS)
        before = _cpu_seconds(process.pid)
        time.sleep(IDLE_SECONDS)
        return (_cpu_seconds(process.pid) - before) / IDLE_SECONDS, memory_of(process.pid)


def click_seconds(screen: VirtualScreen, folder: Path, at: tuple[int, int]) -> list[float]:
    """From before xdotool is started to the first changed pixel, on a window at rest."""
    times = []
    with screen.running(GAME, folder):
        list(screen.changes(quiet=1))
        subprocess.run(["xdotool", "mousemove", *map(str, at)], env=screen.environment, check=True)
        for click in range(20):
            time.sleep(1 + click * 0.0017)
            began = time.perf_counter()
            with subprocess.Popen(["xdotool", "click", "1"], env=screen.environment):
                times.append(next(screen.changes(quiet=0)) - began)
    return times


def memory_of(pid: int) -> Memory:
    parts = [process.memory_full_info() for process in _family(pid)]
    return Memory(sum(part.pss for part in parts) / 1e6, sum(part.rss for part in parts) / 1e6)


def _cpu_seconds(pid: int) -> float:
    """From the scheduler's own count, which is finer than the clock's ticks."""
    tasks = [
        task for process in _family(pid) for task in Path(f"/proc/{process.pid}/task").iterdir()
    ]
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def _family(pid: int) -> list[psutil.Process]:
    process = psutil.Process(pid)
    return [process, *process.children(recursive=True)]
