import multiprocessing
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import minz_game
from minz_game.cli import check
from minz_game.cli.main import COMMANDS, main

ROOM = str(Path(__file__).parents[1] / "storage" / "formats" / "room-1.json")
PROGRAM = [sys.executable, "-m", "minz_game"]


def exit_status(*arguments):
    with pytest.raises(SystemExit) as caught:
        main(arguments)
    return caught.value.code


def test_a_flag_may_stand_between_the_levels_of_a_match(capsys):
    assert main(["match", "easy", "medium", "easy", "--games", "2"]) == 0
    together = capsys.readouterr().out
    assert main(["match", "easy", "--games", "2", "medium", "easy"]) == 0
    assert capsys.readouterr().out == together


def test_the_version(capsys):
    assert exit_status("--version") == 0
    assert capsys.readouterr().out == f"minz-game {minz_game.__version__}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_listed_and_has_its_own_help(command, capsys):
    assert exit_status("--help") == 0
    assert f"\n  {command} " in capsys.readouterr().out
    assert exit_status(command, "--help") == 0
    assert f"usage: minz-game {command}" in capsys.readouterr().out


@pytest.mark.parametrize(
    "arguments",
    [
        ["check"],
        ["check", "a", "\x1b[2J"],
        ["analyse", "--ai", "person"],
        ["--nonsense"],
        ["analyze"],
    ],
    ids=ascii,
)
def test_a_wrong_call_exits_2(arguments, capsys):
    assert exit_status(*arguments) == 2
    out, err = capsys.readouterr()
    assert not out and "error:" in err and "\x1b[2J" not in err


def test_a_missing_room_exits_1(capsys):
    assert main(["analyse", "--board", "nowhere.json"]) == 1
    assert capsys.readouterr().err == "minz-game: nowhere.json: There is no such file.\n"


def test_ctrl_c_ends_quietly(monkeypatch, capsys):
    def interrupted(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(check, "run", interrupted)
    assert main(["check", ROOM]) == 130
    assert capsys.readouterr() == ("", "")


def test_a_closed_pipe_ends_quietly():
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    command = [*PROGRAM, "check", ROOM]
    done = subprocess.run(command, stdout=writing_end, stderr=subprocess.PIPE, check=False)
    os.close(writing_end)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_console_that_lacks_a_letter_shows_its_escape():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    shown = subprocess.check_output([*PROGRAM, "check", ROOM], env=environment)
    assert shown.startswith(rb"H\xf6hle")


def test_a_bundle_can_start_itself_as_the_thinker(monkeypatch):
    monkeypatch.setattr(multiprocessing, "freeze_support", lambda: sys.exit("thinker"))
    with pytest.raises(SystemExit, match="thinker"):
        runpy.run_module("tools.bundling.entry", run_name="__main__")


@pytest.mark.parametrize("arguments", [["check", ROOM], ["analyse"]], ids=["check", "analyse"])
def test_a_command_imports_neither_pygame_nor_numpy(arguments):
    script = "import sys, minz_game.cli.main as m; m.main(); print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script, *arguments], input=b"")
    assert not {b"pygame", b"numpy"} & set(imported.split())
