"""Kills the real game at random moments, and reopens it: `python -m benchmarks.kills`."""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from minz_game.rules.setup import Temper
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.files.shelf import Shelf

# The game as it is, with a witness that notes each action as it is applied, before any save.
WITNESSED_GAME = """
import os, sys
from minz_game.cli.main import main
from minz_game.play.game.history import History
from minz_game.ui.shell import window

log, take = os.open(sys.argv[1], os.O_WRONLY | os.O_APPEND | os.O_CREAT), History.take

def witnessed(history, action):
    step = take(history, action)
    os.write(log, f"{history.game.id} {action!r}\\n".encode())
    return step

History.take = witnessed
window.FRAME_SECONDS = 0  # Flat out, so that most kills land in the middle of a save.
main(sys.argv[2:])
"""


def kill_once(folder: Path, rng: random.Random, is_together: bool = False) -> int:
    """Returns how many of the applied actions the reopened game lacks."""
    log, family_folder = folder / "applied.log", folder / "home"
    log.unlink(missing_ok=True)
    call = ["--players", "easy,easy,easy", "--speed", "instant", "--seed", str(rng.randrange(999))]
    if is_together:
        call += ["--together", rng.choice(list(Temper))]
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment = {
        **os.environ,
        **drivers,
        "MINZ_GAME_HOME": str(family_folder),
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    with subprocess.Popen(
        [sys.executable, "-c", WITNESSED_GAME, log, *call], env=environment
    ) as game:
        while game.poll() is None and not (log.exists() and log.stat().st_size):
            time.sleep(0.001)
        time.sleep(rng.random() ** 2 * 1.2)
        assert game.poll() is None, "the game ended by itself"
        game.kill()
    ids, applied = zip(*(line.split(" ", 1) for line in log.read_text().splitlines()), strict=True)
    shelf = Shelf(folders_in(family_folder))
    reopened, error = shelf.resume()
    shelf.close()
    assert error is None, error
    saved = tuple(map(repr, reopened.actions)) if reopened and reopened.id == ids[0] else ()
    assert saved == applied[: len(saved)]
    return len(applied) - len(saved)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100, help="for each of the two games")
    kills, rng = parser.parse_args().kills, random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        for name, is_together in (("race", False), ("Together", True)):
            lacking = Counter(kill_once(Path(folder), rng, is_together) for _ in range(kills))
            for actions, count in sorted(lacking.items()):
                print(f"{name}: {count} of {kills} kills reopened lacking {actions} of the actions")


if __name__ == "__main__":
    main()
