"""Looking back over a game, for grown-ups: every turn, the chances, and the better moves."""

from dataclasses import replace
from functools import partial

from minz_game.play.prompt import Mark
from minz_game.play.reviewer import Reviewer
from minz_game.rules.state import GameState, Phase
from minz_game.storage.saved_game import SavedGame
from minz_game.ui.board.marks import Marks
from minz_game.ui.board.view import BoardView
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, Reaction, To, ToPlay
from minz_game.ui.kit.page import paint_backdrop
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import Button
from minz_game.ui.kit.widgets.picker import Option, picker
from minz_game.ui.kit.widgets.widget import Widget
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

TURN_PAUSE = 0.4


class ReviewScene(Scene):
    def __init__(self, context: Context, game: SavedGame) -> None:
        super().__init__(context)
        self.reviewer = Reviewer(game, context.thinker)
        self.number = 0
        """The turn that is shown. One past the last is the end of the game."""
        self._player = 0
        self._is_playing = False
        self._animator = Animator(context)
        self._shown_for = 0.0

    @property
    def first_focus(self) -> str:
        return "graph"

    @property
    def paw_key(self) -> str:
        return ""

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
        seats = reviewer.game.setup.seats
        options = [
            Option(
                seat.cat,
                f"face-{seat.cat}",
                name_of(seat),
                player == self._player,
                partial(self._choose_player, player),
            )
            for player, seat in enumerate(seats)
        ]
        tabs = boxes.around((summary.centerx, summary.y + 40), len(seats) * 64, 60)
        return [
            *picker("player", tabs, options, colour_of(seats[self._player].cat)),
            Graph(
                "graph",
                graph,
                self._toggle,
                self.number,
                max(1, len(reviewer.turns)),
                self._jump,
                reviewer=reviewer,
            ),
            *self._buttons(),
        ]

    def paint_under(self, painter: Painter) -> None:
        paint_backdrop(painter, self.context.area)
        layout = self._layout
        reviewer, still = self.reviewer, self._animator.still
        view = BoardView(reviewer.game.setup.board.rows, layout.room, painter.scale)
        if still:
            view.paint(
                painter,
                still.state,
                Marks(routes=[still.walked] if still.walked else []),
                still.cast,
            )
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
        reviewer, number, say = self.reviewer, self.number, self.say
        last = len(reviewer.turns)
        points = reviewer.turning_points
        point = next((each for each in points if each > number), points[0] if points else 0)
        may_branch = reviewer.state_before(number).phase is not Phase.OVER
        buttons: tuple[tuple[str, Reaction, str, str, bool], ...] = (
            ("back", lambda: To.BACK, "icon-no", say("Back"), True),
            ("first", partial(self._jump, 0), "icon-first", say("First turn"), number > 0),
            (
                "previous",
                partial(self._jump, number - 1),
                "icon-back",
                say("Previous turn"),
                number > 0,
            ),
            (
                "replay",
                self._toggle,
                "icon-pause" if self._is_playing else "icon-play",
                say("Play through"),
                number < last,
            ),
            ("next", partial(self._jump, number + 1), "icon-next", say("Next turn"), number < last),
            ("last", partial(self._jump, last), "icon-last", say("The end"), number < last),
            (
                "point",
                partial(self._jump, point),
                "icon-skill",
                say("Next turning point"),
                bool(points),
            ),
            ("branch", self._branch, "icon-branch", say("Play on from here"), may_branch),
        )
        return [
            Button(
                key,
                boxes.around(box.center, 60),
                react,
                icon,
                label=label,
                enabled=enabled,
                repeats=True,
            )
            for (key, react, icon, label, enabled), box in zip(
                buttons, boxes.columns(self._layout.buttons, len(buttons)), strict=True
            )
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
        return ToPlay(self.context.play_on(reviewer.game, reviewer.actions_before(self.number)))
