"""Whether the game opens on its two pictures, and what choosing one of them does."""

from dataclasses import replace

from minz_game.play.family.household import Household
from minz_game.play.family.seating import for_small_child
from minz_game.storage.files.traces import has_been_played_in, has_settings
from minz_game.storage.formats.settings import Settings


def is_first_start(household: Household) -> bool:
    is_undecided = household.preferences.settings.first_start or not has_settings(household.folders)
    return is_undecided and not has_been_played_in(household.folders)


def while_undecided(settings: Settings) -> Settings:
    """A language that is chosen meanwhile is stored, and must not pass for the choice."""
    return replace(settings, first_start=True)


def with_small_childs_game(settings: Settings) -> Settings:
    return replace(for_small_child(settings), first_start=False)


def with_printed_game(settings: Settings) -> Settings:
    return replace(settings, first_start=False)
