"""Connects something playable to the screen: clicks become choices, and steps become motion."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from minz_game.play.deciding import waits_for_person
from minz_game.play.playable import Playable
from minz_game.play.prompt import Choice, Mark, Prompt, moving_piece
from minz_game.rules.actions import Action
from minz_game.rules.squares import ARMCHAIR, SOFA
from minz_game.rules.state import Phase
from minz_game.ui.board.poses import Cast, at_rest
from minz_game.ui.board.view import BoardView
from minz_game.ui.kit.inputs import Hover, Input, Key, Release
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.widget import Part, Widget, WidgetKey
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.table.answers import Answers
from minz_game.ui.table.face_picker import FacePicker
from minz_game.ui.table.layout import Layout
from minz_game.ui.table.marking import marks_in_motion, marks_to_choose, with_piece_held
from minz_game.ui.table.motion.animator import Animator
from minz_game.ui.table.motion.still import Still
from minz_game.ui.table.panels import dice_box
from minz_game.ui.table.surround import paint_beside_the_room, paint_flying_fish
from minz_game.words.narration.commentary import Commentary

COMPUTERS_PAUSE = 0.5


class Spot(Widget):
    """A place in the room that can be chosen."""

    def paint_focus(self, painter: Painter) -> None:
        """The room draws the ring, so that it lies under the route's numbers."""


