"""Have a bundle, or an installed `minz-game`, play a race, a game of Together and a puzzle.

Each is played in the window, outside the checkout and with the narrator on. A windowed .exe prints
nothing, so a game is followed in the files that it stores, and the voice in those that it has open.
The puzzle needs keys, and so Xvfb and xdotool. Without them it is only opened.
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

import minz_game
from minz_game.assets import assets_folder
from minz_game.storage.disk.folders import Folders, folders_in

QUICKLY = ("--speed", "instant", "--seed", "1")
GAMES = {
    "a race": ("--players", "hard,easy"),
    "a game of Together": ("--players", "hard,easy", "--together", "playful"),
}
# The window plays on with medium if hard cannot load, but a match fails.
MATCH = ("match", "hard", "easy", "--games", "1")
# From the race's card to that of the puzzles, on to the first puzzle, and onto its fish.
FIRST_PUZZLE_KEYS = ("Tab", "Tab", "Return", "Return", "Return")
SECONDS_FOR_A_KEY = 2


@dataclass(frozen=True)
class Trial:
    """Runs the program in a new folder each time, and ends the script if it fails."""

    program: Path
    seconds: float
    needs_voice: bool

    def match(self) -> None:
        with self._running(*MATCH) as (match, _):
            if match.wait(self.seconds):
                raise SystemExit("The hard computer cannot play.")

    def game(self, what: str, arguments: tuple[str, ...]) -> None:
        with self._running(*arguments, *QUICKLY) as (game, folders):
            self._watch(game, what, lambda: has_ended(folders.autosave))
        print(f"It played {what} to its end.")

    def solve_puzzle(self) -> None:
        with (
            virtual_display() as display,
            self._running(*QUICKLY, DISPLAY=display, SDL_VIDEODRIVER="x11") as (game, folders),
        ):

            def xdotool(*command: str) -> None:
                environment = {**os.environ, "DISPLAY": display}
                subprocess.run(["xdotool", *command], env=environment, check=True, timeout=60)

            xdotool("search", "--sync", "--onlyvisible", "--class", "minz-game", "windowfocus")
            for key in FIRST_PUZZLE_KEYS:
                time.sleep(SECONDS_FOR_A_KEY)
                xdotool("key", key)
            self._watch(game, "a puzzle", folders.puzzles.exists)
        print("It played a puzzle to its end.")

    def open_puzzle(self) -> None:
        first = min((assets_folder() / "puzzles").glob("*/*.json"))
        with self._running(str(first)) as (game, _):
            shown_until = time.monotonic() + 10
            self._watch(game, "a puzzle", lambda: time.monotonic() > shown_until)
        print("It opened a puzzle. Solving it would need Xvfb and xdotool.")

    def _watch(self, game: psutil.Popen, what: str, is_over: Callable[[], bool]) -> None:
        deadline, has_spoken = time.monotonic() + self.seconds, not self.needs_voice
        while not (has_spoken and is_over()):
            if game.poll() is not None:
                raise SystemExit(f"It quit with status {game.returncode} in {what}.")
            if time.monotonic() > deadline:
                failure = "did not finish" if has_spoken else "was silent in"
                raise SystemExit(f"For {self.seconds:g} s, it {failure} {what}.")
            has_spoken = has_spoken or is_speaking(game)
            time.sleep(0.3)

    @contextmanager
    def _running(self, *arguments: str, **variables: str) -> Iterator[tuple[psutil.Popen, Folders]]:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            folders = folders_in(Path(folder))
            folders.settings.write_text(json.dumps({"format": 2, "narration": "always"}))
            # The question about the applications menu would take the first keys.
            folders.menu_offered.write_bytes(os.fsencode(self.program))
            drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
            # With nothing on the path, the bundle cannot lean on an installed Python.
            environment = (
                drivers | os.environ | variables | {"MINZ_GAME_HOME": folder, "PATH": folder}
            )
            game = psutil.Popen([self.program, *arguments], cwd=folder, env=environment)
            try:
                yield game, folders
            finally:
                for process in processes_of(game):
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
                game.wait()


def processes_of(game: psutil.Popen) -> list[psutil.Process]:
    """Returns it with its children, since a single .exe runs the game as its child."""
    with suppress(psutil.NoSuchProcess):
        return [*game.children(recursive=True), game]
    return []


def is_speaking(game: psutil.Popen) -> bool:
    """Returns whether a clip is open. The mixer closes one at once if it cannot decode it."""
    with suppress(psutil.Error):
        files = (file for process in processes_of(game) for file in process.open_files())
        return any(file.path.endswith(".ogg") for file in files)
    return False


def has_ended(autosave: Path) -> bool:
    with suppress(ValueError):
        return minz_game.load_game(autosave).outcome is not None
    return False


@contextmanager
def virtual_display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the executable")
    parser.add_argument("--seconds", type=float, default=600, help="when to give up on a game")
    parser.add_argument("--no-voice", action="store_true", help="do not insist on the voice")
    arguments = parser.parse_args()
    if not arguments.program.is_file():
        parser.error(f"{arguments.program} is not a file")

    trial = Trial(arguments.program.resolve(), arguments.seconds, not arguments.no_voice)
    trial.match()
    for what, game in GAMES.items():
        trial.game(what, game)
    if shutil.which("Xvfb") and shutil.which("xdotool"):
        trial.solve_puzzle()
    else:
        trial.open_puzzle()


if __name__ == "__main__":
    main()
