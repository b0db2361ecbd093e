"""Plays clips one after another, at the chosen speed."""

from collections import deque

from minz_game.play.history import Step
from minz_game.storage.settings import Speed
from minz_game.ui.board.view import plan_of
from minz_game.ui.kit.context import Context
from minz_game.ui.table.motion.clips import Storyboard
from minz_game.ui.table.motion.narrated import narrated
from minz_game.ui.table.motion.still import Clip, Still
from minz_game.words.narration.commentary import Commentary

HURRIED = 8


def pace(speed: Speed) -> float:
    """How many times faster than normal. At instant speed only needed clips are left."""
    return {Speed.SLOW: 0.6, Speed.NORMAL: 1, Speed.FAST: 2, Speed.INSTANT: 3}[speed]


class Animator:
    def __init__(self, context: Context, commentary: Commentary | None = None) -> None:
        self._context = context
        self._commentary = commentary
        self._clips: deque[Clip] = deque()
        self._part = 0.0
        self._is_hurried = False

    @property
    def is_playing(self) -> bool:
        return bool(self._clips)

    @property
    def still(self) -> Still | None:
        return self._clips[0].frame(self._part) if self._clips else None

    def play(self, step: Step, after_pause: float = 0, is_dropped: bool = False) -> None:
        """A pause before a computer's action lets a child see whose turn it is."""
        settings = self._context.settings
        board = Storyboard(plan_of(step.before.board.rows), step, settings.reduced_motion)
        pause = [board.hold(after_pause)] if after_pause else []
        clips = pause + board.clips()
        if is_dropped:
            # A piece that was carried there only lands.
            landing = clips[0].frame(1)._replace(walked=None)
            clips[0] = Clip(0.15, lambda _: landing, ((0, "plop"),))
        if settings.speed is Speed.INSTANT:
            last_cues = [clip.cues[0][1] for clip in clips if clip.cues and not clip.is_needed]
            for sound in last_cues[-1:]:
                self._context.sounds.play(sound)
            if self._commentary:
                for event in step.events:
                    self._commentary.tell(event, step)
            clips = [clip for clip in clips if clip.is_needed]
        elif self._commentary:
            clips = [narrated(clip, step, self._commentary, settings.speed) for clip in clips]
        self._clips += clips

    def hurry(self) -> None:
        self._is_hurried = self.is_playing
        if self._is_hurried and self._commentary:
            self._commentary.moved_on()

    def stop(self) -> None:
        self._clips.clear()
        self._part = 0
        self._is_hurried = False

    def update(self, seconds: float) -> None:
        seconds *= pace(self._context.settings.speed) * (HURRIED if self._is_hurried else 1)
        while self._clips and seconds > 0:
            clip, start = self._clips[0], self._part
            self._part += seconds / clip.seconds
            for at, sound in clip.cues:
                if start <= at < self._part and not self._is_hurried:
                    self._context.sounds.play(sound)
            for at, speak in clip.speech:
                if start <= at < self._part and not self._is_hurried:
                    speak()
            seconds = (self._part - 1) * clip.seconds
            if self._part >= 1:
                self._clips.popleft()
                self._part = 0
        if not self._clips:
            self.stop()
