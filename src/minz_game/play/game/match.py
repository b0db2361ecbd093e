"""Whole games between computers and bots, with no window."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from minz_game.ai.levels import choose_turn
from minz_game.play.game.dice import roll
from minz_game.play.game.history import new_saved_game
from minz_game.rules.actions import Action, IllegalActionError
from minz_game.rules.board import Board
from minz_game.rules.limits import MAX_NAME_LENGTH
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup
from minz_game.rules.start import first_state
from minz_game.rules.state import Actor, GameState
from minz_game.rules.turn import apply, legal_actions, who_acts
from minz_game.storage.formats.people import BOT
from minz_game.storage.formats.saved_game import SavedGame

Bot = Callable[[GameState], Action]
"""Sits in a person's seat. It is asked for its own moves, never for rolls or for Bello's own."""
Entrant = PlayedBy | Bot


class BotError(IllegalActionError):
    """A bot raised an error, or returned something that is not a legal action."""


class PlayedGame(NamedTuple):
    """A whole game, or as much of one as was played before a bot failed."""

    seed: int
    actions: tuple[Action, ...]
    states: tuple[GameState, ...]
    """The first state, and the one after each action."""
    fault: BotError | None = None

    @property
    def saved(self) -> SavedGame:
        game = new_saved_game(self.states[0].setup, self.seed)
        return replace(game, actions=self.actions, cursor=len(self.actions))

    def fault_report(self, title: str) -> str:
        """Names the game, the bot and what it did, with the position and the legal actions."""
        state = self.states[-1]
        legal = ", ".join(map(repr, legal_actions(state)))
        return f"{title}: {self.fault}\n{state}\nThe legal actions were {legal}."


def play_seated(setup: Setup, entrants: Sequence[Entrant], seed: int) -> PlayedGame:
    """Plays one game with these entrants in the set-up's seats, in order."""
    setup = replace(setup, seats=tuple(map(_taken_by, setup.seats, entrants)))
    bots = {player: entrant for player, entrant in enumerate(entrants) if callable(entrant)}
    actions, states = [], [first_state(setup)]
    try:
        for action, state in play_out(setup, seed, bots):
            actions.append(action)
            states.append(state)
    except BotError as fault:
        return PlayedGame(seed, tuple(actions), tuple(states), fault)
    return PlayedGame(seed, tuple(actions), tuple(states))


def play_rotated(setup: Setup, entrants: Sequence[Entrant], seed: int, game: int) -> PlayedGame:
    """Plays one game of a match. Each game moves the entrants on by a seat, with their aids."""
    order = [(player - game) % len(entrants) for player in range(len(entrants))]
    seats = (replace(setup.seats[each], cat=cat) for each, cat in zip(order, Cat, strict=False))
    seated = [entrants[each] for each in order]
    return play_seated(replace(setup, seats=tuple(seats)), seated, seed << 32 | game)


def entrants_shares(played: PlayedGame, game: int) -> list[float]:
    """Returns each entrant's share of the win in a game that `play_rotated` has played.

    A bot that failed has lost. Its rivals split the win, and its team loses with it.
    """
    end = played.states[-1]
    players = range(len(end.cats))
    if end.outcome:
        shares = end.outcome.shares
    elif end.setup.together:
        shares = (0.0,) * len(players)
    else:
        shares = tuple((player != end.player) / (len(players) - 1) for player in players)
    return [shares[(entrant + game) % len(players)] for entrant in players]


def computer_setup(board: Board, levels: Sequence[PlayedBy]) -> Setup:
    return Setup(board, tuple(map(Seat, Cat, levels)))


def play_out(
    setup: Setup, seed: int, bots: Mapping[int, Bot] | None = None
) -> Iterator[tuple[Action, GameState]]:
    """Yields every action of a game with the state after it. The bots are by player."""
    state = first_state(setup)
    earlier: list[GameState] = []
    while not state.outcome:
        if who_acts(state) is Actor.DICE:
            actions: Sequence[Action] = [roll(state, seed, state.rolls_made)]
        elif who_acts(state) is Actor.BELLO:
            actions = legal_actions(state)
        elif bots and state.player in bots:
            actions = [_ask(bots[state.player], state)]
        else:
            actions = choose_turn(state, state.seat.played_by, seed, earlier).actions
        for action in actions:
            earlier.append(state)
            state = apply(state, action)[0]
            yield action, state


def name_of_bot(bot: Bot) -> str:
    return str(getattr(bot, "__name__", type(bot).__name__))


def _taken_by(seat: Seat, entrant: Entrant) -> Seat:
    if callable(entrant):
        name = name_of_bot(entrant)[:MAX_NAME_LENGTH]
        return replace(seat, played_by=PlayedBy.PERSON, name=name, person=BOT)
    return replace(seat, played_by=entrant)


def _ask(bot: Bot, state: GameState) -> Action:
    try:
        action = bot(state)
    except (Exception, SystemExit) as error:
        raise BotError(f"The bot {name_of_bot(bot)} raised {error!r}.") from error
    if not isinstance(action, Action) or action not in legal_actions(state):
        raise BotError(f"The bot {name_of_bot(bot)} chose wrongly: {action!r} is not allowed now.")
    return action
