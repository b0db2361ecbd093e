"""The clips that ship with the game. A clip's name says all that is known of it."""

from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from minz_game.assets import assets_folder
from minz_game.presentation.languages import Language


class Recording(NamedTuple):
    """One clip, as its file's name describes it."""

    folder: Path
    text_mark: str
    """The mark of the written text, by which the game finds the clip."""
    voice_mark: str
    """The mark of how it was made, by which `tools.voice` knows that it is outdated."""
    milliseconds: int

    @property
    def file(self) -> Path:
        return self.folder / f"{self.text_mark}-{self.voice_mark}-{self.milliseconds}.ogg"

    @property
    def seconds(self) -> float:
        return self.milliseconds / 1000


def mark_of(text: str) -> str:
    return blake2b(text.encode(), digest_size=5).hexdigest()


def voice_folder(language: Language) -> Path:
    return assets_folder() / "voice" / language


def recordings_in(folder: Path) -> dict[str, Recording]:
    """Returns the folder's clips by the marks of their texts."""
    names = (file.stem.split("-") for file in folder.glob("[0-9a-f]*-*-*[0-9].ogg"))
    return {text: Recording(folder, text, voice, int(length)) for text, voice, length in names}
