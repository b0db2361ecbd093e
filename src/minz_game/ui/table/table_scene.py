"""A screen with the table on it, a game or a lesson: how clicks, drags and keys become choices."""

from dataclasses import replace

import pygame

from minz_game.play.game.prompt import Choice, Mark, Prompt, kind_choices
from minz_game.rules.state import Phase
from minz_game.ui.board.mark_painting import overhangs
from minz_game.ui.kit.attention import paw_box
from minz_game.ui.kit.destinations import Destination
from minz_game.ui.kit.inputs import Hover, Input, Key, Press, Release
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.widget import WidgetKey
from minz_game.ui.paint.painter import Point
from minz_game.ui.table.spots import choice_at, head_of, key_of, snapped, with_head
from minz_game.ui.table.table import Table
from minz_game.ui.table.who_starts import panel_box


class TableScene(Scene):
    """The base of every scene with a table. It forgives a small hand's near misses."""

    table: Table

    @property
    def is_dragging(self) -> bool:
        return self.table.is_holding or super().is_dragging

    @property
    def pointed_at(self) -> WidgetKey | None:
        """The widget under the pointer or the focus, or None while nothing can be chosen."""
        widgets = self.widgets() if self.table.prompt else []
        widget = self.interaction.current(widgets, self.first_focus)
        return widget.key if widget else None

    def handle(self, event: Input) -> Destination | None:
        table = self.table
        if isinstance(event, Press | Hover) and not table.is_holding:
            event = replace(event, at=self._aimed_at(event.at))
        match event:
            case Key() if event.confirms:
                table.hurry()
            case Key() if table.type_face(event):
                self.interaction.focus = None
                return None
            case Key(pygame.K_BACKSPACE) if table.step_back():
                return None
            case Hover(at) if table.is_holding:
                table.dragged_to = at
            case Hover(at):
                table.walking.point_at(self._choice_at(at))
            case Release(at) if table.is_holding:
                self._drop(at)
        was_led, taken = self.attention.is_pointing, table.walking.taken
        destination = super().handle(event)
        if was_led and table.prompt and table.walking.taken != taken:
            self.attention.point_now()
        return destination

    def let_go(self) -> None:
        super().let_go()
        self.table.let_go()

    def miss(self, at: Point) -> None:
        """Handles a click on no mark: it is answered, hurries, picks a piece up, or is wrong."""
        table = self.table
        prompt, view, still = table.prompt, table.view, table.still
        panel = panel_box(table.layout().room, still.state)
        is_covered = panel is not None and panel.collidepoint(at)
        if not is_covered and table.answers.stir_thing(at, view, still):
            return
        # At a catch, Bello and the cats spread over their square's sides.
        spread = view.cell * (still.state.phase is Phase.SEND_CAT)
        piece = view.box(table.walking.place).inflate(spread, 0)
        if prompt is None:
            if is_covered or not table.answers.stroke_animal(at, view, still):
                table.hurry()
        elif prompt.is_roll:
            # The mover's cat stands on gold too, so it is as good as the dice.
            loud = table.layout().mover, with_head(piece, view)
            if not table.enters_faces and (is_covered or any(box.collidepoint(at) for box in loud)):
                table.choose(prompt.suggested)
            else:
                self._stray(at)
        elif view.box(still.state.bowl).collidepoint(at) and (fish := self._fish_meant(prompt)):
            table.choose(fish)
        elif not piece.collidepoint(at) and (choice := self._choice_at(at)):
            table.choose(choice)
        elif with_head(piece, view).collidepoint(at):
            table.pick_up()
        else:
            self._stray(at)

    def _aimed_at(self, at: Point) -> Point:
        """Returns the point that was meant. What overhangs a square counts as that square."""
        table = self.table
        prompt, view = table.prompt, table.view
        if prompt is None or prompt.is_roll:
            return at
        paw_key = self.paw_key if self.attention.is_pointing else None
        targets = {each.target: key_of(each) for each in prompt.choices}
        boxes = [
            (place, paw_box(view.box(place), is_move=True))
            for place in targets
            if targets[place] == paw_key
        ]
        boxes += [
            (place, view.in_units(box))
            for place, box in overhangs(view.plan, table.walking.state, table.marks)
            if place in targets
        ]
        if table.walking.is_counted:
            boxes.append((table.walking.place, head_of(table.still.cast, table.still.state, view)))
        at = next((view.box(place).center for place, box in boxes if box.collidepoint(at)), at)
        return at if view.box(table.walking.place).collidepoint(at) else self._snapped(at)

    def _choice_at(self, at: Point) -> Choice | None:
        prompt = self.table.prompt
        return choice_at(at, prompt, self.table.view, self.table.walking.state) if prompt else None

    def _fish_meant(self, prompt: Prompt) -> Choice | None:
        """Returns the fish that a click on the bowl means, unless the side is a real choice."""
        state = self.table.walking.state
        fish, seat = kind_choices(state, prompt.marked(Mark.FISH)), state.seat
        any_side = seat.stops_early or seat.helper or seat.is_small_child
        return fish[0] if len(fish) == 1 or (fish and any_side) else None

    def _stray(self, at: Point) -> None:
        table = self.table
        if not table.answers.stroke_animal(at, table.view, table.still):
            self.context.sounds.play("nope")
            table.commentary.wrong_click()
            self.attention.nudge()

    def _snapped(self, at: Point) -> Point:
        """Returns the suggested place for the bowl that a small child has nearly hit."""
        prompt = self.table.prompt
        is_childs = self.table.walking.state.seat.is_small_child
        return snapped(at, prompt, self.table.view) if prompt and is_childs else at

    def _drop(self, at: Point) -> None:
        table = self.table
        place, was_dragged = table.walking.place, table.dragged_to is not None
        table.let_go()
        # Letting go of the piece's head is no step to the square behind it.
        is_put_back = not was_dragged or self._aimed_at(at) == table.view.box(place).center
        choice = self._choice_at(table.view.box(place).center if is_put_back else self._snapped(at))
        if choice and (choice.target == place or not is_put_back):
            table.choose(choice, is_dropped=choice.target != place)
        else:
            self.attention.nudge()
