"""One puzzle on the table of Together, with its rolls in a row above the room."""

from collections.abc import Callable

from pygame import FRect

from minz_game.play.family.puzzle_progress import PuzzleProgress
from minz_game.play.game.prompt import Mark
from minz_game.play.game.thinker import Thinker
from minz_game.play.teaching.puzzles.attempt import Attempt
from minz_game.rules.outcome import Ending
from minz_game.ui.kit.common_buttons import sound_button
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To, ToPuzzle, ToUnwrap
from minz_game.ui.kit.inputs import Input, Key
from minz_game.ui.kit.moon import paint_moon
from minz_game.ui.kit.page import paint_backdrop
from minz_game.ui.kit.widgets.button import GoldButton
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.scenes.puzzles.helping import Helping
from minz_game.ui.scenes.puzzles.portrait import CHEER_SECONDS, paint_portrait
from minz_game.ui.scenes.puzzles.rolls_row import paint_rolls
from minz_game.ui.table.advice import paint_note
from minz_game.ui.table.layout import BUTTON, MARGIN, TALLEST, Layout, layout_for
from minz_game.ui.table.preloading import preload
from minz_game.ui.table.table import Table
from minz_game.ui.table.table_scene import TableScene
from minz_game.words.controls import Control
from minz_game.words.narration import puzzle_lines
from minz_game.words.narration.line import Line

ROW_HEIGHT = 104
GOLD_BUTTON = 168, 96


