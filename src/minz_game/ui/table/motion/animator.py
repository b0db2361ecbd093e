"""Plays clips one after another, at the chosen speed."""

from collections import deque

from minz_game.play.game.prompt import Choice, Mark
from minz_game.play.game.walk import with_piece_on
from minz_game.presentation.speeds import Speed
from minz_game.rules.paths import Path
from minz_game.rules.replay import Transition, take_action
from minz_game.rules.state import GameState
from minz_game.ui.board.view import plan_of
from minz_game.ui.kit.context import Context
from minz_game.ui.table.motion.clips import MOVES, Storyboard
from minz_game.ui.table.motion.narrated import counted, narrated
from minz_game.ui.table.motion.pauses import pauses_around
from minz_game.ui.table.motion.still import Clip, Still
from minz_game.words.narration.commentary import Commentary

HURRIED = 8


def pace(speed: Speed) -> float:
    """Returns how many times faster clips play. At instant speed only needed clips are left."""
    return {Speed.SLOW: 0.6, Speed.NORMAL: 1, Speed.FAST: 2, Speed.INSTANT: 3}[speed]


class Animator:
    """The queue of clips that brings the picture up to the game, with their sounds and words."""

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
    def is_catching_up(self) -> bool:
        """Whether the picture lags behind the game. A counted step is no part of the game."""
        return not all(clip.is_step for clip in self._clips)

    @property
    def still(self) -> Still | None:
        return self._clips[0].frame(self._part) if self._clips else None

    def play(
        self, transition: Transition, is_automatic: bool = False, has_arrived: bool = False
    ) -> None:
        """Shows an action. If nobody clicked for it, short pauses let a child follow it."""
        storyboard, speed = self._storyboard(transition), self._context.settings.speed
        before, after = pauses_around(transition) if is_automatic else (0, 0)
        clips = [storyboard.hold(before), *storyboard.clips(has_arrived), storyboard.hold(after)]
        if self._commentary and speed is Speed.INSTANT:
            for event in transition.events:
                self._commentary.tell(event, transition)
        elif self._commentary:
            if has_arrived and isinstance(transition.events[0], MOVES):
                self._commentary.tell(transition.events[0], transition)
            clips = [narrated(clip, transition, self._commentary, speed) for clip in clips]
        self._add([clip for clip in clips if clip.seconds])

    def land(self, state: GameState, choice: Choice) -> None:
        self._add([self._storyboard(take_action(state, choice.action)).landing()])

    def walk(self, state: GameState, taken: Path, choice: Choice, is_dropped: bool) -> None:
        """Walks the piece from the last of the squares `taken` on to a choice, or back to it."""
        route, walked = choice.route, max(0, len(taken) - 1)
        if len(route) == walked + 1:
            return
        transition = take_action(state, choice.action)
        if choice.is_step:
            transition = transition._replace(after=with_piece_on(state, choice.target))
        storyboard, hops = self._storyboard(transition), range(walked + 1, len(route))
        if is_dropped:
            clip, hops = storyboard.landing(), hops[-1:]
        elif choice.mark is Mark.BACK:
            clip = storyboard.walk((taken[-1], choice.target), 0)
        else:
            clip = storyboard.walk(route, walked)
        speed = self._context.settings.speed
        if self._commentary and speed is not Speed.INSTANT:
            clip = counted(clip, hops, self._commentary, speed)
        elif self._commentary and len(hops) == 1:
            self._commentary.count(hops[0])
        self._add([clip._replace(is_step=choice.is_step)])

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

    def _storyboard(self, transition: Transition) -> Storyboard:
        plan = plan_of(transition.before.board.rows)
        return Storyboard(plan, transition, self._context.settings.reduced_motion)

    def _add(self, clips: list[Clip]) -> None:
        if self._context.settings.speed is Speed.INSTANT:
            last_cues = [clip.cues[0][1] for clip in clips if clip.cues and not clip.is_needed]
            for sound in last_cues[-1:]:
                self._context.sounds.play(sound)
            clips = [clip for clip in clips if clip.is_needed]
        self._clips += clips
