"""The shell launchers, on a small stand-in for the game whose library comes from a folder."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's folders and tools")

LAUNCHERS = Path(__file__).resolve().parents[2] / "launchers"
GAME = "import json, sys, kibble; print(json.dumps([sys.argv[1:], sys.stdin.read()])); sys.exit(7)"


@dataclass
class Computer:
    """A home folder with a checkout, a few programs, one wheel to install and no network."""

    home: Path
    checkout: Path

    def launch(
        self, *arguments: str, launcher: str = "play-on-linux.sh", **variables: str
    ) -> subprocess.CompletedProcess[str]:
        environment = {
            "HOME": str(self.home),
            "PATH": str(self.home / "bin"),
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": str(self.home / "wheels"),
        }
        return subprocess.run(
            [self.checkout / "launchers" / launcher, *arguments],
            cwd=self.home,
            env=environment | variables,
            input="a line",
            capture_output=True,
            encoding="utf-8",
            check=False,
        )

    def needs(self, household: str) -> None:
        (self.checkout / "pyproject.toml").write_text(f'[project]\ndependencies = ["{household}"]')


@pytest.fixture
def computer(tmp_path: Path) -> Computer:
    computer = Computer(tmp_path, tmp_path / "Jeux d'été")
    shutil.copytree(LAUNCHERS, computer.checkout / "launchers")
    package = computer.checkout / "src" / "minz_game"
    package.mkdir(parents=True)
    (package / "__init__.py").touch()
    (package / "__main__.py").write_text(GAME)
    computer.needs("kibble")

    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "python3").symlink_to(Path(sys.executable).resolve())
    for tool in ("sh", "cat", "dirname", "readlink"):
        (tmp_path / "bin" / tool).symlink_to(str(shutil.which(tool)))

    (tmp_path / "wheels").mkdir()
    with zipfile.ZipFile(tmp_path / "wheels" / "kibble-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("kibble.py", "")
        wheel.writestr(
            "kibble-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: kibble\nVersion: 1"
        )
        wheel.writestr("kibble-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("kibble-1.dist-info/RECORD", "")
    return computer


def test_it_sets_up_once_then_starts_offline_wherever_the_checkout_goes(computer: Computer) -> None:
    first = computer.launch("--board", "ma pièce.json")
    assert "only once" in first.stderr
    assert json.loads(first.stdout) == [["--board", "ma pièce.json"], "a line"]
    assert first.returncode == 7

    shutil.rmtree(computer.home / "wheels")
    computer.checkout = computer.checkout.rename(computer.home / "moved")
    for launcher in ("play-on-linux.sh", "Play on macOS.command"):
        later = computer.launch(launcher=launcher)
        assert (later.returncode, later.stderr) == (7, "")


def test_a_failed_download_is_explained_and_leaves_nothing_behind(computer: Computer) -> None:
    computer.needs("kibble>=2")
    result = computer.launch(LANG="de_DE.UTF-8")
    assert result.returncode == 1
    assert "Internetverbindung" in result.stderr
    assert not any((computer.home / ".local/share/minz-game-launcher").iterdir())


def test_without_python_it_says_where_to_get_it(computer: Computer) -> None:
    (computer.home / "bin" / "python3").unlink()
    result = computer.launch()
    assert result.returncode == 1
    assert "python.org" in result.stderr


def test_a_user_folder_that_cannot_be_written_is_explained(computer: Computer) -> None:
    (computer.home / ".local").touch()
    assert "could not store" in computer.launch().stderr


def test_after_a_double_click_a_problem_is_shown_in_a_dialog(computer: Computer) -> None:
    zenity = computer.home / "bin" / "zenity"
    zenity.write_text('#!/bin/sh\necho "$@" > "$HOME/shown"')
    zenity.chmod(0o755)
    (computer.checkout / "pyproject.toml").unlink()
    computer.launch(DISPLAY="stand-in")
    assert "Unpack the whole download" in (computer.home / "shown").read_text()


def test_every_sentence_is_in_all_three_languages() -> None:
    sentences = json.loads((LAUNCHERS / "bootstrap" / "words.json").read_text(encoding="utf-8"))
    assert {tuple(translations) for translations in sentences.values()} == {("en", "fr", "de")}
