"""The licences of everything by others that a bundle carries."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

LICENCE_NAMES = ("LICENSE", "LICENCE", "COPYING", "NOTICE", "LGPL", "OFL", "CREDITS")


def gather(checkout: Path, folder: Path) -> None:
    # pygame-ce's wheels hold SDL and its codecs, but not their licences.
    shutil.copytree(Path(__file__).with_name("licence-texts"), folder / "pygame-ce-libraries")
    for notice in of_assets(checkout / "assets"):
        copy = folder / notice.relative_to(checkout)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(notice, copy)
    shutil.copy(pythons_licence(), folder / "Python.txt")
    # A bundle holds PyInstaller's bootloader, but nothing that PyInstaller depends on.
    for name in sorted(libraries_of("minz-game") | {"pyinstaller"}):
        (folder / f"{name}.txt").write_text(licence_of(name), encoding="utf-8")


def of_assets(assets: Path) -> list[Path]:
    """A font or a voice keeps its licence beside it."""
    return [file for file in assets.rglob("*") if file.is_file() and is_licence(file.name)]


def is_licence(name: str) -> bool:
    return name.upper().startswith(LICENCE_NAMES) and not name.endswith((".py", ".pyc", ".svg"))


def pythons_licence() -> Path:
    beside_the_library = Path(sysconfig.get_path("stdlib")) / "LICENSE.txt"
    on_windows = Path(sys.base_prefix) / "LICENSE.txt"
    return beside_the_library if beside_the_library.exists() else on_windows


def libraries_of(name: str) -> set[str]:
    """What a distribution needs in order to run here, directly or not."""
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
    """The copyright files of libraries taken from the system, where that is of Debian's family."""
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
