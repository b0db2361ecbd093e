"""Notes each sound that reaches the mixer. It is known by its bytes, not by what was asked."""

from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame

from minz_game.assets import assets_folder


class Played(NamedTuple):
    name: str
    volume: float


@cache
def _names_by_bytes():
    files = (path for path in Path(str(assets_folder())).rglob("*") if path.is_file())
    return {path.read_bytes(): path.stem for path in files if path.suffix == ".wav"}


class Ears:
    def __init__(self, monkeypatch):
        self.played = played = []

        class Sound(pygame.Sound):
            def __init__(self, file):
                data = file.read() if hasattr(file, "read") else Path(file).read_bytes()
                super().__init__(BytesIO(data))
                self.name = _names_by_bytes()[data]

            def play(self, *args, **named):
                played.append(Played(self.name, self.get_volume()))
                return super().play(*args, **named)

        self.spoken = spoken = []
        """The narrator's clips, by their files."""
        load, play, loaded = pygame.mixer.music.load, pygame.mixer.music.play, []

        def load_speech(file, kind):
            loaded.append(file)
            load(file, kind)

        def play_speech():
            spoken.append(loaded[-1])
            play()

        monkeypatch.setattr(pygame.mixer.music, "load", load_speech)
        monkeypatch.setattr(pygame.mixer.music, "play", play_speech)
        monkeypatch.setattr(pygame, "Sound", Sound)
        monkeypatch.setattr(pygame.mixer, "Sound", Sound)
