"""How far the piece has been walked, and which route is drawn ahead of it."""

from functools import lru_cache

from minz_game.play.game.playable import Playable, Trail
from minz_game.play.game.prompt import Choice, Prompt, moving_piece
from minz_game.play.game.walk import Walk, walk_for, with_piece_on
from minz_game.rules.paths import Path
from minz_game.rules.squares import Place
from minz_game.rules.state import GameState, Phase
from minz_game.ui.kit.context import Context

# A pointer that only crosses a mark has not asked for its route. One that rests there has, and
# the route then waits for it to come back to the numbers.
SECONDS_TO_ASK = 0.3
SECONDS_TO_COME_BACK = 1.0


class Walking:
    """Remembers the squares of a move that is being walked, and where the pointer rests."""

    def __init__(self, context: Context, game: Playable) -> None:
        self._context = context
        self._game = game
        self._prompt_of = lru_cache(maxsize=4)(Walk.prompt)
        self._ways_walked: list[Trail] = []
        self.hinted: Place = ""
        self.start_over()

    def start_over(self) -> None:
        self._begun_in: GameState | None = None
        self._taken: Path = ()
        self._followed: Place = ""
        """The end of the drawn route that the piece has set out on."""
        self._asked_for: Place = ""
        self._pointed_at: Place = ""
        self._seconds_there = 0.0

    @property
    def taken(self) -> Path:
        """The squares walked so far. It is empty before the walk, and once the move is made."""
        return self._taken if self._begun_in == self._game.state else ()

    @property
    def has_begun(self) -> bool:
        return len(self.taken) > 1

    @property
    def place(self) -> Place:
        """Where the piece that is to move is seen."""
        return self.taken[-1] if self.taken else moving_piece(self._game.state)

    @property
    def state(self) -> GameState:
        return with_piece_on(self._game.state, self.place) if self.taken else self._game.state

    @property
    def is_counted(self) -> bool:
        return self._walk is not None and self._walk.is_counted

    @property
    def is_settling(self) -> bool:
        """Whether a route is about to be kept, or put away."""
        return self._pointed_at != self._asked_for

    @property
    def prompt(self) -> Prompt | None:
        walk = self._walk
        return self._prompt_of(walk, self._goal) if walk else self._game.prompt

    @property
    def plain_prompt(self) -> Prompt | None:
        """The prompt as if no route were drawn, which does not change with the pointer."""
        walk = self._walk
        return self._prompt_of(walk, "") if walk else self._game.prompt

    @property
    def trails(self) -> list[Trail]:
        """The last turn's routes as they were really walked. The game knows only their ends."""
        walked = {_ends(trail): trail for trail in self._ways_walked}
        return [walked.get(_ends(trail), trail) for trail in self._game.trails]

    def route(self, pointed: Choice | None) -> Path:
        """Returns the route to draw. The pointer never swaps a hint's, or one being followed."""
        may_swap = self._context.uses_keys or not (self.hinted or self._followed)
        if pointed and not pointed.is_step and may_swap:
            return pointed.route
        ahead = self._route_to(self.hinted or self._goal)
        if not ahead or (pointed and pointed.is_step and pointed.target not in ahead):
            return self.taken
        return ahead

    def point_at(self, choice: Choice | None) -> None:
        if choice and choice.target in self._route_to(self._asked_for):
            end = self._asked_for
        else:
            end = choice.target if choice and not choice.is_step else ""
        if end != self._pointed_at:
            self._pointed_at, self._seconds_there = end, 0

    def update(self, seconds: float) -> None:
        self._seconds_there += seconds
        if self._seconds_there >= (SECONDS_TO_ASK if self._pointed_at else SECONDS_TO_COME_BACK):
            self._asked_for = self._pointed_at

    def go(self, choice: Choice) -> None:
        goal, state = self._goal, self._game.state
        # Back at the start, every move is open again.
        followed = goal if choice.target in self._route_to(goal)[1:] else ""
        self.start_over()
        self._begun_in, self._taken, self._followed = state, choice.route, followed
        if not choice.is_step:
            player = None if state.phase is Phase.MOVE_DOG else state.player
            self._ways_walked.append(Trail(player, choice.route))

    def forget_ways(self) -> None:
        self._ways_walked.clear()

    @property
    def _walk(self) -> Walk | None:
        moves = self._game.prompt
        return walk_for(self._game.state, moves, self.taken) if moves else None

    @property
    def _goal(self) -> Place:
        # The keys go from mark to mark, and each shows its own route before it is taken.
        if self._context.uses_keys and not self.is_counted:
            return ""
        return self.hinted or self._followed or self._asked_for

    def _route_to(self, end: Place) -> Path:
        walk = self._walk
        choices = self._prompt_of(walk, end).choices if walk and end else ()
        return next((each.route for each in choices if each.target == end and not each.is_step), ())


def _ends(trail: Trail) -> tuple[int | None, Place, Place]:
    return trail.player, trail.route[0], trail.route[-1]
