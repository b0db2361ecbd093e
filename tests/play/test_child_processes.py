"""A kill while a child process starts leaves nothing in the terminal."""

import subprocess
import sys

import pytest

KILLED_WHILE_STARTING = """
import os
from multiprocessing import resource_tracker, util

resource_tracker.ensure_running()
spawn = util.spawnv_passfds
util.spawnv_passfds = lambda *arguments: (spawn(*arguments), os._exit(9))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it starts processes in another way")
@pytest.mark.parametrize(
    "start",
    [
        "from minz_game.play.game.thinker import *; (t := ProcessThinker()).ask(int); t.collect()",
        "from minz_game.ui.kit.sound_check import *; ProcessSoundCheck().answer()",
    ],
    ids=["thinker", "sound check"],
)
def test_the_child_prints_no_error(start):
    script = KILLED_WHILE_STARTING + start
    killed = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert (killed.returncode, killed.stderr) == (9, b"")
