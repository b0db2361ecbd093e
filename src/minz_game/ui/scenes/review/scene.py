"""Looking back over a game, for grown-ups: every turn, the chances, and the better moves."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from minz_game.play.prompt import Mark
from minz_game.play.reviewer import Reviewer
from minz_game.play.session import Session
from minz_game.rules.actions import Action
from minz_game.rules.state import GameState, Phase
from minz_game.storage.saved_game import SavedGame
from minz_game.ui.board.marks import Marks
from minz_game.ui.board.view import BoardView
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To, ToPlay
from minz_game.ui.kit.page import paint_backdrop
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.picker import Option, picker
from minz_game.ui.kit.widgets.widget import Part, Widget, WidgetKey
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import colour_of
from minz_game.ui.scenes.review.graph import Graph
from minz_game.ui.scenes.review.layout import ReviewLayout, review_layout
from minz_game.ui.scenes.review.summary import paint_summary
from minz_game.ui.scenes.review.turn_card import paint_turn_card
from minz_game.ui.scenes.review.turn_marks import turn_marks
from minz_game.ui.table.motion.animator import Animator
from minz_game.words.catalogue import name_of
from minz_game.words.controls import Control

TURN_PAUSE = 0.4
PlayOn = Callable[[SavedGame, tuple[Action, ...]], Session]


class ReviewScene(Scene):
    keeps_gate_open = True

    def __init__(self, context: Context, reviewer: Reviewer, play_on: PlayOn) -> None:
        super().__init__(context)
        self.reviewer = reviewer
        self._play_on = play_on
        self.number = 0
        """The turn that is shown. One past the last is the end of the game."""
        self._player = 0
        self._is_playing = False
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
            for step in self.reviewer.steps(self.number):
                self._animator.play(step)

    def widgets(self) -> list[Widget]:
        reviewer, graph, summary = self.reviewer, self._layout.graph, self._layout.summary
        seats, last = reviewer.game.setup.seats, max(1, len(reviewer.turns))
        options = [
            Option(
                (Part.PLAYER, seat.cat),
                f"face-{seat.cat}",
                name_of(seat),
                player == self._player,
                partial(self._choose_player, player),
            )
            for player, seat in enumerate(seats)
        ]
        tabs = boxes.around((summary.centerx, summary.y + 40), len(seats) * 64, 60)
        return [
            *picker(tabs, options, colour_of(seats[self._player].cat)),
            Graph(
                Part.GRAPH, graph, self._toggle, self.number, last, self._jump, reviewer=reviewer
            ),
            *self._buttons(),
        ]

    def paint_under(self, painter: Painter) -> None:
        paint_backdrop(painter, self.context.area)
        layout = self._layout
        reviewer, still = self.reviewer, self._animator.still
        view = BoardView(reviewer.game.setup.board, layout.room, painter.scale)
        if still:
            marks = Marks(routes=[still.walked] if still.walked else [])
            view.paint(painter, still.state, marks, still.cast)
        else:
            view.paint(painter, self._position, self.marks)
        paint_turn_card(painter, layout.turn, reviewer, self.number, self.context.words)
        paint_summary(painter, layout.summary, reviewer, self._player, self.context.words)

    @property
    def _position(self) -> GameState:
        """Before the turn, but with the bowl where the turn puts it: the dog's route minds that."""
        state = self.reviewer.state_before(self.number)
        moves = [choice for choice in self.marks.choices if choice.mark is Mark.BOWL]
        return state._replace(bowl=moves[0].target) if moves else state

    @property
    def marks(self) -> Marks:
        """The played turn; after a weak one, the better turn, with the played one faint."""
        if self.number == len(self.reviewer.turns) or self._is_playing:
            return Marks()
        played = turn_marks(self.reviewer.steps(self.number))
        verdict = self.reviewer.verdict(self.number)
        if not (verdict and verdict.better):
            return played
        better = turn_marks(self.reviewer.steps(self.number, verdict.better), "icon-hint")
        return replace(better, trails=played.routes)

    @property
    def _layout(self) -> ReviewLayout:
        return review_layout(self.context.area)

    def _buttons(self) -> list[Widget]:
        reviewer, number, jump = self.reviewer, self.number, self._jump
        last = len(reviewer.turns)
        points = reviewer.turning_points
        point = next((each for each in points if each > number), points[0] if points else 0)
        may_branch = reviewer.state_before(number).phase is not Phase.OVER
        at = [boxes.around(box.center, 60) for box in boxes.columns(self._layout.buttons, 8)]
        replay = "icon-pause" if self._is_playing else "icon-play"
        return [
            self.button(Control.BACK, at[0], lambda: To.BACK, picture="icon-no"),
            self.button(Control.FIRST, at[1], partial(jump, 0), enabled=number > 0),
            self.button(Control.PREVIOUS, at[2], partial(jump, number - 1), enabled=number > 0),
            self.button(Control.REPLAY, at[3], self._toggle, picture=replay, enabled=number < last),
            self.button(Control.NEXT, at[4], partial(jump, number + 1), enabled=number < last),
            self.button(Control.LAST, at[5], partial(jump, last), enabled=number < last),
            self.button(Control.POINT, at[6], partial(jump, point), enabled=bool(points)),
            self.button(Control.BRANCH, at[7], self._branch, enabled=may_branch),
        ]

    def _choose_player(self, player: int) -> None:
        self._player = player

    def _jump(self, number: int) -> None:
        self.number = min(number, len(self.reviewer.turns))
        self._is_playing, self._shown_for = False, 0
        self._animator.stop()

    def _toggle(self) -> None:
        was_playing = self._is_playing
        self._jump(self.number)
        self._is_playing = not was_playing and self.number < len(self.reviewer.turns)

    def _branch(self) -> Destination:
        reviewer = self.reviewer
        return ToPlay(self._play_on(reviewer.game, reviewer.actions_before(self.number)))
