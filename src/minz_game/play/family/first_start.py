"""Whether the game opens on its two pictures, and what choosing one of them does."""

from dataclasses import replace

from minz_game.play.family.household import Household
from minz_game.play.family.members import as_small_child
from minz_game.storage.files.traces import has_been_played_in, has_settings
from minz_game.storage.formats.people import People
from minz_game.storage.formats.settings import Settings


def is_first_start(household: Household) -> bool:
    is_undecided = household.preferences.settings.first_start or not has_settings(household.folders)
    return is_undecided and not has_been_played_in(household.folders)


def is_in_first_lessons(household: Household) -> bool:
    """Returns whether the first lessons were left unfinished, with no game played since."""
    return household.teacher.race_lessons_due and household.games.running is None


def while_undecided(settings: Settings) -> Settings:
    """Marks the settings, so that a language chosen meanwhile does not pass for the choice."""
    return replace(settings, first_start=True)


def decided(settings: Settings) -> Settings:
    return replace(settings, first_start=False)


def with_small_child(people: People) -> People:
    """Returns the people with the first who is awake made a small child."""
    return as_small_child(people, people.awake_people[0])
