"""The Linux bundle's install script."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

LINUX_FILES = Path(__file__).resolve().parents[2] / "tools" / "bundling" / "linux"


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")
def test_the_menu_entry_points_at_the_folder_and_can_be_removed(tmp_path: Path) -> None:
    folder = shutil.copytree(LINUX_FILES, tmp_path / "Jeux d'été à 5$")
    (folder / "minz-game.svg").touch()
    data = tmp_path / "data"
    environment = {**os.environ, "XDG_DATA_HOME": str(data)}

    subprocess.run([folder / "install.sh"], env=environment, check=True)
    entry = (data / "applications" / "minz-game.desktop").read_text(encoding="utf-8")
    commands = [line for line in entry.splitlines() if line.startswith("Exec=")]
    assert commands == [rf'''Exec="{tmp_path}/Jeux d'été à 5\\$/minz-game" %f''']
    assert "*.minz" in (data / "mime" / "packages" / "minz-game.xml").read_text(encoding="utf-8")

    subprocess.run([folder / "install.sh", "--remove"], env=environment, check=True)
    assert not any(data.rglob("minz-game.*"))
