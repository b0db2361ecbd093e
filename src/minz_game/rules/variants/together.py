"""Together: the cats are one team, and Bello plays against them by himself.

A puzzle is this game with a given start and given rolls.
"""

from typing import Final

from minz_game.rules.events import CatSent, DogAte, DogNapped, DogShutIn, Event
from minz_game.rules.limits import MAX_PLAYERS
from minz_game.rules.movement import Routes, with_early_stops
from minz_game.rules.outcome import Ending, Outcome
from minz_game.rules.paths import Path
from minz_game.rules.setup import Setup, Temper
from minz_game.rules.squares import SOFA, Tile, cell_of
from minz_game.rules.state import Actor, GameState
from minz_game.rules.variants.variant import Applied, Variant

NAP_FACES: Final = (4, 5, 6)


class Together(Variant):
    name = "Together"
    players = range(1, MAX_PLAYERS + 1)
    dog_mover = Actor.BELLO

    def food(self, setup: Setup) -> int:
        for_one_cat = 5 if setup.house_rules.short_game else 9
        return for_one_cat + 2 * (len(setup.seats) - 1)

    def opening(self, state: GameState) -> GameState:
        """Nobody rolls for the start: the first seat begins."""
        return state

    def dog_follows_shut_in_cat(self, setup: Setup) -> bool:
        return True

    def dog_routes(self, state: GameState, steps: int) -> Routes:
        """Bello catches the mover's cat if it is alone, and else comes as near as he can."""
        walkways, prey = state.board.dog_walkways, state.cat
        routes = Routes(
            {} if naps(state.setup.together, steps) else walkways.paths(state.dog, steps),
            {state.bowl},
        )
        if state.cats.count(prey) == 1:
            if state.setup.together is Temper.HUNGRY:
                routes = with_early_stops(routes, (prey,), walkways, state.dog, steps)
            if routes.reaches(prey):
                return Routes({prey: routes.paths[prey]}, routes.blocked)
        steps_away = state.board.steps_from(prey)
        free = [end for end in routes.ends() if end not in state.cats]
        # Of equals he takes the topmost, then the leftmost.
        nearest = min(free, key=lambda end: (steps_away[end], cell_of(end)[::-1]), default=None)
        return Routes({nearest: routes.paths[nearest]} if nearest else {}, routes.blocked)

    def why_dog_stays(self, state: GameState) -> Event:
        return (
            DogNapped()
            if state.dice and naps(state.setup.together, state.dice.dog)
            else DogShutIn()
        )

    def catch(self, state: GameState) -> Applied:
        """The cat goes to the sofa, and Bello takes a fish to his rug."""
        sent = CatSent(state.player, state.dog, SOFA)
        state = state.with_cat_on(state.player, SOFA)
        route = _way_to_the_rug(state)
        state = state._replace(dog=route[-1], food=state.food - 1, dog_eaten=state.dog_eaten + 1)
        return state, (sent, DogAte(route))

    def ending_after_catch(self, state: GameState) -> Ending | None:
        if state.setup.given:
            return Ending.CAUGHT
        return None if state.food else Ending.BOWL_EMPTY

    def outcome(self, state: GameState, ending: Ending) -> Outcome:
        """All the cats win unless Bello has more fish. A puzzle needs the bowl emptied."""
        if state.setup.given:
            have_won = ending is Ending.BOWL_EMPTY
        else:
            have_won = sum(state.eaten) >= state.dog_eaten
        players = tuple(range(len(state.cats)))
        return Outcome(ending, players if have_won else (), (float(have_won),) * len(players))


def fish_to_win(state: GameState) -> int:
    """Returns how many more fish the cats need, which is 0 once Bello cannot overtake them."""
    return max((state.dog_eaten + state.food - sum(state.eaten) + 1) // 2, 0)


def naps(temper: Temper | None, face: int) -> bool:
    """Whether Bello sleeps through this face of his die."""
    return temper is Temper.SLEEPY and face in NAP_FACES


def _way_to_the_rug(state: GameState) -> Path:
    """Returns Bello's way to his rug. He stays if a cat is on it, and leaps if he is barred."""
    rug = state.board.square(Tile.RUG)
    if rug in state.cats:
        return (state.dog,)
    way = state.board.dog_walkways.shortest_path(state.dog, rug, around=state.bowl)
    return way or (state.dog, rug)
