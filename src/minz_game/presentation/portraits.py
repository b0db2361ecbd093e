"""The pictures that a person may be shown by."""

from enum import StrEnum


class Portrait(StrEnum):
    BOY = "boy"
    PUFFS = "puffs"
    PLAITS = "plaits"
    BIG_BOY = "big-boy"
    WOMAN = "woman"
    GRANDFATHER = "grandfather"
