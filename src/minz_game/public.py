"""The functions that `minz_game` offers to other programs. Each checks its arguments."""

import os
from collections.abc import Callable, Iterable, Mapping
from gettext import NullTranslations
from pathlib import Path
from statistics import fmean
from typing import TypeVar

from minz_game.ai.levels import choose_turn
from minz_game.play.game.asked_setup import asked_setup
from minz_game.play.game.dice import roll
from minz_game.play.game.history import History
from minz_game.play.game.match import (
    Bot,
    BotError,
    Entrant,
    PlayedGame,
    entrants_shares,
    play_rotated,
    play_seated,
)
from minz_game.rules import turn
from minz_game.rules.actions import Action, check_whole_number
from minz_game.rules.board import Board
from minz_game.rules.events import Events
from minz_game.rules.setup import FIXED_LEVELS, LEVELS, PlayedBy
from minz_game.rules.squares import SOFA
from minz_game.rules.start import first_state
from minz_game.rules.state import GameState, Phase
from minz_game.rules.whole_turns import is_mid_turn
from minz_game.storage.problems import FileError
from minz_game.words.problems import describe

# storage/ and numpy are imported where they are used, because the window's process and the
# thinker's both import this file, and the memory budget has room for each in only one of them.

FilePath = str | os.PathLike[str]
T = TypeVar("T")


def new_game(
    players: int = 2,
    *,
    room: FilePath | None = None,
    house_rules: Mapping[str, object] | None = None,
    together: str | None = None,
) -> GameState:
    """Returns the first state of a race, or of Together against Bello in this temper."""
    check_whole_number("players", players)
    return first_state(asked_setup(_board(room), players, house_rules, together))


def load_game(path: FilePath) -> GameState:
    """Returns the state of a saved game at its cursor."""
    from minz_game.storage.files.reading import read_game

    return History(_read("path", path, read_game)).state


def load_puzzle(path: FilePath) -> GameState:
    """Returns the state at a puzzle's start. The one legal roll is always the puzzle's next."""
    from minz_game.storage.files.puzzles import read_puzzle

    return _read("path", path, read_puzzle).start()


def legal_actions(state: GameState) -> tuple[Action, ...]:
    """Returns what may be done now, in a fixed order. It is empty once the game is over."""
    return turn.legal_actions(_checked(state))


def apply(state: GameState, action: Action) -> tuple[GameState, Events]:
    """Returns the next state, and what happened on the way. An illegal action raises."""
    return turn.apply(_checked(state), action)


def choose(state: GameState, level: str, seed: int = 0) -> Action:
    """Returns the next action of "easy", "medium" or "hard", or a fair roll where one is due."""
    if level == PlayedBy.FRIEND:
        raise ValueError(
            "level cannot be 'friend', which goes by the game so far: choose sees one position "
            "only. Use match."
        )
    played_by = _level("level", level, FIXED_LEVELS)
    check_whole_number("seed", seed)
    if _checked(state).outcome:
        raise ValueError("state is a game that is over, so there is nothing to choose.")
    if is_mid_turn(state):
        return choose_turn(state, played_by, seed).actions[0]
    return roll(state, seed, state.actions_taken)


def chances(state: GameState) -> tuple[float, ...]:
    """Returns each player's expected share of the win, or in Together the team's chance."""
    from minz_game.ai.evaluation import win_shares

    if _checked(state).phase is Phase.ROLL_FOR_START:
        starts = (state._replace(phase=Phase.ROLL, player=first) for first in state.contenders)
        return tuple(map(fmean, zip(*map(win_shares, starts), strict=True)))
    return win_shares(choose_turn(state, PlayedBy.HARD, seed=0).end)


def steps(state: GameState, start: str, end: str) -> int:
    """Returns a cat's fewest steps between two places, with no piece in its way."""
    board = _checked(state).board
    for name, place in (("start", start), ("end", end)):
        if not isinstance(place, str) or place not in board.cat_walkways.neighbours:
            raise ValueError(f"{name} must be a place where a cat can be, not {place!r}.")
    # No step leads onto the sofa, so that way is counted backwards.
    return board.steps_from(end)[start] if end == SOFA else board.steps_from(start)[end]


def play_game(
    players: Iterable[str | Bot],
    *,
    seed: int = 0,
    room: FilePath | None = None,
    house_rules: Mapping[str, object] | None = None,
    together: str | None = None,
    save: FilePath | None = None,
) -> tuple[GameState, ...]:
    """Plays one game, and returns its states from first to last. `save` is a file to keep it in."""
    from minz_game.storage.disk.whole_files import write_atomically
    from minz_game.storage.formats.games import game_bytes

    entrants, path = _entrants(players), None if save is None else _path("save", save)
    check_whole_number("seed", seed)
    setup = asked_setup(_board(room), len(entrants), house_rules, together)
    played = play_seated(setup, entrants, int(seed))
    if path:
        try:
            write_atomically(path, game_bytes(played.saved))
        except OSError as error:
            raise ValueError(f"save: {path} cannot be written ({error.strerror}).") from None
    return _unless_a_bot_failed(played, f"The game of seed {seed}").states


def match(
    players: Iterable[str | Bot],
    *,
    games: int = 100,
    seed: int = 0,
    room: FilePath | None = None,
    house_rules: Mapping[str, object] | None = None,
) -> tuple[float, ...]:
    """Returns each player's share of the wins in a series of races, with the seats rotated.

    A player is a level's name, or a function that is given a state and returns its move.
    """
    entrants = _entrants(players)
    check_whole_number("seed", seed)
    check_whole_number("games", games)
    if games < 1:
        raise ValueError(f"games must be 1 or more, not {games}.")
    setup = asked_setup(_board(room), len(entrants), house_rules, together=None)
    results = []
    for game in range(games):
        played = play_rotated(setup, entrants, int(seed), game)
        results.append(entrants_shares(_unless_a_bot_failed(played, f"Game {game + 1}"), game))
    return tuple(map(fmean, zip(*results, strict=True)))


def _unless_a_bot_failed(played: PlayedGame, title: str) -> PlayedGame:
    if played.fault:
        raise BotError(played.fault_report(title)) from played.fault.__cause__
    return played


def _entrants(players: object) -> list[Entrant]:
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise TypeError(f"players must be a list of levels and functions, not {players!r}.")
    return [each if callable(each) else _level("A player", each, LEVELS) for each in players]


def _checked(state: object) -> GameState:
    if not isinstance(state, GameState):
        raise TypeError(f"state must be a GameState, not a {type(state).__name__}.")
    return state


def _level(name: str, level: object, known: tuple[PlayedBy, ...]) -> PlayedBy:
    if level not in known:
        raise ValueError(f"{name} must be one of {', '.join(known)}, not {level!r}.")
    return PlayedBy(str(level))


def _board(room: FilePath | None) -> Board:
    from minz_game.storage.files.rooms import named_room
    from minz_game.storage.formats.rooms import living_room

    return living_room() if room is None else _read("room", room, named_room)


def _path(name: str, path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"{name} must be a file's path, not {path!r}.")
    return Path(path)


def _read(name: str, path: object, read: Callable[[Path], T]) -> T:
    try:
        return read(_path(name, path))
    except FileError as error:
        raise ValueError(describe(error, NullTranslations())) from None
