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
    return {path.read_bytes(): path.stem for path in files if path.suffix in (".wav", ".ogg")}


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

        monkeypatch.setattr(pygame, "Sound", Sound)
        monkeypatch.setattr(pygame.mixer, "Sound", Sound)
