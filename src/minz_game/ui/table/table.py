"""Connects something playable to the screen: choices go to the game, and events become motion."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from minz_game.play.game.deciding import waits_for_person
from minz_game.play.game.playable import Playable
from minz_game.play.game.prompt import Choice, Mark, Prompt, choice_for
from minz_game.rules.actions import Roll
from minz_game.rules.paths import Path
from minz_game.rules.start import food_at_start
from minz_game.ui.board.marks import Marks
from minz_game.ui.board.poses import at_rest
from minz_game.ui.board.view import BoardView
from minz_game.ui.kit.inputs import Key
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.widget import Part, Widget, WidgetKey
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.table.answers import Answers
from minz_game.ui.table.dog_props import paint_dog_props
from minz_game.ui.table.face_picker import FacePicker
from minz_game.ui.table.layout import Layout
from minz_game.ui.table.marking import (
    marks_in_motion,
    marks_to_choose,
    with_bowl_lifted,
    with_piece_held,
)
from minz_game.ui.table.motion.animator import Animator
from minz_game.ui.table.motion.still import Still
from minz_game.ui.table.panels import paint_dice_panel, paint_food
from minz_game.ui.table.spots import key_of, spots
from minz_game.ui.table.surround import paint_cards, paint_flying_fish
from minz_game.ui.table.walking import Walking
from minz_game.ui.table.who_starts import paint_who_starts
from minz_game.words.narration.commentary import Commentary

DicePainter = Callable[[Painter, FRect, Still, bool], None]
"""Paints the dice panel into a box. The last argument says whether a click would roll."""


class Table:
    """A game on screen. It offers the prompt as widgets, and plays what happens as motion."""

    def __init__(
        self, scene: Scene, game: Playable, layout: Callable[[], Layout], announces: bool = True
    ) -> None:
        self._scene, self._context, self._attention = scene, scene.context, scene.attention
        self._game = game
        self.layout = layout
        self.paint_dice: DicePainter = paint_dice_panel
        self.paint_cards: Callable[[Painter, Layout, Still], None] = paint_cards
        self.warns = False
        """Whether danger is marked even for a seat that has no `danger_marks`."""
        self.shows_reach = True
        """Whether the setting that shows Bello's reach applies. In a puzzle it would tell."""
        self.dog_route: Path = ()
        """A route of Bello's to draw while a person chooses, whatever is pointed at."""
        self.answers = Answers(scene)
        self.walking = Walking(scene.context, game)
        self.commentary = Commentary(scene.narrator, announces)
        scene.voice.on_leaving = self.commentary.start_afresh
        self._animator = Animator(scene.context, self.commentary)
        self._faces = FacePicker(lambda roll: self.choose(choice_for(game.state, roll)))
        self.marks = Marks()
        """The marks that were last painted."""
        self.is_holding = False
        self.dragged_to: Point | None = None
        self._has_arrived = False
        """Whether the piece has been walked or carried to the end of the chosen move."""

    @property
    def prompt(self) -> Prompt | None:
        """What may be chosen now. It is None until the picture has caught up with the game."""
        return None if self._animator.is_catching_up else self.walking.prompt

    @property
    def enters_faces(self) -> bool:
        prompt = self.prompt
        return prompt is not None and prompt.is_roll and len(prompt.choices) > 1

    @property
    def is_over(self) -> bool:
        return self._game.state.outcome is not None and not self._animator.is_playing

    @property
    def is_animating(self) -> bool:
        return self._animator.is_playing

    @property
    def is_moving(self) -> bool:
        return self.prompt is None or self.walking.is_settling

    @property
    def first_focus(self) -> WidgetKey | None:
        if self.enters_faces:
            return self._faces.next_die(self._game.state), 1
        return key_of(prompt.suggested) if (prompt := self.prompt) else None

    @property
    def paw_key(self) -> WidgetKey | None:
        if self.enters_faces:
            # Only the player knows which face came up, so the paw goes along the row.
            return self._faces.next_die(self._game.state), self._attention.beat % 5 + 1
        return None if self.is_holding else self.first_focus

    @property
    def view(self) -> BoardView:
        board, box = self._game.state.board, self.layout().room
        return BoardView(board, box, self._context.scale, stirred=self._scene.stirred)

    @property
    def still(self) -> Still:
        state = self._game.state
        return self._animator.still or Still(state, at_rest(self.view.plan, self.walking.state))

    def choose(self, choice: Choice, is_dropped: bool = False) -> None:
        """Hands a choice to the game. A single step only moves the picture."""
        state, walking = self._game.state, self.walking
        self.commentary.moved_on()
        self._settle()
        if choice.is_step or walking.is_counted:
            self._animator.walk(state, walking.taken, choice, is_dropped)
            walking.go(choice)
            self._has_arrived = not choice.is_step
        elif is_dropped:
            self._animator.land(state, choice)
            self._has_arrived = True
        if not choice.is_step:
            self._game.choose(choice.action)

    def type_face(self, key: Key) -> bool:
        """Takes a key as a face of the real dice. Returns whether it was one."""
        return self.enters_faces and self._faces.takes(key, self._game.state)

    def step_back(self) -> bool:
        """Takes back the last step of a walk. Returns whether there was one."""
        back = prompt.marked(Mark.BACK) if (prompt := self.prompt) else []
        if back:
            self.choose(back[0])
        return bool(back)

    def hurry(self) -> None:
        if self._animator.is_catching_up:
            self._animator.hurry()

    def jump(self) -> None:
        """Shows the game as it now is, with no motion, as after undo."""
        self._animator.stop()
        self.commentary.start_afresh()
        self.walking.start_over()
        self._settle()

    def pick_up(self) -> None:
        self.is_holding = True

    def let_go(self) -> None:
        self.is_holding, self.dragged_to = False, None

    def update(self, seconds: float) -> None:
        self._animator.update(seconds)
        self.walking.update(seconds)
        if self._animator.is_catching_up:
            self._attention.reset()
        # A move that was walked is made and saved at once, while its last hop is still shown.
        if self._has_arrived or not self._animator.is_catching_up:
            self._advance()
        asked = self.walking.plain_prompt if self.prompt else None
        self.commentary.follow(self._game.state, asked, seconds)

    def widgets(self) -> list[Widget]:
        prompt, layout = self.prompt, self.layout()
        if prompt is None:
            return []
        if self.enters_faces:
            return self._faces.widgets(layout.mover, self._game.state)
        if prompt.is_roll:
            roll = partial(self.choose, prompt.suggested)
            return [Widget(Part.DICE, layout.mover, roll, is_move=True)]
        return spots(prompt, self.view, self.walking.place, self.choose, self.pick_up)

    def paint(
        self, painter: Painter, pointed_at: WidgetKey | None, hint: tuple[Choice, str] | None = None
    ) -> None:
        """Paints all but the buttons. `hint` is a choice and the picture of its reason."""
        layout, view, prompt, still = self.layout(), self.view, self.prompt, self.still
        still = still._replace(cast=self.answers.stroked(still))
        self.paint_cards(painter, layout, still)
        paint_food(painter, layout.food, still.state.food, food_at_start(still.state.setup))
        self.paint_dice(painter, layout.mover, still, bool(prompt and prompt.is_roll))
        if prompt is None:
            self.marks = marks_in_motion(still, self.walking.trails)
            view.paint(painter, still.state, self.marks, still.cast)
            paint_dog_props(view.painter(painter), still)
        else:
            self.marks = self._marks_to_choose(still, prompt, pointed_at, hint)
            cast = with_bowl_lifted(still.cast) if prompt.marked(Mark.BOWL) else still.cast
            if self.dragged_to is not None:
                inside = FRect(self.dragged_to, (0, 0)).clamp(view.inside)
                cast = with_piece_held(still, view.in_cells(inside.topleft))
            view.paint(painter, self.walking.state, self.marks, cast)
        paint_flying_fish(painter, layout, view, still, self._context.settings.reduced_motion)
        paint_who_starts(painter, layout.room, still)
        if self.enters_faces:
            self._faces.paint(painter, layout.mover, still.state)

    def _marks_to_choose(
        self, still: Still, prompt: Prompt, key: WidgetKey | None, hint: tuple[Choice, str] | None
    ) -> Marks:
        settings = self._context.settings
        pointed = next(
            (each for each in prompt.choices if each.target and key_of(each) == key), None
        )
        marks = marks_to_choose(
            still,
            prompt,
            pointed,
            hint,
            settings.show_dog_reach and self.shows_reach,
            self.walking.route(pointed),
            self.walking.taken,
            self.warns or still.state.seat.danger_marks,
        )
        return replace(
            marks,
            trails=self.walking.trails if prompt.is_roll else [],
            focused=pointed.target if pointed and self._context.uses_keys else "",
            swell=self._attention.swell(settings.reduced_motion),
            dog_route=marks.dog_route or self.dog_route,
        )

    def _advance(self) -> None:
        if transition := self._game.advance():
            self._animator.play(
                transition, not waits_for_person(transition.before), self._has_arrived
            )
            if isinstance(transition.action, Roll):
                self.walking.forget_ways()
            self.walking.start_over()
            self._settle()

    def _settle(self) -> None:
        self.let_go()
        self.marks = Marks()
        self._has_arrived = False
        self._faces.clear()
        self._attention.reset()
