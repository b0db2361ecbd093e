import gzip
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from minz_game.cli.main import main
from minz_game.storage.problems import MAX_BYTES

CASES = Path(__file__).parents[1] / "cases"
COMMAND = [sys.executable, "-m", "minz_game", "analyse"]
POSITION = {"cats": ["sofa", "e4"], "eaten": [0, 0], "food": 11, "dog": "d6", "bowl": "e8"}


def question(dice=(3, 5), **changes):
    return json.dumps({"position": POSITION | {"player": 0} | changes, "dice": dice}).encode()


def in_order(results):
    return sorted(json.dumps(position, sort_keys=True) for position in results)


@pytest.fixture
def analyse(monkeypatch, capsys):
    def answers(*lines, flags=()):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines))))
        assert main(["analyse", *flags]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return answers


@pytest.mark.parametrize("room", [None, "den", "corridors", "island"])
def test_every_case_gets_exactly_its_results(room):
    name = f"rules-{room}" if room else "rules"
    lines = gzip.decompress((CASES / f"{name}.jsonl.gz").read_bytes())
    flags = ["--board", str(CASES / f"{room}.json")] if room else []
    answers = subprocess.check_output([*COMMAND, *flags], input=lines).splitlines()
    assert len(answers) > 80
    for case, answer in zip(map(json.loads, lines.splitlines()), answers, strict=True):
        assert in_order(json.loads(answer)["results"]) == in_order(case["results"]), case["shows"]


def test_each_answer_comes_before_the_next_line_is_sent():
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for line, key in ((question(), "results"), (b"?", "error")):
            process.stdin.write(line + b"\n")
            process.stdin.flush()
            assert list(json.loads(process.stdout.readline())) == [key]
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (b"", "empty"),
        (b"hello", "not valid JSON"),
        (b"[]", "JSON object"),
        (b'{"note": "\xe9"}', "UTF-8"),
        (b"[" * 33 + b"]" * 33, "limit of 32"),
        (question().ljust(MAX_BYTES + 1), "limit of 5 MB"),
        (b"x" * MAX_BYTES * 3, "limit of 5 MB"),
        (b'{"dice": [1, 1], "dice": [2, 2]}', 'repeats the key "dice"'),
        (b'{"dice": [1, 1]}', '"position" is missing'),
        (question(dice=[6, 1]), '"dice[0]" cannot be 6'),
        (question(dice=[1, "circle"]), '"dice[1]" cannot be "circle"'),
        (question(dice=[True, 1]), '"dice[0]" cannot be true'),
        (question(dice=[1, 1.5]), '"dice[1]" cannot be 1.5'),
        (question(dice=[1, 2, 3]), '"dice" cannot be [1, 2, 3]'),
        (question(food=True), '"position.food" cannot be true'),
        (question(food="3"), '"position.food" cannot be "3"'),
        (question(food=10**100), '"position.food" cannot be 1000'),
        (question(food=0), "No food is left"),
        (question(eaten=[0, -1]), '"position.eaten[1]" cannot be -1'),
        (question(eaten=[0]), 'length of "position.eaten" cannot be 1'),
        (question(cats=["sofa"] * 6), 'length of "position.cats" cannot be 6'),
        (question(player=2), '"position.player" cannot be 2'),
        (question(player=-1), '"position.player" cannot be -1'),
        (question(cats=["a5", "e4"]), '"position.cats[0]" may not stand on "a5"'),
        (question(cats=["e1", "e4"]), '"position.cats[0]" may not stand on "e1"'),
        (question(dog="c5"), '"position.dog" may not stand on "c5"'),
        (question(dog="armchair"), '"position.dog" may not stand on "armchair"'),
        (question(bowl="e2"), '"position.bowl" may not stand on "e2"'),
        (question(dog="e4"), '"position.dog" may not share e4'),
        (question(bowl="e4"), '"position.bowl" may not share e4'),
        (question(dog="e8"), '"position.bowl" may not share e8'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_gets_one_error_and_the_next_is_served(analyse, line, expected):
    bad, good = analyse(line, question())
    assert expected in bad["error"] and good["results"]


def test_other_keys_a_byte_order_mark_and_crlf_change_nothing(analyse):
    plain, *others = analyse(
        question(),
        question(note={"why": "none"}),
        b"\xef\xbb\xbf" + question() + b"\r",
        question().ljust(MAX_BYTES) + b"\r",
        question(),
    )
    assert plain["results"] and others == [plain] * 4


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_level_answers_with_one_of_the_results_and_the_same_for_the_same_seed(analyse, level):
    lines = [question(), question(dog="e2"), question(food=10**9, eaten=[10**9, 0])]
    chosen = analyse(*lines, flags=["--ai", level, "--seed", "-7"])
    for choice, answer in zip(chosen, analyse(*lines), strict=True):
        (result,) = choice["results"]
        assert result in answer["results"]
    assert analyse(*lines, flags=["--ai", level, "--seed", "-7"]) == chosen
