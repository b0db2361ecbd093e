"""A move made square by square: by a small child who counts, or by anyone along a drawn route.

The game knows nothing of it. Only the last step chooses an action, and that names just the end.
"""

from dataclasses import dataclass

from minz_game.play.game.prompt import (
    Choice,
    Mark,
    Prompt,
    Safety,
    is_unkind,
    moving_piece,
    plainest,
)
from minz_game.rules.actions import CIRCLE
from minz_game.rules.movement import Routes, clearest, feeding_squares
from minz_game.rules.paths import Path
from minz_game.rules.squares import Place
from minz_game.rules.state import GameState, Phase
from minz_game.rules.turn import routes


@dataclass(frozen=True)
class Walk:
    """The part of a move that has been walked, and what may be chosen from there."""

    state: GameState
    moves: Prompt
    """The whole moves that the game offers."""
    taken: Path
    """The squares so far, from the one that the piece started on."""

    @property
    def has_begun(self) -> bool:
        return len(self.taken) > 1

    @property
    def is_counted(self) -> bool:
        """Whether single steps are offered, in every direction."""
        return self.has_begun or _is_childs(self.state)

    def prompt(self, goal: Place = "") -> Prompt:
        """Returns one choice for each square. `goal` is the end of the drawn route, if any.

        Where a square could mean two things, a number on the drawn route is a step along it.
        Next, a fish always feeds. Next, a square beside the piece is one step, and no detour.
        """
        ends = self._ends()
        plain = ends.get(self.moves.suggested.target) or plainest(self.state, (*ends.values(),))
        lead = ends[goal] if goal in ends and self._may_urge(ends[goal]) else plain
        choices = dict(ends)
        if self.is_counted:
            choices |= self._next_steps(ends, lead)
        # The numbers on a route into danger are no steps, since they could cross the paw's way.
        if goal in ends and (goal == lead.target or ends[goal].safety is not Safety.DANGER):
            choices |= self._steps_along(ends[goal])
        if not self.is_counted:
            return Prompt(tuple(choices.values()), choices[plain.target])
        onward = (lead.route[len(self.taken) :] or lead.route[-1:])[0]
        if self.has_begun:
            back = self.taken[:-1]
            choices[back[-1]] = Choice(lead.action, Mark.BACK, back[-1], back)
            onward = onward if self._may_urge(lead) else back[-1]
        return Prompt(tuple(choices.values()), choices[onward])

    def _may_urge(self, end: Choice) -> bool:
        return not is_unkind(self.state, end) or is_unkind(self.state, self.moves.suggested)

    def _ways(self, end: Place) -> list[Path]:
        """Returns the legal ways to this end that begin with the steps taken."""
        return [way for way in ways_to(self.state, end) if way[: len(self.taken)] == self.taken]

    def _ends(self) -> dict[Place, Choice]:
        """Returns the moves that are still open, each by its shortest way."""
        ends = {}
        for move in self.moves.choices:
            if ways := self._ways(move.target):
                shortest = [way for way in ways if len(way) == len(ways[0])]
                ends[move.target] = move._replace(route=clearest(shortest, self.state))
        return ends

    def _next_steps(self, ends: dict[Place, Choice], lead: Choice) -> dict[Place, Choice]:
        """Returns the single steps that lead on towards an end."""
        count = len(self.taken)
        fish = {target for target, move in ends.items() if move.mark is Mark.FISH}
        # The paw's way may cross a fish that it must not stop on.
        fish -= {place for place in fish & {*lead.route[:-1]} if not self._may_urge(ends[place])}
        return {
            way[count]: Choice(move.action, Mark.STEP, way[count], way[: count + 1])
            for move in ends.values()
            for way in self._ways(move.target)
            if len(way) > count + 1 and way[count] not in fish
        }

    def _steps_along(self, move: Choice) -> dict[Place, Choice]:
        route = move.route
        steps = {
            route[count]: Choice(move.action, Mark.STEP, route[count], route[: count + 1])
            for count in range(len(self.taken), len(route) - 1)
        }
        return steps | {move.target: move}


def walk_for(state: GameState, moves: Prompt, taken: Path = ()) -> Walk | None:
    """Returns the walk of the piece that is to move, or None unless it is a cat or the dog."""
    if state.phase not in (Phase.MOVE_CAT, Phase.MOVE_DOG):
        return None
    return Walk(state, moves, taken or (moving_piece(state),))


def ways_to(state: GameState, end: Place) -> list[Path]:
    """Returns the ways to an end, shortest first.

    A child who may stop early at the bowl may get there by any way.
    """
    legal = routes(state)
    if not (_is_childs(state) and state.seat.stops_early and end in feeding_squares(state)):
        return legal.to(end)
    assert state.dice is not None and state.dice.cat != CIRCLE
    walkways = state.board.cat_walkways
    return [
        way
        for steps in range(state.dice.cat + 1)
        for way in Routes(walkways.paths(state.cat, steps), legal.blocked).to(end)
    ]


def with_piece_on(state: GameState, place: Place) -> GameState:
    """Returns the state to show while the moving piece stands here, in the middle of a walk."""
    if state.phase is Phase.MOVE_DOG:
        return state._replace(dog=place)
    return state.with_cat_on(state.player, place)


def _is_childs(state: GameState) -> bool:
    return state.phase is Phase.MOVE_CAT and state.seat.is_small_child
