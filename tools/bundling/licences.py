"""The licences of everything by others that a bundle carries."""

import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

LICENCE_NAMES = ("LICENSE", "LICENCE", "COPYING", "NOTICE", "LGPL", "OFL", "CREDITS")


def gather(checkout: Path, folder: Path, tools: Iterable[str] = ("pyinstaller",)) -> None:
    """Writes every licence into the folder, with the offer of source that the LGPL asks for."""
    # pygame-ce's wheels hold SDL and its codecs, but not their licences.
    shutil.copytree(Path(__file__).with_name("licence-texts"), folder / "pygame-ce-libraries")
    shutil.copy(Path(__file__).with_name("SOURCES.txt"), folder)
    for notice in of_assets(checkout / "assets"):
        copy = folder / notice.relative_to(checkout)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(notice, copy)
    shutil.copy(pythons_licence(), folder / "Python.txt")
    # A bundle holds PyInstaller's bootloader, but nothing that PyInstaller depends on.
    for name in sorted(libraries_in(checkout) | set(tools)):
        (folder / f"{name}.txt").write_text(licence_of(name), encoding="utf-8")


def of_assets(assets: Path) -> list[Path]:
    """Returns the licences that lie beside the fonts and voices."""
    return [file for file in assets.rglob("*") if file.is_file() and is_licence(file.name)]


def is_licence(name: str) -> bool:
    return name.upper().startswith(LICENCE_NAMES) and not name.endswith((".py", ".pyc", ".svg"))


def without_unused_font(files: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """Takes pygame's default font out of PyInstaller's list. It is under the GPL."""
    return [file for file in files if Path(file[0]).name != "freesansbold.ttf"]


def pythons_licence() -> Path:
    beside_the_library = Path(sysconfig.get_path("stdlib")) / "LICENSE.txt"
    on_windows = Path(sys.base_prefix) / "LICENSE.txt"
    return beside_the_library if beside_the_library.exists() else on_windows


def libraries_in(checkout: Path) -> set[str]:
    """Returns the names of all that the game needs. Its installed metadata may be out of date."""
    project = tomllib.loads((checkout / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    direct = {Requirement(line).name for line in project["dependencies"]}
    return direct.union(*map(libraries_of, direct))


def libraries_of(name: str) -> set[str]:
    """Returns the names of all that a distribution needs here, directly or not."""
    needs = map(Requirement, metadata.requires(name) or [])
    direct = {need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""})}
    return direct.union(*map(libraries_of, direct))


def licence_of(name: str) -> str:
    files = [file for file in metadata.files(name) or [] if is_licence(file.name)]
    if not files:
        raise SystemExit(f"{name} has no licence file, so it cannot be bundled.")
    texts = (f"--- {file}\n\n{file.read_text(encoding='utf-8')}" for file in files)
    return "\n\n".join([f"{name} {metadata.version(name)}", *texts])


def of_system_libraries(libraries: Iterable[Path]) -> set[Path]:
    """Returns the copyright files of the system's libraries, on Debian and its family."""
    if not shutil.which("dpkg-query"):
        return set()
    patterns = [
        f"*/{library.name}"
        for library in libraries
        if library.is_relative_to("/lib") or library.is_relative_to("/usr/lib")
    ]
    search = ["dpkg-query", "--search", *patterns]
    owners = subprocess.run(search, capture_output=True, text=True, check=False).stdout
    packages = (line.partition(":")[0] for line in owners.splitlines())
    notices = (Path("/usr/share/doc", package, "copyright") for package in packages)
    return {notice for notice in notices if notice.exists()}
