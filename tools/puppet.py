"""Drives the real game with pygame's events and no window, for tests, pictures and benchmarks."""

import os
from dataclasses import replace
from enum import Enum
from pathlib import Path
from typing import Any

import pygame

from minz_game.play.family.household import Household
from minz_game.play.family.preferences import Flags
from minz_game.play.game.thinker import Thinker
from minz_game.presentation.languages import Language
from minz_game.presentation.speeds import Speed
from minz_game.rules.house_rules import HouseRule
from minz_game.rules.setup import Cat
from minz_game.storage.disk.folders import folders_in
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import To
from minz_game.ui.kit.inputs import DOUBLE_CLICK_SECONDS
from minz_game.ui.kit.widgets.widget import Part, Widget, WidgetKey
from minz_game.ui.paint.painter import Point
from minz_game.ui.shell.app import App
from minz_game.ui.shell.opening import first_screen
from minz_game.words.narration.line import Line
from minz_game.words.narration.narrator import Speech

FRAME = 1 / 30


def name_of(key: WidgetKey | None) -> str:
    """A widget's key as tests write it: `undo`, `e4`, `delete 0`, `minz person`, `short game`."""
    match key:
        case HouseRule(rule):
            return rule.replace("_", " ")
        case (Part.PLACE, place):
            return place
        case (what, Cat() as cat):
            return f"{cat} {name_of(what)}"
        case (what, which):
            return f"{name_of(what)} {name_of(which)}"
        case Enum():
            return key.name.lower().replace("_", " ")
    return "" if key is None else str(key)


