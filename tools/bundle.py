"""Build the download that needs no Python, for the system that this runs on, into dist/."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
from bundling import licences, macos

from minz_game import __version__

ROOT = Path(__file__).resolve().parent.parent
RECIPE = ROOT / "tools" / "bundling"
BUILD = ROOT / "build" / "bundle"
DIST = ROOT / "dist"
ICON = ROOT / "assets" / "sprites" / "decoration" / "app-icon.svg"
TITLE = "Minz, Maunz und Bello"


def freeze() -> None:
    """Run PyInstaller. The spec file expects the icon and the licences in its work folder."""
    shutil.rmtree(BUILD, ignore_errors=True)
    work = BUILD / "minz-game"
    work.mkdir(parents=True)
    pygame.image.save(pygame.image.load_sized_svg(ICON, (1024, 1024)), work / "icon.png")
    licences.gather(ROOT, work / "licences")
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={BUILD}", f"--distpath={DIST}"]
    spec = str(RECIPE / "minz-game.spec")
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec], check=True)


def pack_for_windows(name: str) -> Path:
    return (DIST / "minz-game.exe").replace(DIST / f"{name}.exe")


def pack_for_macos(name: str) -> Path:
    # Unlike zipfile, ditto keeps the links and attributes that the app's signature covers.
    download = DIST / f"{name}.zip"
    subprocess.run(["ditto", "-ck", "--keepParent", DIST / f"{TITLE}.app", download], check=True)
    return download


def pack_for_linux(name: str) -> Path:
    folder = DIST / "minz-game"
    shutil.copytree(RECIPE / "linux", folder, dirs_exist_ok=True)
    # Out of sight, or the picture would be double-clicked in place of the program.
    shutil.copy(ICON, folder / "_internal" / "minz-game.svg")
    for page in (ROOT / "docs").glob("parents.*.md"):
        shutil.copy(page, folder)
    return Path(shutil.make_archive(str(DIST / name), "gztar", DIST, folder.name))


def main() -> None:
    system, pack = {
        "win32": ("windows", pack_for_windows),
        "darwin": ("macos", pack_for_macos),
    }.get(sys.platform, ("linux", pack_for_linux))
    if sys.platform == "darwin":
        macos.check_libraries(licences.libraries_in(ROOT))
    freeze()
    print(pack(f"minz-game-{__version__}-{system}-{platform.machine().lower()}"))


if __name__ == "__main__":
    main()
