"""The game between its events and its pixels. It knows no window, so tests can drive it."""

from pathlib import Path

import pygame
from pygame import Surface

from minz_game.storage.problems import FileError
from minz_game.ui.context import Context
from minz_game.ui.destinations import Destination, To, ToScene
from minz_game.ui.inputs import Hover, InputReader, Key, Press
from minz_game.ui.opening import open_dropped, trouble, troubles_at_start
from minz_game.ui.paint.painter import Painter, Stamp, Studio, press
from minz_game.ui.paint.pictures import OutOfTimeError
from minz_game.ui.paint.screen import Screen
from minz_game.ui.stack import SceneStack
from minz_game.ui.unsaved_notice import paint_unsaved_notice

FADE_SECONDS = 0.18
# Pictures that are out of use are kept until all together could fill this many windows.
WINDOWS_OF_PICTURES = 2


class App:
    def __init__(self, context: Context, first: ToScene = To.START) -> None:
        self.context = context
        self.stack = SceneStack(context, first)
        self.studio = Studio()
        self.now = 0.0
        self._screen = Screen()
        self._reader = InputReader()
        self._is_stale = True
        self._is_new_scene = False
        self._arrived_by_click = False
        self._old_picture: Surface | None = None
        self._fade = 0.0
        self._was_unsaved = False
        self.is_behind = False
        """The last frame ran out of time, so the next should follow at once."""
        for message in troubles_at_start(context):
            self.go(message)

    @property
    def is_fading(self) -> bool:
        return self._old_picture is not None

    @property
    def is_moving(self) -> bool:
        return self._is_stale or self.is_fading or not self.stack.top.is_at_rest

    def go(self, destination: Destination | None) -> None:
        if destination is not None:
            self.stack.go(destination)
            self._is_stale = self._is_new_scene = True

    def resize(self, pixels: tuple[int, int]) -> None:
        self.context.fit(pixels)
        self.studio.blocks.clear()
        self._old_picture = None
        self._screen.forget()
        self._is_stale = True

    def draw_again(self, surface: Surface) -> None:
        """The whole of the last frame."""
        press(self._screen.shown, surface)

    def handle(self, event: pygame.Event, pixels_per_point: float = 1) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.go(To.QUIT)
        elif event.type == pygame.DROPFILE:
            self._drop(Path(event.file))
        elif done := self._reader.read(event, pixels_per_point / self.context.scale, self.now):
            self._is_stale = True
            if isinstance(done, Key | Press | Hover):
                self.context.uses_keys = isinstance(done, Key)
            if isinstance(done, Key) and done.code == pygame.K_F11:
                self.context.change(full_screen=not self.context.settings.full_screen)
            # The rest of a double click must not land on the scene that its first half opened.
            elif not (isinstance(done, Press) and done.is_repeat and self._arrived_by_click):
                destination = self.stack.top.handle(done)
                if isinstance(done, Press):
                    self._arrived_by_click = destination is not None
                self.go(destination)

    def update(self, seconds: float) -> None:
        self.now += seconds
        self._fade -= seconds / FADE_SECONDS
        self.context.thinker.collect()
        is_unsaved = self.context.autosaver.failed
        self._is_stale |= not self.stack.top.is_at_rest or is_unsaved != self._was_unsaved
        self._was_unsaved = is_unsaved
        self.go(self.stack.top.pass_time(seconds))

    def draw(self, surface: Surface, seconds: float | None = None) -> bool:
        """Whether the surface changed. New pictures that take too long wait for the next call."""
        if not self.is_moving:
            return False
        painter = Painter(self.studio, self.context.scale)
        self.studio.pictures.begin_frame(seconds)
        try:
            self.stack.paint(painter)
            if self._was_unsaved:
                paint_unsaved_notice(painter, self.context)
        except OutOfTimeError:
            self._is_stale = self.is_behind = True
            return False
        self.studio.pictures.end_frame(WINDOWS_OF_PICTURES * surface.width * surface.height)
        self._fade_out_the_old(painter, surface)
        self._is_stale = self.is_behind = False
        return self._screen.show(painter.stamps, surface)

    def sound(self) -> None:
        settings = self.context.settings
        self.context.sounds.flush(0 if settings.muted else settings.volume / 100, self.now)

    def _fade_out_the_old(self, painter: Painter, surface: Surface) -> None:
        if self._is_new_scene and self._screen.shown:
            self._old_picture, self._fade = surface.copy(), 0.85
        self._is_new_scene = False
        if self._fade <= 0:
            self._old_picture = None
        if self._old_picture is not None:
            painter.stamps.append(Stamp(self._old_picture, 0, 0, round(255 * self._fade)))

    def _drop(self, path: Path) -> None:
        try:
            self.go(open_dropped(path, self.context))
        except FileError as error:
            self.go(trouble(error, self.context))
