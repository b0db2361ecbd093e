"""The end of playing: a grown-up calls the last game or stops at once, and the cats sleep."""

from dataclasses import replace
from time import localtime, time
from typing import Final

from minz_game.play.family.preferences import Preferences

LASTS_SECONDS: Final = 6 * 60 * 60
EVENING_HOUR, MORNING_HOUR = 18, 6


class Bedtime:
    """Remembers the last game and the sleep, until a grown-up ends them or six hours pass."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    @property
    def is_last_game(self) -> bool:
        """Whether the cats go to sleep when the present game or puzzle ends."""
        return self._is_recent(self._preferences.settings.last_game_since)

    @property
    def is_asleep(self) -> bool:
        """Whether playing is over. A result and its present may still be on the screen."""
        return self._is_recent(self._preferences.settings.sleeping_since)

    @property
    def is_night(self) -> bool:
        """Whether the cats say good night. By day they have a nap."""
        return not MORNING_HOUR <= localtime(time()).tm_hour < EVENING_HOUR

    def call_last_game(self) -> None:
        self._store(last_game_since=int(time()))

    def game_has_ended(self) -> None:
        """Puts the cats to sleep, if that was the last game."""
        if self.is_last_game:
            self.stop_now()

    def stop_now(self) -> None:
        self._store(sleeping_since=int(time()))

    def call_off(self) -> None:
        """Wakes the cats, or takes back the call for the last game."""
        self._store()

    def _store(self, last_game_since: int = 0, sleeping_since: int = 0) -> None:
        now = self._preferences.settings
        self._preferences.change(
            replace(now, last_game_since=last_game_since, sleeping_since=sleeping_since)
        )

    def _is_recent(self, moment: int) -> bool:
        """Whether the moment is less than six hours ago. One in the future had a wrong clock."""
        return bool(moment) and moment <= time() < moment + LASTS_SECONDS
