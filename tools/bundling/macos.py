"""The oldest macOS that the bundle runs on. Run this to install the libraries built for it.

By itself pip takes the wheels for the newest system that the building Mac allows.
"""

import platform
import re
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

OLDEST = "11.0"
"""The first to run on Apple silicon."""
PYPROJECT = Path(__file__).resolve().parents[2] / "pyproject.toml"


def check_libraries(names: Iterable[str]) -> None:
    too_new = sorted(
        name for name in names if is_too_new(metadata.distribution(name).read_text("WHEEL") or "")
    )
    if too_new:
        raise SystemExit(
            f"macOS {OLDEST} cannot load the installed {', '.join(too_new)}. "
            "Run: python -m tools.bundling.macos"
        )


def is_too_new(wheel: str) -> bool:
    """Returns whether the tags in a wheel's WHEEL file ask for a newer macOS."""
    needs = [(int(major), int(minor)) for major, minor in re.findall(r"macosx_(\d+)_(\d+)", wheel)]
    return min(needs, default=()) > tuple(map(int, OLDEST.split(".")))


def install_libraries() -> None:
    libraries = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))["project"]["dependencies"]
    system = f"macosx_{OLDEST.replace('.', '_')}_{platform.machine()}"
    pip = [sys.executable, "-m", "pip"]
    with tempfile.TemporaryDirectory() as folder:
        options = ["--only-binary=:all:", f"--platform={system}", f"--dest={folder}"]
        subprocess.run([*pip, "download", *options, *libraries], check=True)
        wheels = Path(folder).glob("*.whl")
        subprocess.run([*pip, "install", "--force-reinstall", "--no-deps", *wheels], check=True)


if __name__ == "__main__":
    install_libraries()
