"""The pictures that a person may be shown by."""

from enum import StrEnum


class Portrait(StrEnum):
    BOY = "boy"
    PUFFS = "puffs"
    PLAITS = "plaits"
    BIG_BOY = "big-boy"
    WOMAN = "woman"
    GRANDFATHER = "grandfather"
    MAN = "man"


def usual_portrait(cat_number: int) -> Portrait:
    """Returns the portrait of somebody who has chosen none, by the number of their cat."""
    return list(Portrait)[cat_number]
