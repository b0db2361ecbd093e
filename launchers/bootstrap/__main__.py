"""What every launcher runs: set up the game's libraries on first use, then start the game.

This folder uses the standard library only, and must get as far as finding a newer Python when
it is run by Python 3.8.
"""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

import environment
import notices
import pythons
from words import CannotStartError

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent.parent

# The game itself is not installed, so a checkout that is moved or updated needs no new set-up.
RUN_GAME = (
    "import runpy, sys; sys.path.insert(0, sys.argv.pop(1)); "
    "runpy.run_module('minz_game', run_name='__main__', alter_sys=True)"
)


def hand_over(command: list[str]) -> int:
    # On Windows, exec returns to the console at once and splits arguments at spaces.
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


def launch(arguments: list[str], dialogs: bool) -> int:
    if sys.version_info < pythons.OLDEST:
        newer = next(pythons.suitable(), None)
        if newer is None:
            notices.complain((HERE / "no-python.txt").read_text(encoding="utf-8"), dialogs)
            return 1
        return hand_over([newer, str(HERE), *arguments])

    libraries = environment.libraries_of(CHECKOUT)
    folder = environment.folder_for(libraries)
    if not environment.works(folder):
        with notices.setting_up(dialogs):
            environment.create(folder, libraries, pythons.suitable())

    python = str(environment.python_in(folder))
    command = [python, "-P", "-c", RUN_GAME, str(CHECKOUT / "src"), *arguments]
    if not dialogs:
        return hand_over(command)
    # With no terminal, nobody would see why the game failed.
    game = subprocess.run(command, stderr=subprocess.PIPE, errors="replace", check=False)
    if game.returncode > 0:
        raise CannotStartError("stopped", game.stderr)
    return game.returncode


def main() -> int:
    arguments = sys.argv[1:]
    dialogs = not arguments and notices.desktop_without_terminal()
    try:
        return launch(arguments, dialogs)
    except CannotStartError as error:
        notices.complain(str(error), dialogs)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
