"""The settings that are either on or off. The settings page shows them all, in this order."""

from dataclasses import replace
from enum import Enum, unique
from typing import Any

from minz_game.storage.formats.settings import Settings
from minz_game.words.catalogue import translatable as _


@unique
class Switch(Enum):
    """A picture and a name for the field of `Settings` that is called the same, in lower case."""

    def __init__(self, picture: str, label: str) -> None:
        self.picture, self.label = picture, label

    REDUCED_MOTION = "icon-calm", _("Less motion")
    SHOW_DOG_REACH = "icon-dog-reach", _("Show Bello's reach")
    FULL_SCREEN = "icon-full-screen", _("Full screen")
    ALL_PUZZLES_OPEN = "stone-next", _("Open all the puzzles")
    GATE = "icon-gate", _("Gate for grown-ups")

    def is_on(self, settings: Settings) -> bool:
        return bool(getattr(settings, self.name.lower()))

    def flipped(self, settings: Settings) -> Settings:
        """Returns the settings with this switch the other way."""
        change: dict[str, Any] = {self.name.lower(): not self.is_on(settings)}
        return replace(settings, **change)
