"""What every scene may use: the household, and its window's words, sounds and size."""

from functools import cache
from gettext import NullTranslations

from pygame import FRect

from minz_game.play.household import Flags, Household
from minz_game.play.thinker import Thinker
from minz_game.storage.home import Home
from minz_game.storage.settings import Language
from minz_game.ui.kit.sounds import Sounds
from minz_game.words.catalogue import words_in

# Layout works in units. The window is always at least this many across and down.
LEAST_AREA = 960, 720


class Context(Household):
    def __init__(
        self, home: Home, thinker: Thinker, flags: Flags, system_language: Language
    ) -> None:
        super().__init__(home, thinker, flags)
        self.sounds = Sounds()
        self.area = FRect((0, 0), LEAST_AREA)
        self.scale = 1.0
        self.uses_keys = False
        self._system_language = system_language
        self._words_in = cache(words_in)

    @property
    def language(self) -> Language:
        return self.settings.language or self._system_language

    @property
    def words(self) -> NullTranslations:
        return self._words_in(self.language)

    def fit(self, pixels: tuple[int, int]) -> None:
        self.scale = min(pixels[0] / LEAST_AREA[0], pixels[1] / LEAST_AREA[1])
        self.area = FRect(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)

    def close(self) -> None:
        super().close()
        self.sounds.close()
