"""How a game begins: its seats, its food and its first state."""

from minz_game.rules.position import Position
from minz_game.rules.setup import Cat, Seat, Setup, Temper
from minz_game.rules.squares import SOFA, Tile
from minz_game.rules.state import GameState
from minz_game.rules.variants.choice import variant_for


def seats_for(players: int, together: Temper | None = None) -> tuple[Seat, ...]:
    """Returns a person's seat for each of the first cats. Raises ValueError for a wrong number."""
    variant = variant_for(together)
    if players not in variant.players:
        least, most = variant.players[0], variant.players[-1]
        raise ValueError(f"{variant.name} has {least} to {most} players, not {players}.")
    return tuple(Seat(cat) for cat in list(Cat)[:players])


def food_at_start(setup: Setup) -> int:
    return setup.given.position.food if setup.given else variant_for(setup.together).food(setup)


def first_state(setup: Setup) -> GameState:
    """Returns the given start, or else cats on the sofa, Bello on his rug and a full bowl."""
    if setup.given:
        return state_at(setup, setup.given.position)
    position = Position(
        cats=(SOFA,) * len(setup.seats),
        eaten=tuple(seat.head_start for seat in setup.seats),
        food=food_at_start(setup),
        dog=setup.board.square(Tile.RUG),
        bowl=setup.board.square(Tile.BOWL),
        player=0,
    )
    return variant_for(setup.together).opening(state_at(setup, position))


def state_at(setup: Setup, position: Position) -> GameState:
    """Returns the game in this position, before the mover's roll."""
    return GameState(setup, *position)
