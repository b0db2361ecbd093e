"""Looking back over a game, for grown-ups: every turn, the chances, and the better moves."""

from collections.abc import Callable
from functools import partial

from minz_game.play.game.session import Session
from minz_game.play.teaching.reviewer import Reviewer
from minz_game.rules.actions import Action
from minz_game.storage.formats.saved_game import SavedGame
from minz_game.ui.board.marks import Marks
from minz_game.ui.board.view import BoardView
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import About, Destination, To, ToPlay
from minz_game.ui.kit.inputs import Input, Wheel
from minz_game.ui.kit.page import paint_backdrop
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.widget import Part, Widget, WidgetKey
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.scenes.review.coordinates import inside_margin, paint_coordinates
from minz_game.ui.scenes.review.graph import Graph
from minz_game.ui.scenes.review.layout import ReviewLayout, review_layout
from minz_game.ui.scenes.review.turn_card import paint_turn_card
from minz_game.ui.scenes.review.turn_list import turn_rows
from minz_game.ui.scenes.review.turn_marks import paint_played, position_for, turn_marks
from minz_game.ui.table.dog_props import paint_dog_props
from minz_game.ui.table.motion.animator import Animator
from minz_game.words.controls import Control

TURN_PAUSE = 0.4
PlayOn = Callable[[SavedGame, tuple[Action, ...]], Session]


class ReviewScene(Scene):
    """The room at one turn, beside that turn's card or the list of turns, and the graph."""

    keeps_gate_open = True

    def __init__(
        self, context: Context, reviewer: Reviewer, play_on: PlayOn, plays_through: bool
    ) -> None:
        super().__init__(context)
        self.reviewer = reviewer
        self._play_on = play_on
        self.number = 0
        """The turn that is shown. One past the last is the end of the game."""
        self._is_playing = plays_through and bool(reviewer.turns)
        self._shows_list = False
        self._animator = Animator(context)
        self._shown_for = 0.0

    @property
    def first_focus(self) -> WidgetKey | None:
        return Part.GRAPH

    @property
    def paw_key(self) -> WidgetKey | None:
        return None

    @property
    def is_moving(self) -> bool:
        return self._is_playing or not self.reviewer.is_complete

    def update(self, seconds: float) -> None:
        self.reviewer.update()
        self._animator.update(seconds)
        if not self._is_playing or self._animator.is_playing:
            return
        if self._shown_for >= TURN_PAUSE:
            self.number, self._shown_for = self.number + 1, 0
            self._is_playing = self.number < len(self.reviewer.turns)
            return
        self._shown_for += seconds
        if self._shown_for >= TURN_PAUSE:
            for transition in self.reviewer.transitions(self.number):
                self._animator.play(transition)

    def handle(self, event: Input) -> Destination | None:
        if isinstance(event, Wheel):
            self._jump(self.number + event.direction)
            return None
        return super().handle(event)

    def widgets(self) -> list[Widget]:
        reviewer, layout, number = self.reviewer, self._layout, self.number
        last = max(1, len(reviewer.turns))
        may_retry = number in reviewer.weak_turns and not self._is_playing
        return [
            Graph(
                Part.GRAPH,
                layout.graph,
                self._play_or_pause,
                number,
                last,
                self._jump,
                reviewer=reviewer,
            ),
            *(turn_rows(layout.turn, reviewer, number, self._jump) if self._shows_list else ()),
            *self._buttons(),
            self.button(Control.TURN_LIST, layout.turn_list, self._swap_list, on=self._shows_list),
            self.button(Control.RETRY, layout.retry, self._retry, CardButton, enabled=may_retry),
            self.link(Control.GRADES, layout.grades, CardButton, about=reviewer),
        ]

    def paint_under(self, painter: Painter) -> None:
        paint_backdrop(painter, self.context.area)
        layout, reviewer = self._layout, self.reviewer
        view = BoardView(reviewer.game.setup.board, inside_margin(layout.room), painter.scale)
        paint_coordinates(painter, view)
        self._paint_room(painter, view)
        if self._shows_list:
            painter.card(layout.turn)
        else:
            paint_turn_card(painter, layout.turn, reviewer, self.number, self.context.words)

    def _paint_room(self, painter: Painter, view: BoardView) -> None:
        reviewer, number = self.reviewer, self.number
        if still := self._animator.still:
            marks = Marks(routes=[still.walked] if still.walked else [])
            view.paint(painter, still.state, marks, still.cast)
            paint_dog_props(view.painter(painter), still)
        elif number == len(reviewer.turns) or self._is_playing:
            view.paint(painter, reviewer.state_before(number))
        elif number in reviewer.weak_turns:
            played = reviewer.transitions(number)
            better = reviewer.transitions(number, reviewer.verdicts[number].better)
            view.paint(painter, position_for(better), turn_marks(better, instead_of=played))
            paint_played(view.painter(painter), view.plan, played, better)
        else:
            played = reviewer.transitions(number)
            view.paint(painter, position_for(played), turn_marks(played))

    @property
    def _layout(self) -> ReviewLayout:
        return review_layout(self.context.area)

    def _buttons(self) -> list[Widget]:
        reviewer, number, jump = self.reviewer, self.number, self._jump
        last = len(reviewer.turns)
        points, weak = reviewer.turning_points, reviewer.weak_turns
        may_branch = not reviewer.state_before(number).outcome
        at = [boxes.around(box.center, 60) for box in boxes.columns(self._layout.buttons, 9)]
        replay = "icon-pause" if self._is_playing else "icon-play"
        return [
            self.button(Control.BACK, at[0], lambda: To.BACK, picture="icon-no"),
            self.button(Control.FIRST, at[1], partial(jump, 0), enabled=number > 0),
            self.button(Control.PREVIOUS, at[2], partial(jump, number - 1), enabled=number > 0),
            self.button(
                Control.REPLAY, at[3], self._play_or_pause, picture=replay, enabled=number < last
            ),
            self.button(Control.NEXT, at[4], partial(jump, number + 1), enabled=number < last),
            self.button(Control.LAST, at[5], partial(jump, last), enabled=number < last),
            self.button(Control.POINT, at[6], partial(self._skip, points), enabled=bool(points)),
            self.button(Control.WEAK_TURN, at[7], partial(self._skip, weak), enabled=bool(weak)),
            self.button(Control.BRANCH, at[8], self._branch, enabled=may_branch),
        ]

    def _skip(self, turns: list[int]) -> None:
        """Goes to the next of these turns, or after the last of them to the first."""
        self._jump(next((each for each in turns if each > self.number), turns[0]))

    def _jump(self, number: int) -> None:
        self.number = min(max(number, 0), len(self.reviewer.turns))
        self._is_playing, self._shown_for = False, 0
        self._animator.stop()

    def _play_or_pause(self) -> None:
        was_playing = self._is_playing
        self._jump(self.number)
        self._is_playing = not was_playing and self.number < len(self.reviewer.turns)

    def _swap_list(self) -> None:
        self._shows_list = not self._shows_list

    def _retry(self) -> Destination:
        return About(Control.RETRY, self.reviewer.retry(self.number))

    def _branch(self) -> Destination:
        reviewer = self.reviewer
        return ToPlay(self._play_on(reviewer.game, reviewer.actions_before(self.number)))
