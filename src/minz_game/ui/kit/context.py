"""What every scene is handed: the settings, and the window's words, sounds, narrator and size."""

from functools import cache
from gettext import NullTranslations

from pygame import FRect

from minz_game.play.family.bedtime import Bedtime
from minz_game.play.family.preferences import Preferences
from minz_game.presentation.languages import Language
from minz_game.storage.formats.people import People
from minz_game.storage.formats.settings import Settings
from minz_game.ui.kit.other_programs import OtherPrograms
from minz_game.ui.kit.sound_check import SoundCheck
from minz_game.ui.kit.sounds import Sounds
from minz_game.ui.paint.units import LEAST_AREA, area_of, scale_of
from minz_game.words.catalogue import words_in
from minz_game.words.narration.narrator import Narrator


class Context:
    """What all scenes share. It outlives them, and lasts as long as the window."""

    def __init__(
        self,
        preferences: Preferences,
        system_language: Language,
        sound_check: SoundCheck | None = None,
    ) -> None:
        self.change, self.choose = preferences.change, preferences.choose
        self.change_people = preferences.people.change
        self.bedtime = Bedtime(preferences)
        self.sounds = Sounds(sound_check or SoundCheck())
        self.narrator = Narrator(self.sounds)
        self.other_programs = OtherPrograms()
        self.area = FRect((0, 0), LEAST_AREA)
        self.scale = 1.0
        self.uses_keys = False
        self.has_passed_gate = False
        self._preferences = preferences
        self._system_language = system_language
        self._words_in = cache(words_in)

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    @property
    def people(self) -> People:
        return self._preferences.people.value

    @property
    def language(self) -> Language:
        return self.settings.language or self._system_language

    @property
    def words(self) -> NullTranslations:
        return self._words_in(self.language)

    @property
    def is_gate_shut(self) -> bool:
        """Whether a grown-up must answer the gate's question before using their controls."""
        return (self.settings.gate or self.people.has_small_child) and not self.has_passed_gate

    def fit(self, pixels: tuple[int, int]) -> None:
        self.scale, self.area = scale_of(pixels), area_of(pixels)
