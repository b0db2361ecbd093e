"""Finding the Pythons on this computer that are new enough for the game."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator

OLDEST = (3, 11)
MINOR_VERSIONS = range(20, OLDEST[1] - 1, -1)

INTRODUCE = (
    f"import os, sys; assert sys.version_info >= {OLDEST}; "
    "sys.stdout.buffer.write(os.fsencode(os.path.realpath(sys.executable)))"
)


def candidates() -> Iterator[list[str]]:
    yield [sys.executable]
    for minor in MINOR_VERSIONS:
        yield ["py", f"-3.{minor}"] if os.name == "nt" else [f"python3.{minor}"]


def suitable() -> Iterator[str]:
    """List each Python that is new enough once, beginning with the one that is running."""
    seen = set()
    for program, *options in candidates():
        if shutil.which(program) is None:
            continue
        command = [program, *options, "-I", "-c", INTRODUCE]
        answer = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
        if answer.returncode == 0 and answer.stdout not in seen:
            seen.add(answer.stdout)
            yield os.fsdecode(answer.stdout)
