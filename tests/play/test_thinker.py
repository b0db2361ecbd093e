import multiprocessing
import os
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from minz_game.play.game.thinker import ProcessThinker

posix = pytest.mark.skipif(os.name != "posix", reason="sends signals")

PIPE_ENDED = "BrokenPipeError" if sys.platform == "win32" else "EOFError"


@pytest.fixture
def thinker():
    thinker = ProcessThinker()
    yield thinker
    thinker.close()


def answer(thinker, question):
    for _ in range(6000):
        thinker.collect()
        if question.answer is not None:
            return question.answer
        time.sleep(0.01)
    raise AssertionError("no answer")


def test_questions_are_answered_in_one_other_process_and_stale_ones_are_skipped(thinker):
    first, stale, last = (thinker.ask(os.getpid) for _ in range(3))
    stale.stale = True
    assert answer(thinker, last) == first.answer != os.getpid()
    assert stale.answer is None


def test_a_killed_thinker_is_replaced_and_the_window_does_none_of_its_thinking(thinker):
    first = answer(thinker, thinker.ask(os.getpid))
    [child] = multiprocessing.active_children()
    child.kill()
    child.join()
    assert answer(thinker, thinker.ask(os.getpid)) not in (first, os.getpid())


@posix
def test_a_stopped_thinker_is_replaced(thinker, monkeypatch):
    stopped = answer(thinker, thinker.ask(os.getpid))
    os.kill(stopped, signal.SIGSTOP)
    monkeypatch.setattr("minz_game.play.game.thinker.PATIENCE", (0.05, 60))
    assert answer(thinker, thinker.ask(os.getpid)) not in (stopped, os.getpid())


@pytest.mark.parametrize(
    ("work", "cause"),
    [(partial(__import__, "no_numpy"), "no_numpy"), (partial(os._exit, 1), PIPE_ENDED)],
    ids=["raises", "kills the process"],
)
def test_work_that_cannot_be_done_fails_and_the_next_is_answered(thinker, work, cause):
    doomed, reported = thinker.ask(work), []
    thinker.on_failure = reported.append
    assert answer(thinker, thinker.ask(partial(pow, 2, 5))) == 32
    assert doomed.answer is None and cause in doomed.failure
    assert reported == [doomed.failure]


@posix
def test_ctrl_c_as_the_thinker_starts_prints_nothing(thinker, capfd):
    # A test run that was started in the background ignores Ctrl+C, and so would its children.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    question = thinker.ask(os.getpid)
    thinker.collect()
    [child] = multiprocessing.active_children()
    while question.answer is None and child.is_alive():
        os.kill(child.pid, signal.SIGINT)
        time.sleep(0.005)
        thinker.collect()
    assert (question.answer, capfd.readouterr().err) == (child.pid, "")
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_the_process_does_without_pydantic():
    script = "import sys, minz_game.cli.main, minz_game.ai.hint; print('pydantic' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"False"


def test_the_process_imports_no_pygame_and_ends_with_its_parent():
    script = """
import os, functools, pygame
from minz_game.play.game.thinker import ProcessThinker
thinker = ProcessThinker()
question = thinker.ask(functools.partial(eval, "'pygame' in __import__('sys').modules"))
while question.answer is None:
    thinker.collect()
print(question.answer, flush=True)
os._exit(0)
"""
    # The child inherits the pipe, so this returns only once it has gone too.
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=60, check=True
    )
    assert done.stdout.splitlines()[-1] == "False"
