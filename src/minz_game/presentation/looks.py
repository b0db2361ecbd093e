"""What a room may look like. No rule depends on it."""

from enum import StrEnum


class Look(StrEnum):
    LIVING_ROOM = "living room"
    KITCHEN = "kitchen"
    BEDROOM = "bedroom"
    GARDEN = "garden"
