"""One person's path of puzzles: a chapter's stones with their cat on the next, and the chapters."""

from enum import Enum, auto
from functools import partial
from random import getrandbits

from pygame import FRect

from minz_game.play.family.puzzle_progress import PuzzleProgress
from minz_game.play.game.thinker import Question, Thinker
from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.play.teaching.puzzles.generator import fresh_puzzle
from minz_game.play.teaching.puzzles.path import PuzzlePath, shipped_chapters
from minz_game.rules.puzzle import Puzzle
from minz_game.storage.formats.people import Person
from minz_game.ui.kit.common_buttons import sound_button
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, Reaction, To, ToMessage, ToPuzzle, ToUnwrap
from minz_game.ui.kit.moon import paint_moon
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import BareButton, Button, GoldButton
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around, between, columns
from minz_game.ui.paint.easing import arc, ease
from minz_game.ui.paint.painter import Painter
from minz_game.ui.scenery.things import Placed
from minz_game.ui.scenes.puzzles.landscapes import LANDSCAPES
from minz_game.ui.scenes.puzzles.path_layout import PathLayout, path_layout
from minz_game.ui.scenes.puzzles.path_pictures import (
    ChapterButton,
    Standing,
    Stone,
    paint_landscape,
    paint_parcel,
    things_beside,
)
from minz_game.words.chapters import TITLES
from minz_game.words.controls import Control
from minz_game.words.narration import puzzle_lines
from minz_game.words.narration.line import Line
from minz_game.words.narration.screen_lines import HOW_TO_START

ROUND = 68
HOP_SECONDS = 0.7


class PathPart(Enum):
    STONE = auto()
    CHAPTER = auto()


