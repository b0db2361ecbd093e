"""Whole games between computers, with no window."""

from collections.abc import Iterator, Sequence
from itertools import count

from minz_game.ai.levels import choose_turn
from minz_game.play.dice import roll
from minz_game.rules.actions import Action
from minz_game.rules.board import Board
from minz_game.rules.outcome import final_shares
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup
from minz_game.rules.state import GameState, Phase, first_state
from minz_game.rules.turn import apply
from minz_game.rules.whole_turns import is_mid_turn


def play_game(board: Board, levels: Sequence[PlayedBy], seed: int, game: int) -> list[float]:
    """Each level's share of the win in one game of a match. Every game moves them a seat on."""
    seat_of = [(entrant + game) % len(levels) for entrant in range(len(levels))]
    setup = computer_setup(board, [levels[seat_of.index(seat)] for seat in range(len(levels))])
    *_, (_, end) = play_out(setup, seed << 32 | game)
    return [final_shares(end.eaten)[seat] for seat in seat_of]


def computer_setup(board: Board, levels: Sequence[PlayedBy]) -> Setup:
    return Setup(board, tuple(map(Seat, Cat, levels)))


def play_out(setup: Setup, seed: int) -> Iterator[tuple[Action, GameState]]:
    """Every action of a game between computers, with the state after it."""
    state, roll_numbers = first_state(setup), count()
    while state.phase is not Phase.OVER:
        if is_mid_turn(state):
            actions = choose_turn(state, state.seat.played_by, seed).actions
        else:
            actions = (roll(state, seed, next(roll_numbers)),)
        for action in actions:
            state = apply(state, action)[0]
            yield action, state
