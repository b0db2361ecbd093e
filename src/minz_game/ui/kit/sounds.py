"""Plays the sounds, if there is anything to play them on."""

from io import BytesIO

import pygame

from minz_game.assets import assets_folder

# An open device costs CPU even in silence. Reopening it also finds one that was plugged in.
CLOSE_AFTER_SECONDS = 10
RETRY_AFTER_SECONDS = 60


class Sounds:
    def __init__(self) -> None:
        self._wanted: list[str] = []
        self._loaded: dict[str, pygame.Sound] = {}
        self._last_played = 0.0
        self._next_try = 0.0

    def play(self, name: str) -> None:
        """Asks for a sound. It starts after the frame, so the picture never waits for it."""
        self._wanted.append(name)

    def flush(self, volume: float, now: float) -> None:
        wanted, self._wanted = dict.fromkeys(self._wanted), []
        if wanted and volume > 0 and now >= self._next_try:
            try:
                for name in wanted:
                    sound = self._load(name)
                    sound.set_volume(volume)
                    sound.play()
                self._last_played = now
            except pygame.error:
                self._next_try = now + RETRY_AFTER_SECONDS
                self.close()
        elif self._loaded and (volume == 0 or now - self._last_played > CLOSE_AFTER_SECONDS):
            self.close()

    def close(self) -> None:
        self._loaded.clear()
        pygame.mixer.quit()

    def _load(self, name: str) -> pygame.Sound:
        if not pygame.mixer.get_init():
            pygame.mixer.init(frequency=22050, channels=1)
        if name not in self._loaded:
            wav = (assets_folder() / "sounds" / f"{name}.wav").read_bytes()
            self._loaded[name] = pygame.Sound(BytesIO(wav))
        return self._loaded[name]
