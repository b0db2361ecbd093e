"""Have a built bundle play a whole game, hard against easy, through its window.

A windowed .exe prints nothing, so the game is followed in its autosave, which the checkout reads.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

GAME = ("--players", "hard,easy", "--speed", "instant", "--seed", "1")
# The window plays on with medium if hard cannot load, but a match fails.
MATCH = ("match", "hard", "easy", "--games", "1")


def food_left(autosave: Path) -> int | None:
    """None while there is no game to read."""
    command = [sys.executable, "-m", "minz_game", "check", str(autosave), "--json"]
    check = subprocess.run(command, capture_output=True, check=False)
    return json.loads(check.stdout)["position"]["food"] if check.returncode == 0 else None


def watch(game: subprocess.Popen[bytes], autosave: Path, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    food = None
    while food != 0:
        if time.monotonic() > deadline:
            raise SystemExit(f"The game did not finish in {seconds:g} s. Food left: {food}.")
        time.sleep(1)
        food = food_left(autosave)
        if game.poll() is not None:
            raise SystemExit(f"The game quit with status {game.returncode}. Food left: {food}.")


def stop(game: subprocess.Popen[bytes]) -> None:
    # A single .exe runs the game as its child, which would outlive it.
    children = psutil.Process(game.pid).children(recursive=True) if game.poll() is None else []
    for child in children:
        with suppress(psutil.NoSuchProcess):
            child.kill()
    game.kill()
    game.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the bundle's executable")
    parser.add_argument("--seconds", type=float, default=600, help="when to give up")
    arguments = parser.parse_args()
    if not arguments.program.is_file():
        parser.error(f"{arguments.program} is not a file")

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        # With nothing on the path, the bundle cannot lean on an installed Python.
        environment = {**drivers, **os.environ, "MINZ_GAME_HOME": home, "PATH": home}
        program = arguments.program.resolve()
        if subprocess.run([program, *MATCH], cwd=home, env=environment, check=False).returncode:
            raise SystemExit("The hard computer cannot play in this bundle.")
        game = subprocess.Popen([program, *GAME], cwd=home, env=environment)
        try:
            watch(game, Path(home) / "autosave.minz", arguments.seconds)
        finally:
            stop(game)
    print("The bundle played a game to its end.")


if __name__ == "__main__":
    main()
