"""Says lines one at a time, and lets go of those that are no longer true."""

from collections import Counter
from functools import cache
from math import inf
from pathlib import Path
from typing import NamedTuple, Protocol

from minz_game.presentation.languages import Language
from minz_game.words.catalogue import words_in
from minz_game.words.narration.line import Line
from minz_game.words.narration.recordings import Recording, mark_of, recordings_in, voice_folder

BREATH_SECONDS = 0.2


class Speech(NamedTuple):
    line: Line
    text: str
    file: Path | None
    """None if the clip is missing. The game goes on without it."""


class Mouth(Protocol):
    """Whatever plays the narrator's clips."""

    def speak(self, speech: Speech) -> None:
        """Starts this in the place of any other speech."""

    def stop_speaking(self) -> None: ...


class Waiting(NamedTuple):
    line: Line
    until: float


class Narrator:
    """Queues lines and speaks them. It times each by its clip, and never asks the device."""

    def __init__(self, mouth: Mouth) -> None:
        self._mouth = mouth
        self._language: Language | None = None
        self._words_in = cache(words_in)
        self._recordings_in = cache(recordings_in)
        self._times_said: Counter[tuple[str, ...]] = Counter()
        self._waiting: list[Waiting] = []
        self._saying: Line | None = None
        self._now = self._ends_at = 0.0

    @property
    def is_on(self) -> bool:
        return self._language is not None

    @property
    def is_speaking(self) -> bool:
        """Whether a line is being said, or waits to be."""
        return self._saying is not None or bool(self._waiting)

    @property
    def has_spoken(self) -> bool:
        return bool(self._times_said)

    def speak_in(self, language: Language | None) -> None:
        """Sets the language. None turns the narrator off."""
        if language is not self._language:
            self.hush()
            self._language = language

    def say(self, *lines: Line) -> None:
        """Says the lines at once, in the place of whatever is being said or waits."""
        self.hush()
        self.add(*lines)

    def add(self, *lines: Line, within: float = inf) -> None:
        """Queues the lines. One that cannot begin `within` so many seconds is left out."""
        if self.is_on:
            self._waiting += [Waiting(line, self._now + within) for line in lines]
            self._go_on()

    def take_back(self, *lines: Line) -> None:
        """Cuts short or leaves out these lines, which are no longer true."""
        self._waiting = [each for each in self._waiting if each.line not in lines]
        if self._saying in lines:
            self._cut()
            self._go_on()

    def hush(self) -> None:
        self._waiting.clear()
        if self._saying is not None:
            self._cut()

    def update(self, seconds: float) -> None:
        self._now += seconds
        if self._now >= self._ends_at:
            self._saying = None
            self._go_on()

    def times_said(self, line: Line) -> int:
        """Returns how often the line has been begun since the program started, about any cat."""
        return self._times_said[line.forms]

    def seconds_of(self, line: Line) -> float:
        """Returns how long the line would take, which is 0 while the narrator is off."""
        recording = self._look_up(line)[1]
        return recording.seconds if recording else 0

    def _cut(self) -> None:
        self._saying = None
        self._mouth.stop_speaking()

    def _go_on(self) -> None:
        self._waiting = [each for each in self._waiting if each.until >= self._now]
        if self._saying is None and self._waiting:
            self._saying = line = self._waiting.pop(0).line
            text, recording = self._look_up(line)
            self._ends_at = self._now + self.seconds_of(line) + BREATH_SECONDS
            self._times_said[line.forms] += 1
            self._mouth.speak(Speech(line, text, recording.file if recording else None))

    def _look_up(self, line: Line) -> tuple[str, Recording | None]:
        if self._language is None:
            return "", None
        text = line.written(self._words_in(self._language), self.times_said(line))
        return text, self._recordings_in(voice_folder(self._language)).get(mark_of(text))
