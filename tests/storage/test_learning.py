"""The file of lessons and results."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from minz_game.rules.setup import Temper
from minz_game.storage.formats.learning import LEARNING, Learning, TeamResult

SAMPLE = Path(__file__).parent / "formats" / "learning-1.json"
RESULTS = TeamResult("a" * 32, Temper.HUNGRY, False), TeamResult("b" * 32, Temper.PLAYFUL, True)
LEARNT = Learning(
    7,
    True,
    {"first-luna": 3},
    frozenset({"first-minz", "first-coco"}),
    {"first-coco first-minz": RESULTS},
)


def test_format_1_opens_whole_and_what_is_written_reads_back():
    assert LEARNING.parse(SAMPLE, SAMPLE.read_bytes()) == LEARNT
    assert LEARNING.parse(SAMPLE, LEARNING.to_bytes(LEARNT)) == LEARNT


@pytest.mark.parametrize(
    ("key", "bad", "left"),
    [
        ("race_beat", -1, 0),
        ("race_lessons_due", "yes", False),
        ("together_beats", {"first-luna": "3", "tom": 2}, {"tom": 2}),
        ("know_together", ["tom", 5], frozenset({"tom"})),
        (
            "last_results",
            {"tom": [{"game": "x", "temper": "wild", "won": True}, vars(RESULTS[1])]},
            {"tom": RESULTS[1:]},
        ),
    ],
)
def test_a_bad_value_costs_only_itself(key, bad, left):
    spoilt = json.dumps(json.loads(SAMPLE.read_bytes()) | {key: bad}).encode()
    found = LEARNING.salvage(SAMPLE, spoilt)
    assert found.problems
    assert found.value == replace(LEARNT, **{key: left})
