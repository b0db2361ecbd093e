"""Damages rooms and saved games at random: each must give a clear message or a valid result.

python -m benchmarks.mutations [--count 10000] [--seed 0]
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from gettext import NullTranslations
from pathlib import Path
from random import Random
from typing import Any, Final

from minz_game.presentation.terminal import printable
from minz_game.rules.board import Board
from minz_game.rules.room_checks import room_problems
from minz_game.storage.files.reading import read_any
from minz_game.storage.formats.games import game_bytes, game_in
from minz_game.storage.formats.rooms import room_bytes
from minz_game.storage.problems import FileError
from minz_game.words.problems import describe
from tests.rules.random_games import random_setup
from tests.storage.sample_games import sample_game

ODD_VALUES: Final = (
    *(None, True, 0, 1, -1, 2, 1.5, 10**30, float("nan"), [], {}, [[]], {"\ud800": 1}),
    *("", " ", "x" * 41, "\ud800", "\x1b[2J", "{key}", "../..", "roll 9 9", "cat sofa", "start ²"),
)
ODD_BYTES: Final = b'{}[],:"\\\x00\xff\xc3\n.#TcSsAarB0159-e'
LONGEST_MESSAGE: Final = 600


def outcomes(count: int, seed: int) -> Iterator[tuple[str, float]]:
    """What each mutated file gave, and in how many seconds. Raises for anything unclear."""
    rng = Random(seed)
    games = [sample_game(number, 40, random_setup(rng)) for number in range(10)]
    originals = [*map(game_bytes, games), *(room_bytes(game.setup.board) for game in games)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "mutated.minz"
        for _ in range(count):
            path.write_bytes(_mutated(rng.choice(originals), rng))
            started = time.perf_counter()
            yield _outcome(path), time.perf_counter() - started


def _outcome(path: Path) -> str:
    try:
        found = read_any(path)
    except FileError as error:
        message = describe(error, NullTranslations())
        assert message == printable(message) and len(message) < LONGEST_MESSAGE, message
        return error.problems[0].fault.name
    if isinstance(found, Board):
        assert not room_problems(found.rows)
    else:
        assert game_in(path, game_bytes(found)) == found
    return "valid"


def _mutated(data: bytes, rng: Random) -> bytes:
    if rng.random() < 0.5:
        return json.dumps(_with_a_changed_value(json.loads(data), rng), indent=1).encode()
    for _ in range(rng.randint(1, 3)):
        data = _with_changed_bytes(data, rng)
    return data


def _with_a_changed_value(value: Any, rng: Random) -> Any:
    if isinstance(value, str) and value and rng.random() < 0.5:
        index = rng.randrange(len(value))
        return value[:index] + chr(rng.choice(ODD_BYTES)) + value[index + 1 :]
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.05:
        return rng.choice(ODD_VALUES)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.1:
        del value[key]
    else:
        value[key] = _with_a_changed_value(value[key], rng)
    return value


def _with_changed_bytes(data: bytes, rng: Random) -> bytes:
    at = rng.randint(0, len(data))
    head, tail = data[:at], data[at:]
    lines = data.splitlines(keepends=True) or [b""]
    line = rng.randrange(len(lines))
    return rng.choice(
        (
            head,
            head + tail[rng.randint(1, 20) :],
            head + rng.randbytes(1) + tail[1:],
            head + bytes([rng.choice(ODD_BYTES)]) + tail[1:],
            head + bytes([rng.choice(ODD_BYTES)]) * rng.choice((1, 1, 40, 5000)) + tail,
            b"".join([*lines[: line + 1], *lines[line:]]),
            data.decode("latin-1").encode(rng.choice(("utf-16", "utf-16-be", "utf-8-sig"))),
        )
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    results = list(outcomes(args.count, args.seed))
    for outcome, times in Counter(outcome for outcome, _ in results).most_common():
        print(f"{times:6}  {outcome}")
    slowest = max(seconds for _, seconds in results)
    print(f"{len(results)} files and no traceback. The slowest took {slowest * 1000:.0f} ms.")


if __name__ == "__main__":
    main()
