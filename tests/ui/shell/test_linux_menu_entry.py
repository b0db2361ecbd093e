"""The Linux bundle's install script, and its offer to run it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from minz_game.play.family.preferences import Flags
from minz_game.ui.shell.launch import _app

LINUX_FILES = Path(__file__).resolve().parents[3] / "tools" / "bundling" / "linux"


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")
def test_the_menu_entry_points_at_the_folder_and_can_be_removed(tmp_path: Path) -> None:
    folder = shutil.copytree(LINUX_FILES, tmp_path / "Jeux d'été à 5$")
    (folder / "_internal" / "minz-game.svg").touch()
    data = tmp_path / "data"
    environment = {**os.environ, "XDG_DATA_HOME": str(data)}

    subprocess.run([folder / "install.sh"], env=environment, check=True)
    entry = (data / "applications" / "minz-game.desktop").read_text(encoding="utf-8")
    commands = [line for line in entry.splitlines() if line.startswith("Exec=")]
    assert commands == [rf'''Exec="{tmp_path}/Jeux d'été à 5\\$/minz-game" %f''']
    assert "*.minz" in (data / "mime" / "packages" / "minz-game.xml").read_text(encoding="utf-8")

    subprocess.run([folder / "install.sh", "--remove"], env=environment, check=True)
    assert not any(data.rglob("minz-game.*"))


@pytest.fixture
def start_bundle(tmp_path, monkeypatch, puppet):
    """Starts the game as a bundle in this folder, and returns the scene that is on top."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(sys, "frozen", True, raising=False)

    def start(name):
        folder = shutil.copytree(LINUX_FILES, tmp_path / name, dirs_exist_ok=True)
        (folder / "_internal" / "minz-game.svg").touch()
        monkeypatch.setattr(sys, "executable", str(folder / "minz-game"))
        puppet.app = _app(puppet.context, puppet.household, Flags(), None)
        return puppet.scene_name

    return start


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_bundle_offers_the_entry_once_for_each_folder(start_bundle, puppet, tmp_path, answer):
    assert start_bundle("Downloads") == "message"
    puppet.click(answer)
    assert (tmp_path / "data" / "applications" / "minz-game.desktop").exists() is (answer == "yes")
    assert start_bundle("Downloads") != "message"
    assert start_bundle("Games") == "message"
