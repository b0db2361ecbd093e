"""Where the cat, the dog and the bowl can go."""

from dataclasses import dataclass

from minz_game.rules.paths import Path, PathsByEnd
from minz_game.rules.squares import Place
from minz_game.rules.state import GameState


@dataclass(slots=True)
class Routes:
    """The paths of one move, less those that something blocks."""

    paths: PathsByEnd
    blocked: set[Place]
    no_end: Place | None = None
    """A square that the piece may cross but not stop on."""

    def ends(self) -> list[Place]:
        is_free, no_end = self.blocked.isdisjoint, self.no_end
        return [
            end
            for end, paths in self.paths.items()
            if end != no_end and (is_free(paths[0]) or any(map(is_free, paths)))
        ]

    def is_shut_in(self) -> bool:
        for end, paths in self.paths.items():
            if end != self.no_end and any(map(self.blocked.isdisjoint, paths)):
                return False
        return True

    def to(self, end: Place) -> list[Path]:
        """Every free path to this end; none if the piece cannot end there."""
        if end == self.no_end:
            return []
        return list(filter(self.blocked.isdisjoint, self.paths.get(end, ())))


def cat_routes(state: GameState, steps: int) -> Routes:
    """Where the mover's cat can end, with the ways to get there."""
    routes = Routes(state.board.cat_walkways.paths(state.cat, steps), {state.dog, state.bowl})
    return _with_early_stops(routes, state, steps) if state.seat.stops_early else routes


def dog_routes(state: GameState, steps: int) -> Routes:
    """Where the dog can end. It hunts opponents only, so never on the mover's cat."""
    paths = state.board.dog_walkways.paths(state.dog, steps)
    return Routes(paths, blocked={state.bowl}, no_end=state.cat)


def bowl_squares(state: GameState) -> list[Place]:
    """Where the circle lets the mover put the bowl."""
    taken = {state.bowl, state.dog, *state.cats}
    return [square for square in state.board.bowl_squares if square not in taken]


def feeding_squares(state: GameState) -> tuple[Place, ...]:
    """Where a cat that ends its move eats: one step from the bowl."""
    return state.board.cat_walkways.neighbours[state.bowl]


def clearest(paths: list[Path], state: GameState) -> Path:
    """The path to show: the one that crosses the fewest cats."""
    cats = set(state.cats).difference((paths[0][0], paths[0][-1]))
    if cats.isdisjoint(paths[0]):
        return paths[0]
    return min(paths, key=lambda path: len(cats.intersection(path)))


def _with_early_stops(routes: Routes, state: GameState, steps: int) -> Routes:
    paths = dict(routes.paths)
    for square in feeding_squares(state):
        # The whole number is walked where it can be; else the shortest way is the plainest.
        for fewer in (steps, *range(1, steps)):
            shorter = Routes(state.board.cat_walkways.paths(state.cat, fewer), routes.blocked)
            if free := shorter.to(square):
                paths[square] = free
                break
    return Routes(paths, routes.blocked)