class Puppet:
    def __init__(
        self,
        family_folder: Path,
        size: tuple[int, int] = (1280, 720),
        seed: int | None = 1,
        thinker: Thinker | None = None,
        language: Language | None = None,
        speed: Speed | None = None,
        as_launched: bool = False,
        **settings: Any,
    ) -> None:
        """It opens on the home screen, or `as_launched`: an empty home is then a first start."""
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        flags = Flags(seed, language=language, speed=speed)
        self.household = Household(folders_in(family_folder), thinker or Thinker(), flags)
        self.shown_folders: list[Path] = []
        self.file_dialogs = 0
        self.context = Context(self.household.preferences, Language.ENGLISH)
        programs = self.context.other_programs
        programs.show_folder = lambda folder, _: self.shown_folders.append(folder)
        programs.ask_for_file = self._count_file_dialog
        first = first_screen(self.household) if as_launched else To.HOME
        if settings:
            self.change(**settings)
        self.said: list[Line] = []
        """The lines that the narrator has begun."""
        self._speak, self.context.sounds.speak = self.context.sounds.speak, self._note_speech
        self.app = App(self.context, self.household, first)
        self._pointed_at = ""
        self.resize(size)

    def __enter__(self) -> "Puppet":
        return self

    def __exit__(self, *_: object) -> None:
        self.household.close()
        self.context.sounds.close()

    @property
    def scene(self) -> Any:
        return self.app.stack.top

    @property
    def scene_name(self) -> str:
        return type(self.scene).__module__.split(".")[3]

    @property
    def widgets(self) -> dict[str, Widget]:
        return {name_of(widget.key): widget for widget in self.scene.widgets()}

    @property
    def first_focus(self) -> str:
        return name_of(self.scene.first_focus)

    @property
    def focus(self) -> str:
        return name_of(self.scene.interaction.focus)

    @property
    def paw_key(self) -> str:
        return name_of(self.scene.paw_key)

    def change(self, **settings: Any) -> None:
        self.context.change(replace(self.context.settings, **settings))

    def resize(self, size: tuple[int, int]) -> None:
        self.surface = pygame.Surface(size, 0, 32)
        self.app.resize(size)
        if self._pointed_at in self.widgets:
            self.point_at(self._pointed_at)

    def tick(self, seconds: float = FRAME) -> None:
        # Waiting for the disk makes a run the same on every machine.
        self.household.autosaver.flush()
        self.app.update(seconds)
        self.household.autosaver.flush()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self.tick()

    def listen(self) -> list[Line]:
        """Waits until the narrator is silent, and gives all that is in `said`."""
        self.tick()
        for _ in range(10_000):
            if not self.context.narrator.is_speaking:
                return self.said
            self.tick(0.1)
        raise AssertionError("the narrator never stops")

    def _count_file_dialog(self, _: object) -> None:
        self.file_dialogs += 1

    def _note_speech(self, speech: Speech) -> None:
        self.said.append(speech.line)
        self._speak(speech)

    def picture(self) -> pygame.Surface:
        """The screen, once a change of scene has faded."""
        self.app.draw(self.surface)
        while self.app.is_fading:
            self.app.update(FRAME)
            self.app.draw(self.surface)
        return self.surface

    def mouse(self, kind: int, at: Point) -> None:
        pixel = round(at[0] * self.context.scale), round(at[1] * self.context.scale)
        self.app.handle(pygame.Event(kind, pos=pixel, button=pygame.BUTTON_LEFT))

    def point_at(self, target: str | Point) -> Point:
        self._pointed_at = target if isinstance(target, str) else ""
        at = self.widgets[target].rect.center if isinstance(target, str) else target
        self.mouse(pygame.MOUSEMOTION, at)
        return at

    def click(self, target: str | Point, *, at_once: bool = False) -> None:
        """Clicks a widget by its key, or a point. `at_once` is the second of a double click."""
        if not at_once:
            self.app.now += DOUBLE_CLICK_SECONDS * 2
        at = self.point_at(target)
        self._pointed_at = ""
        self.mouse(pygame.MOUSEBUTTONDOWN, at)
        self.mouse(pygame.MOUSEBUTTONUP, at)
        self.tick()

    def tab_to(self, name: str) -> None:
        """Presses Tab until this widget has the focus."""
        for _ in self.widgets:
            if self.focus != name:
                self.press(pygame.K_TAB)
        if self.focus != name:
            raise AssertionError(f"Tab never reaches {name}")

    def drag(self, start: Point, *through: Point) -> None:
        self.app.now += DOUBLE_CLICK_SECONDS * 2
        self.mouse(pygame.MOUSEBUTTONDOWN, self.point_at(start))
        for at in through:
            self.point_at(at)
        self.mouse(pygame.MOUSEBUTTONUP, through[-1])
        self.tick()

    def finger(self, kind: int, finger: int, at: Point) -> None:
        x, y = at[0] / self.context.area.w, at[1] / self.context.area.h
        self.app.handle(pygame.Event(kind, touch_id=1, finger_id=finger, x=x, y=y))

    def wheel(self, steps: int) -> None:
        """Turns the wheel notch by notch. Positive goes on."""
        for _ in range(abs(steps)):
            self.app.now += 0.2
            self.app.handle(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1 if steps > 0 else 1))
        self.tick()

    def key_down(self, key: int, mod: int = 0) -> None:
        self.app.handle(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))

    def key_up(self, key: int, mod: int = 0) -> None:
        self.app.handle(pygame.Event(pygame.KEYUP, key=key, mod=mod))

    def press(self, key: int, mod: int = 0) -> None:
        self.key_down(key, mod)
        self.key_up(key, mod)
        self.tick()

    def type(self, text: str) -> None:
        self.app.handle(pygame.Event(pygame.TEXTINPUT, text=text))

    def drop(self, path: Path) -> None:
        self.app.handle(pygame.Event(pygame.DROPFILE, file=str(path)))
        self.tick()

    def wait_for_prompt(self) -> bool:
        """Lets computers and animations run. False if the game ends first."""
        for _ in range(100_000):
            if self.scene_name != "play":
                return False
            if self.scene.table.prompt is not None:
                return True
            self.tick(0.25)
        raise AssertionError("the game is stuck")

    def play_to_the_end(self) -> int:
        """Clicks what the paw would point at. The number of clicks."""
        clicks = 0
        while self.wait_for_prompt():
            self.click(self.first_focus)
            clicks += 1
        self.wait(1)
        return clicks
