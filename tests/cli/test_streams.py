import errno
import sys
from types import SimpleNamespace

import pytest

from minz_game.cli import check, streams
from minz_game.cli.main import main


@pytest.mark.parametrize("call", ["match easy easy --games 1", "analyse", "check nowhere.json"])
def test_a_command_runs_with_no_standard_streams(monkeypatch, call):
    for name in "stdin", "stdout", "stderr":
        monkeypatch.setattr(sys, name, None)
    assert main(call.split()) == ("nowhere" in call)
    for stream in sys.stdin, sys.stdout, sys.stderr:
        stream.close()


@pytest.mark.parametrize(
    ("system", "file", "is_quiet"),
    [("win32", None, True), ("win32", "a?.json", False), ("linux", None, False)],
)
def test_a_closed_pipe_ends_quietly_on_windows(monkeypatch, capsys, system, file, is_quiet):
    def write_to_the_pipe(_):
        raise OSError(errno.EINVAL, "Invalid argument", file)

    monkeypatch.setattr(check, "run", write_to_the_pipe)
    monkeypatch.setattr(streams, "sys", SimpleNamespace(**vars(sys) | {"platform": system}))
    assert main(["check", "room.json"]) == 1
    assert (capsys.readouterr().err == "") is is_quiet
