"""What `--seed` takes."""

import argparse
from typing import Final

MOST_DIGITS: Final = 4290
"""Each game's seed is made from it, and Python writes no number of more than 4,300 digits."""


def seed(text: str) -> int:
    if len(text) > MOST_DIGITS:
        raise argparse.ArgumentTypeError(f"a seed has at most {MOST_DIGITS} digits")
    return int(text)
