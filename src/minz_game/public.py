"""The functions that `minz_game` offers to other programs. Each checks its arguments."""

import os
from collections.abc import Callable, Iterable, Mapping
from gettext import NullTranslations
from pathlib import Path
from statistics import fmean
from typing import TypeVar

from minz_game.ai.levels import choose_turn
from minz_game.play.game.dice import roll
from minz_game.play.game.history import History
from minz_game.play.game.match import Bot, match_shares
from minz_game.rules import turn
from minz_game.rules.actions import Action, check_whole_number
from minz_game.rules.board import Board
from minz_game.rules.events import Events
from minz_game.rules.house_rules import HouseRules, rules_in_force, rules_of
from minz_game.rules.setup import FIXED_LEVELS, LEVELS, PlayedBy, Setup, Temper
from minz_game.rules.start import first_state, seats_for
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
    temper = _temper(together)
    rules = HouseRules() if house_rules is None else _house_rules(house_rules)
    for rule in rules_in_force(rules):
        if temper and rule.race_only:
            raise ValueError(f"house_rules[{rule.key!r}] does not apply to Together.")
    return first_state(Setup(_board(room), seats_for(players, temper), rules, together=temper))


def load_game(path: FilePath) -> GameState:
    """The state of a saved game at its cursor."""
    from minz_game.storage.files.reading import read_game

    return History(_read("path", path, read_game)).state


def legal_actions(state: GameState) -> tuple[Action, ...]:
    """What the mover may do now, in a fixed order. Empty once the game is over."""
    return turn.legal_actions(_checked(state))


def apply(state: GameState, action: Action) -> tuple[GameState, Events]:
    """The next state, and what happened on the way. An illegal action raises."""
    return turn.apply(_checked(state), action)


def choose(state: GameState, level: str, seed: int = 0) -> Action:
    """The next action of "easy", "medium" or "hard". Where a roll is due, it is a fair one."""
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
    """Each player's expected share of the win, if all play well from here. They sum to 1."""
    from minz_game.ai.evaluation import win_shares

    if _checked(state).phase is Phase.ROLL_FOR_START:
        starts = (state._replace(phase=Phase.ROLL, player=first) for first in state.contenders)
        return tuple(map(fmean, zip(*map(win_shares, starts), strict=True)))
    return win_shares(choose_turn(state, PlayedBy.HARD, seed=0).end)


def match(
    players: Iterable[str | Bot], *, games: int = 100, seed: int = 0, room: FilePath | None = None
) -> tuple[float, ...]:
    """Each player's share of the wins, with the seats rotated.

    A player is a level's name, or a function that is given a state and returns its move.
    """
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise TypeError(f"players must be a list of levels and functions, not {players!r}.")
    entrants = [each if callable(each) else _level("A player", each, LEVELS) for each in players]
    seats_for(len(entrants))
    check_whole_number("seed", seed)
    check_whole_number("games", games)
    if games < 1:
        raise ValueError(f"games must be 1 or more, not {games}.")
    board = _board(room)
    results = [match_shares(board, entrants, int(seed), game) for game in range(games)]
    return tuple(map(fmean, zip(*results, strict=True)))


def _checked(state: object) -> GameState:
    if not isinstance(state, GameState):
        raise TypeError(f"state must be a GameState, not a {type(state).__name__}.")
    return state


def _level(name: str, level: object, known: tuple[PlayedBy, ...]) -> PlayedBy:
    if level not in known:
        raise ValueError(f"{name} must be one of {', '.join(known)}, not {level!r}.")
    return PlayedBy(str(level))


def _temper(together: object) -> Temper | None:
    if together is not None and together not in tuple(Temper):
        raise ValueError(f"together must be one of {', '.join(Temper)}, not {together!r}.")
    return None if together is None else Temper(str(together))


def _house_rules(wanted: object) -> HouseRules:
    if not isinstance(wanted, Mapping):
        raise TypeError(f"house_rules must map keys to values, not {wanted!r}.")
    known = {rule.key: rule.values for rule in rules_of(HouseRules)}
    for key, value in wanted.items():
        if key not in known:
            raise ValueError(f"house_rules has no {key!r}. Its keys are {', '.join(known)}.")
        if value not in known[key] or type(value) is not type(known[key][0]):
            raise ValueError(f"house_rules[{key!r}] must be one of {known[key]}, not {value!r}.")
    return HouseRules(**wanted)


def _board(room: FilePath | None) -> Board:
    from minz_game.storage.files.reading import read_room
    from minz_game.storage.formats.rooms import living_room

    return living_room() if room is None else _read("room", room, read_room)


def _read(name: str, path: object, read: Callable[[Path], T]) -> T:
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"{name} must be a file's path, not {path!r}.")
    try:
        return read(Path(path))
    except FileError as error:
        raise ValueError(describe(error, NullTranslations())) from None
