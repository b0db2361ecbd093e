"""Needs Linux with Xvfb and xdotool, and psutil."""

import argparse
import json
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from benchmarks.computer.speed import empty_room
from benchmarks.window import outside
from benchmarks.window.outside import GAME
from benchmarks.window.screen import virtual_screen
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.files.window import save_placement
from minz_game.storage.formats.window import Corner, Placement, Size
from minz_game.ui.shell.placement import USUAL

FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)
LAUNCHES = 15
# Not with -m: the thinker would import that module again, and with it pygame, as no game's does.
INSIDE = sys.executable, "-c", "from benchmarks.window.inside import main; main()"
PICTURE = Path(__file__).parents[2] / "docs" / "pictures" / "home.png"
# Luna, in a window of 1280 by 720 in the middle of the screen.
A_BUTTON = 320 + 640, 180 + 290


def _programs() -> dict[str, outside.Command]:
    """The game turns OpenGL off under X11, so the bare window to beat is one that does so too."""
    bare = sys.executable, "-c", outside.BARE_WINDOW, PICTURE
    return {"bare window": (*bare, "0"), "bare window with OpenGL": (*bare, "1"), "the game": GAME}


def launch(folder: Path) -> None:
    """The programs take turns, so that a slow spell of the machine meets them all."""
    starts = {name: (command, folder) for name, command in _programs().items()}
    starts["with a game to continue"] = GAME, folder / "played"
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in starts}
    screens = (Size(*FULL_HD),)
    with virtual_screen(*FULL_HD) as screen:
        race = (*GAME, "--players", "easy,easy", "--speed", "fast")
        with screen.running(race, folder / "played"):
            time.sleep(15)
        save_placement(
            folders_in(folder / "played").window, Placement(screens, USUAL, Corner(200, 100))
        )
        for _ in range(1 + LAUNCHES):
            for name, (command, its_home) in starts.items():
                times[name].append(outside.launch_seconds(screen, command, its_home))
    bare = median(last for _, last in times["bare window"][1:])
    for name, (_, *warm) in times.items():
        for what, each in zip(("first picture", "finished"), zip(*warm, strict=True), strict=True):
            print(
                f"launch, {name}, {what}: {median(each):.3f} s ({min(each):.3f} to "
                f"{max(each):.3f}), {median(each) / bare:.2f} times the bare window"
            )


def rest(folder: Path) -> None:
    programs = _programs() | {"the game": (*GAME, "--players", "hard,person", "--seed", "1")}
    with virtual_screen(*FULL_HD) as screen:
        for name, command in programs.items():
            cpu, memory = outside.at_rest(screen, command, folder)
            print(f"at rest, {name}: {cpu:.2%} of a core, {_megabytes(memory)}")


def memory(folder: Path) -> None:
    with (
        virtual_screen(*FULL_HD) as screen,
        screen.running((*INSIDE, "games", *map(str, FULL_HD)), folder) as game,
    ):
        used = []
        for _ in (line for line in game.stdout if line == "over\n"):
            used.append(outside.memory_of(game.pid))
            print(file=game.stdin, flush=True)
    for first in range(0, len(used), 20):
        most = _megabytes(max(used[first : first + 20]))
        print(f"memory at 1080p, the most in games {first + 1} to {first + 20}: {most}")


def large_room(folder: Path) -> None:
    """Watches friend and hard play for a minute in the largest room, and prints the most memory."""
    room = folder / "largest.json"
    room.write_text(json.dumps({"format": 1, "name": "Largest", "rows": empty_room(26, 26).rows}))
    command = *GAME, "--board", room, "--players", "friend,hard", "--speed", "fast", "--seed", "1"
    save_placement(folders_in(folder).window, Placement((Size(*FOUR_K),), Size(*FULL_HD)))
    with virtual_screen(*FOUR_K) as screen, screen.running(command, folder) as game:
        used = []
        for _ in range(60):
            time.sleep(1)
            used.append(outside.memory_of(game.pid))
        if game.poll() is not None:
            raise SystemExit("The game has stopped.")
    print(f"memory at 1080p in a room of 26 by 26, at most: {_megabytes(max(used))}")


def frames(folder: Path) -> None:
    for size in (FULL_HD, FOUR_K):
        for name, times in _inside("frames", size, folder).items():
            print(
                f"{len(times)} frames at {size[1]}p, {name}: median {median(times) * 1000:.1f} ms, "
                f"99th percentile {quantiles(times, n=100)[-1] * 1000:.1f} ms"
            )


def freezes(folder: Path) -> None:
    for size in (FULL_HD, FOUR_K):
        longest = _inside("freezes", size, folder)
        each = ", ".join(f"{name} {seconds * 1000:.0f}" for name, seconds in longest.items())
        print(f"longest frames at {size[1]}p in ms: {each}")


def click(folder: Path) -> None:
    with virtual_screen(*FULL_HD) as screen:
        times = [seconds * 1000 for seconds in outside.click_seconds(screen, folder, A_BUTTON)]
    print(f"click to first answer: median {median(times):.0f} ms, longest {max(times):.0f} ms")


def _inside(task: str, size: tuple[int, int], folder: Path):
    with (
        virtual_screen(*size) as screen,
        screen.running((*INSIDE, task, *map(str, size)), folder) as game,
    ):
        return json.loads(game.stdout.readlines()[-1])


def _megabytes(memory: outside.Memory) -> str:
    return f"{memory.shared_out:.0f} MB PSS, {memory.resident:.0f} MB RSS"


def main() -> None:
    parts = {
        part.__name__: part for part in (launch, rest, memory, large_room, frames, freezes, click)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    for name in parser.parse_args().only:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
