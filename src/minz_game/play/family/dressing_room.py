"""The family's wardrobe as it is now. Every change is saved, off the window's thread."""

from functools import partial
from pathlib import Path

from minz_game.play.family import presents
from minz_game.play.family.autosaver import Autosaver
from minz_game.rules.setup import Cat
from minz_game.rules.state import GameState
from minz_game.storage.files.kept_file import KeptFile
from minz_game.storage.formats.saved_game import SavedGame
from minz_game.storage.formats.wardrobe import WARDROBE, Parcel, Wardrobe


class DressingRoom:
    def __init__(self, path: Path, autosaver: Autosaver) -> None:
        self._file = KeptFile(path, WARDROBE, Wardrobe())
        self._autosaver = autosaver
        self.wardrobe, self.error = self._file.value, self._file.error

    @property
    def waiting(self) -> list[Parcel]:
        return presents.waiting(self.wardrobe)

    def reward(self, game: SavedGame, state: GameState) -> None:
        self._become(presents.rewarded(self.wardrobe, game, state))

    def unwrap(self, parcel: Parcel) -> None:
        self._become(presents.unwrapped(self.wardrobe, parcel))

    def dress(self, cat: Cat, present: str) -> None:
        self._become(presents.dressed(self.wardrobe, cat, present))

    def _become(self, wardrobe: Wardrobe) -> None:
        if wardrobe != self.wardrobe:
            self.wardrobe = wardrobe
            self._autosaver.write(self._file.path, partial(self._file.save, wardrobe))
