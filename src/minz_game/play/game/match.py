"""Whole games between computers and bots, with no window."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from minz_game.ai.levels import choose_turn
from minz_game.play.game.dice import roll
from minz_game.rules.actions import Action
from minz_game.rules.board import Board
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup
from minz_game.rules.start import first_state
from minz_game.rules.state import Actor, GameState
from minz_game.rules.turn import apply, legal_actions, who_acts

Bot = Callable[[GameState], Action]
"""Sits in a person's seat. It is asked for moves, and never for rolls."""


def match_shares(
    board: Board, players: Sequence[PlayedBy | Bot], seed: int, game: int
) -> list[float]:
    """Each player's share of the win in one game of a match. Every game moves them a seat on."""
    seat_of = [(entrant + game) % len(players) for entrant in range(len(players))]
    seated = [players[seat_of.index(seat)] for seat in range(len(players))]
    bots = {seat: player for seat, player in enumerate(seated) if callable(player)}
    setup = computer_setup(board, [PlayedBy.PERSON if callable(each) else each for each in seated])
    *_, (_, end) = play_out(setup, seed << 32 | game, bots)
    assert end.outcome is not None
    return [end.outcome.shares[seat] for seat in seat_of]


def computer_setup(board: Board, levels: Sequence[PlayedBy]) -> Setup:
    return Setup(board, tuple(map(Seat, Cat, levels)))


def play_out(
    setup: Setup, seed: int, bots: Mapping[int, Bot] | None = None
) -> Iterator[tuple[Action, GameState]]:
    """Every action of a game, with the state after it. The bots are by seat."""
    state = first_state(setup)
    earlier: list[GameState] = []
    while not state.outcome:
        if who_acts(state) is Actor.DICE:
            actions: Sequence[Action] = [roll(state, seed, state.rolls_made)]
        elif who_acts(state) is Actor.BELLO:
            actions = legal_actions(state)
        elif bots and state.player in bots:
            actions = [bots[state.player](state)]
        else:
            actions = choose_turn(state, state.seat.played_by, seed, earlier).actions
        for action in actions:
            earlier.append(state)
            state = apply(state, action)[0]
            yield action, state
