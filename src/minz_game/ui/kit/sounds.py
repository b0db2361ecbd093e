"""Plays the sounds and the narrator's clips, if there is anything to play them on."""

from io import BytesIO
from math import inf
from pathlib import Path

import pygame

from minz_game.assets import assets_folder
from minz_game.ui.kit.sound_check import SoundCheck, open_device
from minz_game.words.narration.narrator import Speech

# An open device costs CPU even in silence. Reopening it also finds one that was plugged in.
CLOSE_AFTER_SECONDS = 10
# So long, a device is taken to be still there, or still missing.
CHECK_AFTER_SECONDS = 60
# Whoever pulls out the headphones is likely to plug them in again.
CHECK_AFTER_LOSS_SECONDS = 3
TOO_LATE_SECONDS = 2
EFFECTS_UNDER_SPEECH = 0.5


class Sounds:
    """Collects what is to be heard, and starts it after the frame, so the picture never waits."""

    def __init__(self, check: SoundCheck) -> None:
        self._check = check
        self._effects: list[str] = []
        self._speech: Path | None = None
        self._loaded: dict[str, pygame.Sound] = {}
        self._is_open = self._has_device = False
        self._known_at = -inf
        self._has_lost_device = False
        self._checking_since: float | None = None
        self._last_heard = 0.0

    @property
    def is_about_to_speak(self) -> bool:
        """Whether a line is held up while the device is checked."""
        return self._speech is not None and self._checking_since is not None

    def play(self, name: str) -> None:
        self._effects.append(name)

    def speak(self, speech: Speech) -> None:
        self.stop_speaking()
        self._speech = speech.file

    def stop_speaking(self) -> None:
        self._speech = None
        if self._is_open:
            pygame.mixer.music.stop()

    def flush(self, volume: float, now: float) -> None:
        """Starts what has been asked for since the last frame, at a volume from 0 to 1."""
        if volume > 0 and (self._checking_since is not None or self._must_check(now)):
            self._wait_for_check(now)
            if self._checking_since is not None:
                return
        if volume == 0 or not self._has_device:
            self.silence()
            return
        try:
            self._sound(volume, now)
        except pygame.error:
            self.lose_device()
            self._known_at = now

    def lose_device(self) -> None:
        """Closes a device that has gone. SDL would go on playing into it, and raise nothing."""
        self.silence()
        # The next sound looks at once for another, such as the speakers after the headphones.
        self._has_device, self._has_lost_device, self._known_at = False, True, -inf

    def silence(self) -> None:
        """Stops all sound at once, and forgets what was yet to start."""
        self._effects, self._speech = [], None
        if self._is_open:
            self._is_open = False
            self._loaded.clear()
            pygame.mixer.quit()

    def close(self) -> None:
        self.silence()
        self._check.close()

    def _must_check(self, now: float) -> bool:
        is_wanted = bool(self._effects or self._speech)
        is_missed = self._has_lost_device and not self._has_device
        wait = CHECK_AFTER_LOSS_SECONDS if is_missed else CHECK_AFTER_SECONDS
        return is_wanted and not self._is_open and now - self._known_at > wait

    def _wait_for_check(self, now: float) -> None:
        if self._checking_since is None:
            self._checking_since = now
        if now - self._checking_since > TOO_LATE_SECONDS:
            self.silence()
        if (answer := self._check.answer()) is None:
            self._effects = self._effects[-1:]
        else:
            self._has_device, self._known_at, self._checking_since = answer, now, None

    def _sound(self, volume: float, now: float) -> None:
        effects, self._effects = dict.fromkeys(self._effects), []
        speech, self._speech = self._speech, None
        if (effects or speech) and not self._is_open:
            open_device()
            self._is_open = True
        if not self._is_open:
            return
        self._known_at = now
        if speech:
            # By its ending alone, the clip would be taken for Vorbis.
            pygame.mixer.music.load(speech, "opus")
            pygame.mixer.music.set_volume(volume)
            pygame.mixer.music.play()
        is_speaking = pygame.mixer.music.get_busy()
        for name in effects:
            sound = self._load(name)
            sound.set_volume(volume * EFFECTS_UNDER_SPEECH if is_speaking else volume)
            sound.play()
        if effects or is_speaking:
            self._last_heard = now
        elif now - self._last_heard > CLOSE_AFTER_SECONDS:
            self.silence()

    def _load(self, name: str) -> pygame.Sound:
        if name not in self._loaded:
            wav = (assets_folder() / "sounds" / f"{name}.wav").read_bytes()
            self._loaded[name] = pygame.Sound(BytesIO(wav))
        return self._loaded[name]
