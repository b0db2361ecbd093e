"""What the launcher does on Windows and macOS, with those systems mocked."""

import ctypes
import importlib
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

LAUNCHERS = Path(__file__).resolve().parents[2] / "launchers"


@pytest.fixture
def bootstrap(monkeypatch):
    monkeypatch.syspath_prepend(LAUNCHERS / "bootstrap")
    names = "environment", "words"
    yield SimpleNamespace(**{name: importlib.import_module(name) for name in names})
    for name in names:
        del sys.modules[name]


@pytest.fixture
def commands(bootstrap, monkeypatch):
    """What the set-up runs. Only `venv` does anything, and a missing program cannot start."""
    commands = []

    def run(command, reason):
        commands.append(command)
        if "venv" in command:
            python = bootstrap.environment.python_in(Path(command[-1]))
            python.parent.mkdir(parents=True)
            python.touch()
        elif not Path(command[0]).exists():
            raise FileNotFoundError(command[0])

    monkeypatch.setattr(bootstrap.environment, "run", run)
    monkeypatch.setattr(bootstrap.environment, "RENAME_PAUSE_SECONDS", 0)
    return commands


def scanner_holds_a_file(monkeypatch, tries):
    rename, refusals = Path.rename, iter(range(tries))

    def refuse(path, target):
        if next(refusals, None) is not None:
            raise PermissionError(13, "Access is denied")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", refuse)


def test_the_set_up_waits_for_a_virus_scanner(bootstrap, commands, tmp_path, monkeypatch):
    scanner_holds_a_file(monkeypatch, tries=5)
    bootstrap.environment.create(tmp_path / "env", ["kibble"], ["python"])
    assert bootstrap.environment.works(tmp_path / "env")
    assert sum("pip" in command for command in commands) == 1


def test_a_scanner_that_never_lets_go_is_explained(bootstrap, commands, tmp_path, monkeypatch):
    scanner_holds_a_file(monkeypatch, tries=1000)
    with pytest.raises(bootstrap.words.CannotStartError, match="Access is denied"):
        bootstrap.environment.create(tmp_path / "env", ["kibble"], ["python"])


@pytest.mark.skipif(sys.platform == "win32", reason="a link stands in for the redirection")
def test_the_stores_python_gives_other_programs_the_real_path(bootstrap, commands, tmp_path):
    (tmp_path / "LocalCache").mkdir()
    (tmp_path / "AppData").symlink_to(tmp_path / "LocalCache")
    folder = tmp_path / "AppData" / "minz-game-launcher" / "env"
    bootstrap.environment.create(folder, ["kibble"], ["python"])
    assert bootstrap.environment.works(folder)
    assert all("LocalCache" in " ".join(command) for command in commands)


def test_on_windows_it_speaks_the_language_of_the_menus(bootstrap, monkeypatch):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0C07)  # German, Austria
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(bootstrap.words, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setenv("LANG", "fr_FR")
    assert bootstrap.words.language() == "de"


def test_on_macos_it_speaks_the_first_preferred_language_that_it_knows(bootstrap, monkeypatch):
    answer = SimpleNamespace(stdout='(\n    "it-CH",\n    "fr-CH",\n    en\n)\n')
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: answer)
    monkeypatch.setattr(bootstrap.words, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setenv("LANG", "de_CH")
    assert bootstrap.words.language() == "fr"


def test_the_batch_file_hides_nothing_that_python_says_and_has_no_block():
    lines = (LAUNCHERS / "Play on Windows.bat").read_text(encoding="ascii").splitlines()
    assert [line for line in lines if ">nul" in line] == ["chcp 65001 >nul"]
    assert not any(line.endswith("(") for line in lines), "Wine cannot parse blocks"