class Table:
    def __init__(
        self, scene: Scene, game: Playable, layout: Callable[[], Layout], announces: bool = True
    ) -> None:
        self._context = scene.context
        self._attention = scene.attention
        self._scene, self._answers = scene, Answers(scene)
        self._game = game
        self._layout = layout
        self.commentary = Commentary(scene.narrator, announces)
        scene.voice.on_leaving = self.commentary.start_afresh
        self._animator = Animator(scene.context, self.commentary)
        self._faces = FacePicker(self._choose)
        self._dragged_to: Point | None = None
        self._is_holding = False
        self._was_dropped = False

    @property
    def prompt(self) -> Prompt | None:
        """Nothing can be chosen until the picture has caught up."""
        return None if self._animator.is_playing else self._game.prompt

    @property
    def is_over(self) -> bool:
        return self._game.state.phase is Phase.OVER and not self._animator.is_playing

    @property
    def is_animating(self) -> bool:
        return self._animator.is_playing

    @property
    def is_moving(self) -> bool:
        return self.prompt is None or self._attention.is_moving

    @property
    def first_focus(self) -> WidgetKey | None:
        if self.prompt is None:
            return None
        if self._enters_faces:
            return self._faces.next_die(self._game.state), 1
        return _key(self.prompt.suggested)

    @property
    def paw_key(self) -> WidgetKey | None:
        if self._enters_faces:
            # Only the player knows which face came up, so the paw goes along the row.
            return self._faces.next_die(self._game.state), self._attention.beat % 5 + 1
        return None if self._is_holding else self.first_focus

    @property
    def view(self) -> BoardView:
        board, box = self._game.state.board, self._layout().room
        return BoardView(board, box, self._context.scale, stirred=self._scene.stirred)

    def jump(self) -> None:
        """The game has changed by other means than a step, such as undo."""
        self._animator.stop()
        self.commentary.start_afresh()
        self._settle()

    def let_go(self) -> None:
        self._is_holding, self._dragged_to = False, None

    def update(self, seconds: float) -> None:
        self._animator.update(seconds)
        if self._animator.is_playing:
            self._attention.reset()
        elif step := self._game.advance():
            pause = 0 if waits_for_person(step.before) else COMPUTERS_PAUSE
            self._animator.play(step, pause, is_dropped=self._was_dropped)
            self._settle()
        self.commentary.follow(self._game.state, self.prompt, seconds)

    def widgets(self) -> list[Widget]:
        prompt, layout = self.prompt, self._layout()
        if prompt is None:
            return []
        if self._enters_faces:
            return self._faces.widgets(layout.room, self._game.state)
        view = self.view
        spots = [
            (Spot if choice.target else Widget)(
                _key(choice),
                view.box(choice.target) if choice.target else dice_box(layout.mover),
                partial(self._choose, choice.action),
                is_move=True,
            )
            for choice in prompt.choices
        ]
        return sorted(spots, key=lambda spot: (spot.rect.y, spot.rect.x))

    def handle(self, event: Input) -> None:
        """Hurries by key, and drags."""
        match event:
            case Key() if event.confirms:
                self._animator.hurry()
            case Hover(at) if self._is_holding:
                self._dragged_to = at
            case Release(at) if self._is_holding:
                self._drop(at)

    def miss(self, at: Point) -> None:
        """A click beside the marks: it is answered, hurries, picks a piece up, or is wrong."""
        prompt, state, view = self.prompt, self._game.state, self.view
        still = self._still(view)
        if self._answers.stir_thing(at, view, still):
            return
        if prompt is None:
            if not self._answers.stroke_animal(at, view, still):
                self._animator.hurry()
            return
        feeding = prompt.marked(Mark.FISH)
        piece = view.box(moving_piece(state))
        # Which side of the bowl is a real choice, but not one for a small child.
        any_side = state.seat.stops_early or state.seat.helper
        if prompt.is_roll and not self._enters_faces and self._layout().mover.collidepoint(at):
            self._choose(prompt.suggested.action)
        elif feeding and (len(feeding) == 1 or any_side) and view.box(state.bowl).collidepoint(at):
            self._choose(feeding[0].action)
        elif not piece.collidepoint(at) and (choice := self._choice_at(at, prompt)):
            self._choose(choice.action)
        elif not prompt.is_roll and _with_head(piece, view).collidepoint(at):
            self._is_holding = True
        elif not self._answers.stroke_animal(at, view, still):
            self._context.sounds.play("nope")
            self.commentary.wrong_click()
            self._attention.nudge()

    def paint(
        self, painter: Painter, pointed_at: WidgetKey | None, hint: tuple[Choice, str] | None = None
    ) -> None:
        """`hint` is a choice and the picture of why."""
        layout, view, prompt = self._layout(), self.view, self.prompt
        state, settings = self._game.state, self._context.settings
        still = self._still(view)
        still = still._replace(cast=self._answers.stroked(still))
        paint_beside_the_room(painter, layout, still, invites=bool(prompt and prompt.is_roll))
        if prompt is None:
            view.paint(painter, still.state, marks_in_motion(still, self._game.trails), still.cast)
        else:
            pointed = next((each for each in prompt.choices if _key(each) == pointed_at), None)
            pointed = None if prompt.is_roll else pointed
            marks = marks_to_choose(still, prompt, pointed, hint, settings.show_dog_reach)
            marks = replace(
                marks,
                focused=pointed.target if pointed and self._context.uses_keys else "",
                trails=self._game.trails,
                swell=self._attention.swell(settings.reduced_motion),
                rays_turned=self._attention.rays_turned(settings.reduced_motion),
            )
            view.paint(painter, state, marks, self._cast_in_hand(still, view))
        paint_flying_fish(painter, layout, view, still, settings.reduced_motion)
        if self._enters_faces:
            self._faces.paint(painter, layout.room, state)

    @property
    def _enters_faces(self) -> bool:
        return self.prompt is not None and self.prompt.is_roll and len(self.prompt.choices) > 1

    def _still(self, view: BoardView) -> Still:
        state = self._game.state
        return self._animator.still or Still(state, at_rest(view.plan, state))

    def _choose(self, action: Action) -> None:
        self.commentary.moved_on()
        self._game.choose(action)
        self._settle()

    def _settle(self) -> None:
        self.let_go()
        self._was_dropped = False
        self._faces.clear()
        self._attention.reset()

    def _drop(self, at: Point) -> None:
        prompt, was_dragged = self.prompt, self._dragged_to is not None
        self._settle()
        if prompt and was_dragged and (choice := self._choice_at(at, prompt)):
            self._choose(choice.action)
            self._was_dropped = True
        else:
            self._attention.nudge()

    def _choice_at(self, at: Point, prompt: Prompt) -> Choice | None:
        """A cat's head and a seat's back count as their square, where no other choice is."""
        view, tall = self.view, {SOFA, ARMCHAIR, *self._game.state.cats}
        targets = [(choice, view.box(choice.target)) for choice in prompt.choices if choice.target]
        targets += [
            (choice, _with_head(box, view)) for choice, box in targets if choice.target in tall
        ]
        return next((choice for choice, box in targets if box.collidepoint(at)), None)

    def _cast_in_hand(self, still: Still, view: BoardView) -> Cast:
        if self._dragged_to is None:
            return still.cast
        inside = FRect(self._dragged_to, (0, 0)).clamp(view.inside)
        return with_piece_held(still, view.in_cells(inside.topleft))


def _key(choice: Choice) -> WidgetKey:
    return (Part.PLACE, choice.target) if choice.target else Part.DICE


def _with_head(box: FRect, view: BoardView) -> FRect:
    return box.union(box.move(0, -0.55 * view.cell))
