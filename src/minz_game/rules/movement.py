"""Where the cat, the dog and the bowl can go."""

from dataclasses import dataclass

from minz_game.rules.paths import Path, PathsByEnd, Walkways
from minz_game.rules.squares import ARMCHAIR, SOFA, Place
from minz_game.rules.state import GameState


@dataclass
class Routes:
    """The paths of one move, less those that something blocks."""

    paths: PathsByEnd
    blocked: set[Place]
    no_end: Place | None = None
    """A square that the piece may cross but not stop on."""

    def ends(self) -> list[Place]:
        return list(filter(self.reaches, self.paths))

    def is_shut_in(self) -> bool:
        return not any(map(self.reaches, self.paths))

    def reaches(self, end: Place) -> bool:
        return end != self.no_end and any(map(self.blocked.isdisjoint, self.paths.get(end, ())))

    def to(self, end: Place) -> list[Path]:
        """Every free path to this end; none if the piece cannot end there."""
        return list(filter(self.blocked.isdisjoint, self.paths[end])) if self.reaches(end) else []


def cat_routes(state: GameState, steps: int) -> Routes:
    """Where the mover's cat can end, with the ways to get there."""
    walkways, at_the_bowl = state.board.cat_walkways, feeding_squares(state)
    routes = Routes(walkways.paths(state.cat, steps), blocked={state.dog, state.bowl})
    if state.seat.stops_early:
        routes = _with_early_stops(routes, at_the_bowl, walkways, state.cat, steps)
    if state.setup.house_rules.stay_and_eat and state.cat in at_the_bowl:
        routes = Routes({state.cat: [(state.cat,)], **routes.paths}, routes.blocked)
    return routes


def dog_routes(state: GameState, steps: int) -> Routes:
    """Where the dog can end. It hunts opponents only, so never on the mover's cat."""
    walkways = state.board.dog_walkways
    routes = Routes(walkways.paths(state.dog, steps), blocked={state.bowl}, no_end=state.cat)
    if state.setup.house_rules.dog_stops_early:
        routes = _with_early_stops(routes, state.cats, walkways, state.dog, steps)
    return routes


def bowl_squares(state: GameState) -> list[Place]:
    """Where the circle lets the mover put the bowl."""
    taken = {state.bowl, state.dog, *state.cats}
    return [square for square in state.board.bowl_squares if square not in taken]


def feeding_squares(state: GameState) -> tuple[Place, ...]:
    """Where a cat that ends its move eats: one step from the bowl."""
    return state.board.cat_walkways.neighbours[state.bowl]


def farther_refuge(state: GameState) -> Place:
    """The sofa or the armchair, whichever is farther from the bowl."""
    return max((SOFA, ARMCHAIR), key=lambda seat: state.board.steps_from(seat)[state.bowl])


def clearest(paths: list[Path], state: GameState) -> Path:
    """The path to show: the one that crosses the fewest cats."""
    cats = set(state.cats).difference((paths[0][0], paths[0][-1]))
    return min(paths, key=lambda path: len(cats.intersection(path)))


def _with_early_stops(
    routes: Routes, stops: tuple[Place, ...], walkways: Walkways, start: Place, steps: int
) -> Routes:
    paths = dict(routes.paths)
    for square in stops:
        # The whole number is walked where it can be; else the shortest way is the plainest.
        for fewer in (steps, *range(1, steps)):
            if free := Routes(walkways.paths(start, fewer), routes.blocked).to(square):
                paths[square] = free
                break
    return Routes(paths, routes.blocked, routes.no_end)