class PathScene(Scene):
    """Shows one chapter at a time. Its gold button always leads to something to solve."""

    def __init__(
        self, context: Context, person: Person, progress: PuzzleProgress, thinker: Thinker
    ) -> None:
        super().__init__(context)
        self._person, self._progress, self._thinker = person, progress, thinker
        progress.catch_up(person)
        self._fresh: Question[Puzzle] | None = None
        self.chapter = self._path.current
        self._stone = self._left = self._next_stone
        """The stone that the cat sits on or hops to, and the one that it has left."""
        self._hopped = HOP_SECONDS

    @property
    def first_focus(self) -> WidgetKey:
        return Control.UNWRAP if self._progress.parcel_for(self._person) else self._gold_control

    @property
    def is_moving(self) -> bool:
        return self._hopped < HOP_SECONDS or self._fresh is not None

    @property
    def is_narrated(self) -> bool:
        return self._person.small_child

    @property
    def greeting(self) -> tuple[Line, ...]:
        return (puzzle_lines.YOUR_PATH,)

    @property
    def lines(self) -> tuple[Line, ...]:
        if self.first_focus is Control.UNWRAP:
            return (puzzle_lines.PARCEL_EARNED,)
        if self._path.unsolved(self.chapter):
            return (HOW_TO_START,)
        return puzzle_lines.CHAPTER_DONE, puzzle_lines.GO_ON

    def update(self, seconds: float) -> Destination | None:
        self._hopped = min(self._hopped + seconds, HOP_SECONDS)
        if (stone := self._next_stone) != self._stone:
            self._left, self._stone, self._hopped = self._stone, stone, 0
            self.context.sounds.play("boing")
        fresh = self._fresh
        if fresh is None or not (fresh.answer or fresh.failure):
            return None
        self._fresh = None
        if fresh.answer:
            return ToPuzzle(fresh.answer, self._person)
        return ToMessage("icon-warning", self.translate("The computer could not make a puzzle."))

    def let_go(self) -> None:
        super().let_go()
        self._fresh = None

    def things(self) -> list[Placed]:
        return things_beside(self._layout, LANDSCAPES[self.chapter])

    def widgets(self) -> list[Widget]:
        area, path = self.context.area, self._path
        return [
            self.button(Control.HOME, FRect(16, 14, ROUND, ROUND), lambda: To.HOME),
            sound_button(self, FRect(area.right - 16 - ROUND, 14, ROUND, ROUND)),
            *self._stones(path),
            self._parcel(),
            *self._ways_on(path),
            *self._chapters(path),
        ]

    def paint_under(self, painter: Painter) -> None:
        area = self.context.area
        paint_landscape(painter, area, self._layout, self.chapter)
        self.paint_things(painter)
        paint_moon(painter, self.context, (area.right - 140, 50))

    def paint_over(self, painter: Painter) -> None:
        """Paints the cat, on its stone or hopping to it."""
        layout = self._layout
        part = 1 if self.context.settings.reduced_motion else self._hopped / HOP_SECONDS
        x, y = between(layout.stones[self._left], layout.stones[self._stone], ease(part))
        mood = "" if part == 1 and self._path.unsolved(self.chapter) else "-happy"
        feet = x, y + 6 - 60 * arc(part)
        width = layout.stone_width * 1.4
        painter.sprite(f"cat-{self._person.cat}{mood}", feet, width, anchor=(0.5, 1))

    @property
    def _path(self) -> PuzzlePath:
        solved = self._progress.solved_by(self._person)
        return PuzzlePath(shipped_chapters(), solved, self.context.settings.all_puzzles_open)

    @property
    def _layout(self) -> PathLayout:
        return path_layout(tuple(self.context.area), len(shipped_chapters()[self.chapter]))

    @property
    def _next_stone(self) -> int:
        """The cat sits on the first puzzle that is not solved, or else on the last."""
        puzzles = shipped_chapters()[self.chapter]
        return puzzles.index((self._path.unsolved(self.chapter) or [puzzles[-1]])[0])

    @property
    def _gold_control(self) -> Control:
        if self._path.unsolved(self.chapter):
            return Control.PLAY_PUZZLE
        return Control.GO_ON if self._path.onward_from(self.chapter) else Control.ANOTHER_PUZZLE

    def _stones(self, path: PuzzlePath) -> list[Widget]:
        layout, playable = self._layout, path.playable(self.chapter)
        stones: list[Widget] = []
        for index, puzzle in enumerate(path.chapters[self.chapter]):
            standing = _standing(puzzle in playable, path.is_solved(puzzle))
            react = partial(self._play, puzzle) if puzzle in playable else self._refuse
            has_cat, at = index == self._stone, layout.stones[index]
            looks = at, layout.stone_width, standing, self._person.cat, has_cat
            key, box = (PathPart.STONE, index + 1), layout.target(index, has_cat)
            stones.append(Stone(key, box, react, *looks, radius=30))
        return stones

    def _ways_on(self, path: PuzzlePath) -> list[Widget]:
        """Returns the gold button under the cat, and "another one" once that is offered."""
        layout, control = self._layout, self._gold_control
        x, y = layout.stones[self._stone]
        puzzle, onward = path.chapters[self.chapter][self._stone], path.onward_from(self.chapter)
        react: Reaction = partial(self._play, puzzle)
        if control is Control.GO_ON and onward:
            react = partial(self._show, onward)
        elif control is Control.ANOTHER_PUZZLE:
            react = self._ask_for_another
        gold = around((x, y + 42), 70)
        widgets: list[Widget] = [self._thinking(control, gold, react, GoldButton)]
        if path.offers_fresh_ones and control is not Control.ANOTHER_PUZZLE:
            box = around((self.context.area.centerx, 14 + ROUND / 2), ROUND)
            widgets.append(self._thinking(Control.ANOTHER_PUZZLE, box, self._ask_for_another))
        return widgets

    def _thinking(
        self, control: Control, box: FRect, react: Reaction, kind: type[Button] = Button
    ) -> Button:
        """Returns a button, which shows the robot while it waits for a fresh puzzle."""
        is_waiting = self._fresh is not None and control is Control.ANOTHER_PUZZLE
        return self.button(control, box, react, kind, picture="icon-computer-3" * is_waiting)

    def _parcel(self) -> Widget:
        box, parcel = (
            around(self._layout.at(1020, 200), 128, 140),
            self._progress.parcel_for(self._person),
        )
        if parcel:
            picture = partial(paint_parcel, None)
            return self.button(
                Control.UNWRAP, box, lambda: ToUnwrap(parcel), BareButton, picture=picture
            )
        picture = partial(paint_parcel, self._progress.toward_a_parcel(self._person))
        return BareButton(Control.UNWRAP, box, self._refuse, picture)

    def _chapters(self, path: PuzzlePath) -> list[Widget]:
        layout = self._layout
        row = around(layout.strip.center, layout.stage.w - 24, layout.strip.h)
        buttons: list[Widget] = []
        for chapter, cell in zip(path.chapters, columns(row, len(path.chapters)), strict=True):
            is_open = path.is_open(chapter)
            buttons.append(
                ChapterButton(
                    (PathPart.CHAPTER, chapter),
                    around(cell.center, min(104, cell.w - 22)),
                    partial(self._show, chapter) if is_open else self._refuse,
                    chapter,
                    _standing(is_open, not path.unsolved(chapter)),
                    chapter is self.chapter,
                    label=self.translate(TITLES[chapter]),
                    radius=22,
                )
            )
        return buttons

    def _show(self, chapter: Chapter) -> None:
        self.chapter = chapter
        self._stone = self._left = self._next_stone
        self._hopped, self._fresh = HOP_SECONDS, None
        self.interaction.focus = None

    def _play(self, puzzle: Puzzle) -> Destination:
        self.interaction.focus = None
        teaches = self.chapter if self._path.teaches(self.chapter, puzzle) else None
        return ToPuzzle(puzzle, self._person, teaches)

    def _ask_for_another(self) -> None:
        work = partial(fresh_puzzle, self.chapter, getrandbits(48))
        self._fresh = self._fresh or self._thinker.ask(work)

    def _refuse(self) -> None:
        self.context.sounds.play("nope")
        self.narrator.say(puzzle_lines.NOT_YET)
        self.attention.nudge()


def _standing(is_open: bool, is_solved: bool) -> Standing:
    if not is_open:
        return Standing.NOT_REACHED
    return Standing.SOLVED if is_solved else Standing.OPEN
