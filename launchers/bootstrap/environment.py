"""The private environment that holds the game's libraries, in the user's own folders."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from words import CannotStartError

RENAME_TRIES = 60
RENAME_PAUSE_SECONDS = 0.5


def libraries_of(checkout: Path) -> list[str]:
    import tomllib  # An older Python gets this far only after it has handed over.

    try:
        project = tomllib.loads((checkout / "pyproject.toml").read_text(encoding="utf-8"))
        return list(project["project"]["dependencies"])
    except (OSError, ValueError, KeyError) as error:
        raise CannotStartError("incomplete", str(error)) from error


def folder_for(libraries: list[str]) -> Path:
    """Return the environment's folder. Another list of libraries gets another folder.

    It is not among the caches: the system may empty those, and the game must start offline.
    """
    if os.name == "nt":
        base = os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local"
    elif sys.platform == "darwin":
        base = Path.home() / "Library" / "Application Support"
    else:
        base = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
    name = hashlib.sha256("\n".join(libraries).encode()).hexdigest()[:12]
    return Path(base) / "minz-game-launcher" / name


def python_in(folder: Path) -> Path:
    """Return the real path of the environment's Python, which other programs need.

    The Microsoft Store's Python writes elsewhere than it is told, and only it sees both places.
    """
    return folder.resolve() / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def works(folder: Path) -> bool:
    """Return whether it still runs. An upgrade can take away the Python that it was made from."""
    probe = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pip'))"
    try:
        run([str(python_in(folder)), "-I", "-c", probe], "no-venv")
    except (CannotStartError, OSError):
        return False
    return True


def create(folder: Path, libraries: list[str], pythons: Iterable[str]) -> None:
    """Try each Python in turn: one may lack `venv`, or be too new to have wheels."""
    failure = CannotStartError("no-venv", "")
    for python in pythons:
        try:
            create_with(python, folder, libraries)
        except CannotStartError as error:
            if failure.reason != "download":
                failure = error
        except OSError as error:
            raise CannotStartError("cannot-write", str(error)) from error
        else:
            return
    raise failure


def create_with(python: str, folder: Path, libraries: list[str]) -> None:
    """Build aside and rename, so that an interrupted set-up never passes for a finished one."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(
        prefix="unfinished-", dir=folder.parent, ignore_cleanup_errors=True
    ) as name:
        scratch = Path(name).resolve()
        draft = scratch / "env"
        run([python, "-I", "-m", "venv", str(draft)], "no-venv")
        pip = [
            str(python_in(draft)),
            "-I",
            "-m",
            "pip",
            "--disable-pip-version-check",
            "--no-input",
        ]
        run([*pip, "install", "--only-binary=:all:", "--retries=2", *libraries], "download")
        put_in_place(draft, scratch.with_name(folder.name))


def put_in_place(draft: Path, folder: Path) -> None:
    """Windows moves no folder while a virus scanner reads a file in it, so this keeps trying."""
    for tries_left in reversed(range(RENAME_TRIES)):
        # An impatient second double-click may have finished first.
        if works(folder):
            return
        shutil.rmtree(folder, ignore_errors=True)
        try:
            draft.rename(folder)
        except OSError:
            if not tries_left:
                raise
            time.sleep(RENAME_PAUSE_SECONDS)
        else:
            return


def run(command: list[str], reason: str) -> None:
    # Standard input is left for the game: `analyse` reads it.
    result = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", check=False
    )
    if result.returncode != 0:
        raise CannotStartError(reason, result.stderr or result.stdout)
