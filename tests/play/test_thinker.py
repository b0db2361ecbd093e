import multiprocessing
import os
import subprocess
import sys
import time
from functools import partial

import pytest

from minz_game.play.thinker import ProcessThinker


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


def test_a_thinker_that_dies_costs_no_answer(thinker):
    answer(thinker, thinker.ask(os.getpid))
    [child] = multiprocessing.active_children()
    child.kill()
    child.join()
    assert answer(thinker, thinker.ask(partial(pow, 2, 5))) == 32


def test_the_process_imports_no_pygame_and_ends_with_its_parent():
    script = """
import os, functools, pygame
from minz_game.play.thinker import ProcessThinker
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