class PuzzleScene(TableScene):
    """Plays one puzzle until it is solved. A failed try plays out, and one click starts again."""

    def __init__(
        self, context: Context, chosen: ToPuzzle, progress: PuzzleProgress, thinker: Thinker
    ) -> None:
        super().__init__(context)
        self._person, self._progress = chosen.person, progress
        self._is_recorded = not chosen.is_from_a_file
        self._lesson = chosen.teaches and puzzle_lines.LESSONS[chosen.teaches]
        self.attempt = Attempt(chosen.puzzle, chosen.person.seat, thinker, bool(chosen.teaches))
        self.table = Table(self, self.attempt, self._layout)
        self.table.paint_dice, self.table.warns, self.table.shows_reach = paint_rolls, True, False
        self.table.commentary.what_to_do = puzzle_lines.what_to_do
        self._helping = Helping(self, self.attempt)
        self._cheered: float | None = None
        """For how many seconds the solved puzzle has been cheered."""

    @property
    def first_focus(self) -> WidgetKey | None:
        if self.table.is_over:
            return self._way_on[0]
        return self._helping.key or self.table.first_focus

    @property
    def paw_key(self) -> WidgetKey | None:
        """What the paw shows a small child: the last fish, or else the bulb, but no answer."""
        attempt, table = self.attempt, self.table
        if table.is_over:
            return self.first_focus
        if attempt.awaits_hint or table.is_holding or not table.prompt:
            return None
        if self._helping.key or not (self._person.small_child or self.narrator.is_on):
            return self._helping.key
        return table.paw_key if self._can_eat_the_last_fish else Control.HINT

    @property
    def is_moving(self) -> bool:
        if self.table.is_over:
            return self._cheered is not None and self._cheered < CHEER_SECONDS
        return self.table.is_moving or self.attempt.awaits_hint

    @property
    def is_narrated(self) -> bool:
        return self._person.small_child or self._lesson is not None

    @property
    def greeting(self) -> tuple[Line, ...]:
        is_one_fish = self.attempt.puzzle.fish == 1
        goal = puzzle_lines.GET_THE_FISH if is_one_fish else puzzle_lines.EMPTY_THE_BOWL
        return (self._lesson or goal,)

    @property
    def lines(self) -> tuple[Line, ...]:
        outcome = self.attempt.state.outcome
        if not (outcome and self.table.is_over):
            return ()
        if outcome.winners:
            has_parcel = self._way_on[0] is Control.UNWRAP
            onward = puzzle_lines.PARCEL_EARNED if has_parcel else puzzle_lines.GO_ON
            return puzzle_lines.SOLVED, onward
        is_caught = outcome.ending is Ending.CAUGHT
        why = puzzle_lines.CAUGHT if is_caught else puzzle_lines.OUT_OF_ROLLS
        return why, puzzle_lines.TRY_AGAIN

    def update(self, seconds: float) -> Destination | None:
        was_solved = bool(self.attempt.state.winners)
        self.table.update(seconds)
        self._helping.update()
        if self.attempt.state.winners and not was_solved:
            self._record()
        if self.attempt.state.winners and self.table.is_over:
            self._cheer(seconds)
        return None

    def handle(self, event: Input) -> Destination | None:
        if isinstance(event, Key) and event.is_undo:
            if self._can_undo:
                self._undo()
            return None
        return super().handle(event)

    def miss(self, at: Point) -> None:
        if self.table.is_over:
            self.attention.nudge()
        super().miss(at)

    def escape(self) -> Destination:
        return To.HOME if self.context.bedtime.is_asleep else To.BACK

    def widgets(self) -> list[Widget]:
        layout = self._layout()
        undo, hint, sound, door = layout.buttons
        back = around((layout.cards[0].x + BUTTON / 2, layout.mover.centery + 4), BUTTON)
        book = around((layout.food.right - BUTTON / 2, back.centery), BUTTON)
        widgets = [
            self.button(Control.BACK, back, self.escape),
            self.link(Control.RULES, book, about=self.attempt.state.setup),
            *self.table.widgets(),
            self.button(Control.UNDO, undo, self._undo, enabled=self._can_undo),
            self._helping.button(hint),
            sound_button(self, sound),
            self.link(Control.DOOR, door),
        ]
        if self.table.is_over:
            control, react = self._way_on
            box = around((self._side.centerx, self._side.bottom - GOLD_BUTTON[1] / 2), *GOLD_BUTTON)
            widgets.append(self.button(control, box, react, GoldButton))
        return widgets

    def paint_under(self, painter: Painter) -> None:
        layout, table = self._layout(), self.table
        paint_backdrop(painter, self.context.area)
        table.paint(painter, self.pointed_at, self._helping.mark)
        cheered = self._cheered
        if cheered is not None and self.context.settings.reduced_motion:
            cheered = CHEER_SECONDS
        box = FRect(self._side.topleft, (self._side.w, self._side.h - GOLD_BUTTON[1]))
        paint_portrait(painter, box if table.is_over else self._side, self._person.cat, cheered)
        if note := self._note:
            paint_note(painter, layout, note[0], note[1].written(self.context.words))
        paint_moon(painter, self.context, layout.moon.center, layout.moon.w)

    def preload(self, painter: Painter) -> None:
        preload(painter, self._layout(), self.table.view, self.attempt.state)

    @property
    def _note(self) -> tuple[str, Line] | None:
        """The picture and the sentence that are written above the room, if any."""
        if self.lines:
            return "fish" if self.attempt.state.winners else "face-dog", self.lines[0]
        if line := self._helping.line or self._lesson:
            return Control.HINT.picture, line
        return None

    @property
    def _way_on(self) -> tuple[Control, Callable[[], Destination | None]]:
        """The gold button once a try has ended, and what it does."""
        if not self.attempt.state.winners:
            return Control.RETRY, self._start_over
        if self._is_recorded and (parcel := self._progress.parcel_for(self._person)):
            return Control.UNWRAP, lambda: ToUnwrap(parcel)
        return Control.SAY_GOODBYE if self.context.bedtime.is_asleep else Control.GO_ON, self.escape

    @property
    def _can_eat_the_last_fish(self) -> bool:
        prompt = self.table.prompt
        is_last = self.attempt.state.rolls_made == len(self.attempt.puzzle.rolls)
        return (
            is_last and self.attempt.state.food == 1 and bool(prompt and prompt.marked(Mark.FISH))
        )

    @property
    def _can_undo(self) -> bool:
        is_walking = self.table.walking.has_begun and not self.attempt.state.outcome
        return self.attempt.can_undo or is_walking

    @property
    def _side(self) -> FRect:
        """Where a game has its dice. Here the cat thinks, and the gold button comes."""
        layout = self._layout()
        top = layout.food.bottom + 6
        return FRect(layout.food.x, top, layout.food.w, layout.buttons[0].top - 18 - top)

    def _layout(self) -> Layout:
        area = self.context.area
        stage = around(area.center, area.w, min(area.h, TALLEST))
        below = FRect(stage.x, stage.y + ROW_HEIGHT + 4, stage.w, stage.h - ROW_HEIGHT - 4)
        layout = layout_for(below, self.attempt.state.setup, cards_beside=True)
        left, right = layout.cards[0].left + BUTTON + 16, layout.food.right - BUTTON - 10
        row = FRect(left, stage.y + MARGIN / 2, right - left, ROW_HEIGHT)
        food = FRect(layout.mover.topleft, (layout.mover.w, 140))
        return layout._replace(mover=row, food=food)

    def _record(self) -> None:
        """Stores the solved puzzle before it is cheered, so that leaving early loses nothing."""
        if self._is_recorded:
            self._progress.record(self._person, self.attempt.puzzle)
        self.context.bedtime.game_has_ended()

    def _cheer(self, seconds: float) -> None:
        if self._cheered is None:
            self.context.sounds.play("fanfare")
        self._cheered = (self._cheered or 0) + seconds

    def _undo(self) -> None:
        # The bulb sends the player back a whole move, however many steps are counted.
        if self._helping.key is Control.UNDO or not self.table.step_back():
            if self.attempt.can_undo:
                self.attempt.undo()
            self.table.jump()

    def _start_over(self) -> None:
        self.attempt.start_over()
        self.interaction.focus = None
        self.table.jump()
