"""The game between its events and its pixels. It knows no window, so tests can drive it."""

import time
from pathlib import Path

import pygame
from pygame import FRect, Rect, Surface

from minz_game.play.family.household import Household
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To, ToGate, ToMessage, ToScene
from minz_game.ui.kit.inputs import Hover, Input, Key, Press
from minz_game.ui.kit.other_programs import SORRY
from minz_game.ui.paint.fade import Fade
from minz_game.ui.paint.painter import Painter, Supplies, print_stamps
from minz_game.ui.paint.palette import CREAM
from minz_game.ui.paint.screen import Screen
from minz_game.ui.shell.input_reader import InputReader
from minz_game.ui.shell.leaving import Leaving
from minz_game.ui.shell.opening import open_dropped, troubles_at_start
from minz_game.ui.shell.stack import SceneStack
from minz_game.ui.shell.unsaved_notice import paint_unsaved_notice
from minz_game.words.switches import Switch

PRELOAD_SECONDS = 0.005


class App:
    """Hands input to the open scene, lets its time pass, and draws it on a surface."""

    def __init__(self, context: Context, household: Household, first: ToScene = To.HOME) -> None:
        self.context = context
        self.household = household
        self.stack = SceneStack(context, household, first)
        self._leaving = Leaving(self.stack, household.autosaver)
        self.supplies = Supplies()
        self.now = 0.0
        self._screen = Screen()
        self._reader = InputReader(lambda: self.stack.top.is_dragging, self._let_go)
        self._is_stale = True
        self._is_new_scene = self._is_dimmed = self._is_preloaded = False
        self._arrived_by_click = False
        self._fade = Fade()
        self._was_unsaved = False
        self.is_behind = False
        """The last frame ran out of time, so the next should follow at once."""
        for message in troubles_at_start(household, context.words):
            self.go(message)

    @property
    def is_fading(self) -> bool:
        return self._fade.is_running

    @property
    def is_moving(self) -> bool:
        return self._is_stale or self.is_fading or not self.stack.top.is_at_rest

    @property
    def is_key_held(self) -> bool:
        return self._reader.keyboard.repeating is not None

    def typing_box(self, pixels_per_point: float) -> Rect | None:
        """Returns the box of the text field that has the focus, in the window's points."""
        if (box := self.stack.top.interaction.typing_box) is None:
            return None
        return Rect(FRect([side * self.context.scale / pixels_per_point for side in box]))

    def go(self, destination: Destination | None) -> None:
        if destination is not None:
            self.stack.top.interaction.stop_composing()
            self.stack.go(destination)
            self._leaving.check(self.context.words, self.now)
            self._is_stale = self._is_new_scene = True
            self._begin_anew()

    def resize(self, pixels: tuple[int, int]) -> None:
        self.context.fit(pixels)
        self.supplies.blocks.clear()
        self._screen.forget()
        self._begin_anew()
        self._is_stale = True

    def draw_again(self, surface: Surface) -> None:
        """Draws the whole of the last frame."""
        print_stamps(self._screen.shown, surface)

    def handle(self, event: pygame.Event, pixels_per_point: float = 1) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.go(To.QUIT)
        elif event.type == pygame.DROPFILE:
            if not self.context.bedtime.is_asleep:
                self.go(open_dropped(Path(event.file), self.household, self.context.words))
        elif event.type == SORRY:
            self.go(ToMessage("icon-warning", event.text))
        elif event.type == pygame.AUDIODEVICEREMOVED:
            self.context.sounds.lose_device()
        else:
            units_per_point, area = pixels_per_point / self.context.scale, self.context.area.size
            if done := self._reader.read(event, units_per_point, area, self.now):
                self._take(done)

    def repeat_key(self) -> None:
        """Presses a held key again, if that is due."""
        if key := self._reader.keyboard.repeat(self.now):
            self._take(key)

    def update(self, seconds: float) -> None:
        self.now += seconds
        self._fade.update(seconds)
        is_unsaved = self.household.autosaver.failed
        self._is_stale |= not self.stack.top.is_at_rest or is_unsaved != self._was_unsaved
        self._was_unsaved = is_unsaved
        # Only now, since an answer may bring the scene to rest before it has been drawn.
        self.household.thinker.collect()
        self.stack.narrate(seconds)
        self.go(self.stack.top.pass_time(seconds))

    def draw(self, surface: Surface, seconds: float | None = None) -> bool:
        """Returns whether the surface changed. Slow pictures wait for the next call."""
        if not self.is_moving:
            return False
        self._is_stale = self.is_behind = True
        is_leaving = self._is_new_scene and bool(self._screen.shown)
        if is_leaving and seconds is not None and not self._is_dimmed:
            self._dim_the_old(surface)
            return True
        deadline = None if seconds is None else time.perf_counter() + seconds
        stamps = self.supplies.complete(self._paint, self.context.scale, deadline)
        if stamps is None or (is_leaving and not self._fade.start_from(surface, deadline)):
            return False
        self._is_stale = self.is_behind = self._is_new_scene = self._is_dimmed = False
        stamps += self._fade.stamps()
        if not self._is_preloaded and seconds is not None and not self.is_fading:
            soon = time.perf_counter() + PRELOAD_SECONDS
            preloaded = self.supplies.complete(self.stack.top.preload, self.context.scale, soon)
            self._is_preloaded = preloaded is not None
        if self._is_preloaded or seconds is None:
            self.supplies.pictures.end_frame(surface.width * surface.height)
        return self._screen.show(stamps, surface)

    def sound(self) -> None:
        settings = self.context.settings
        self.context.sounds.flush(0 if settings.muted else settings.volume / 100, self.now)

    def fall_silent(self) -> None:
        self.context.narrator.hush()
        self.context.sounds.silence()

    def _take(self, done: Input) -> None:
        if isinstance(done, Key) and self.stack.top.interaction.is_composing:
            # On macOS, the keys that choose and confirm a word come here too, ahead of the word.
            return
        self._is_stale = True
        if isinstance(done, Key) and done.switches_full_screen:
            if not self.context.is_gate_shut:
                self._switch_full_screen()
            elif not self.stack.top.is_overlay:
                self.go(ToGate(self._switch_full_screen))
            return
        if isinstance(done, Key | Press | Hover):
            self.context.uses_keys = isinstance(done, Key)
        # The rest of a double click must not land on the scene that its first half opened.
        if not (isinstance(done, Press) and done.is_repeat and self._arrived_by_click):
            destination = self.stack.handle(done)
            if isinstance(done, Press):
                self._arrived_by_click = destination is not None
            self.go(destination)

    def _switch_full_screen(self) -> None:
        self.context.change(Switch.FULL_SCREEN.flipped(self.context.settings))

    def _let_go(self) -> None:
        self.stack.top.let_go()
        self._is_stale = True

    def _begin_anew(self) -> None:
        """Makes ready for another scene or size, which needs other pictures."""
        self._is_preloaded = False
        self._fade.stop()
        self.supplies.pictures.begin_scene()

    def _paint(self, painter: Painter) -> None:
        self.supplies.outfits = frozenset(self.household.dressing_room.outfits.items())
        self.stack.paint(painter)
        if self._was_unsaved:
            paint_unsaved_notice(painter, self.context)

    def _dim_the_old(self, surface: Surface) -> None:
        """Pales the old scene, so that a click is answered before the new one is drawn."""
        self._is_dimmed = True
        painter = Painter(self.supplies, self.context.scale)
        self.supplies.pictures.begin(None)
        painter.card(self.context.area, CREAM, 0, 0, alpha=0.15)
        self._screen.cover(painter.stamps, surface)
