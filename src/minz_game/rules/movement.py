"""Where the cat, the dog and the bowl can go."""

from dataclasses import dataclass

from minz_game.rules.paths import Path, PathsByEnd, Walkways
from minz_game.rules.squares import ARMCHAIR, SOFA, Place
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
        # The first path is nearly always free, and looking at it alone is much quicker.
        return [
            end
            for end, paths in self.paths.items()
            if end != no_end and (is_free(paths[0]) or any(map(is_free, paths)))
        ]

    def is_shut_in(self) -> bool:
        return not any(map(self.reaches, self.paths))

    def reaches(self, end: Place) -> bool:
        return end != self.no_end and any(map(self.blocked.isdisjoint, self.paths.get(end, ())))

    def to(self, end: Place) -> list[Path]:
        """Returns every free path to this end, and none if the piece cannot end there."""
        paths = self.paths.get(end, ()) if end != self.no_end else ()
        return list(filter(self.blocked.isdisjoint, paths))


def cat_routes(state: GameState, steps: int) -> Routes:
    """Returns where the mover's cat can end, with the ways to get there."""
    setup, start = state.setup, state.cat
    walkways = setup.board.cat_walkways
    routes = Routes(walkways.paths(start, steps), {state.dog, state.bowl})
    if setup.seats[state.player].stops_early:
        routes = with_early_stops(routes, feeding_squares(state), walkways, start, steps)
    if setup.house_rules.stay_and_eat and start in feeding_squares(state):
        routes = Routes({start: [(start,)], **routes.paths}, routes.blocked)
    return routes


def dog_routes(state: GameState, steps: int) -> Routes:
    """Returns where a player can move the dog. He never ends on the mover's own cat."""
    walkways = state.setup.board.dog_walkways
    routes = Routes(walkways.paths(state.dog, steps), {state.bowl}, state.cat)
    if state.setup.house_rules.dog_stops_early:
        routes = with_early_stops(routes, state.cats, walkways, state.dog, steps)
    return routes


def bowl_squares(state: GameState) -> list[Place]:
    """Returns where the circle lets the mover put the bowl."""
    taken = {state.bowl, state.dog, *state.cats}
    return [square for square in state.board.bowl_squares if square not in taken]


def feeding_squares(state: GameState) -> tuple[Place, ...]:
    """Returns where a cat that ends its move eats: one step from the bowl."""
    return state.board.cat_walkways.neighbours[state.bowl]


def refuges(state: GameState) -> tuple[Place, ...]:
    """Returns where the mover may send the first of the caught cats."""
    return SOFA, ARMCHAIR


def farther_refuge(state: GameState) -> Place:
    """Returns the refuge that is farthest from the bowl."""
    return max(refuges(state), key=lambda refuge: state.board.steps_from(refuge)[state.bowl])


def clearest(paths: list[Path], state: GameState) -> Path:
    """Returns the path to show, which is the one that crosses the fewest cats."""
    cats = set(state.cats).difference((paths[0][0], paths[0][-1]))
    if cats.isdisjoint(paths[0]):
        return paths[0]
    return min(paths, key=lambda path: len(cats.intersection(path)))


def with_early_stops(
    routes: Routes, stops: tuple[Place, ...], walkways: Walkways, start: Place, steps: int
) -> Routes:
    """Returns the routes with those of the stops added that fewer steps can reach."""
    paths = dict(routes.paths)
    for square in stops:
        # The whole number is walked where it can be; else the shortest way is the plainest.
        for fewer in (steps, *range(1, steps)):
            if free := Routes(walkways.paths(start, fewer), routes.blocked).to(square):
                paths[square] = free
                break
    return Routes(paths, routes.blocked, routes.no_end)
