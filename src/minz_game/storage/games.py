"""The saved-game format. Reading a game replays it through the rules."""

import json
from dataclasses import asdict
from pathlib import Path

from minz_game.rules.actions import Action, IllegalActionError
from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.limits import MAX_ACTIONS, MAX_PLAYERS, MIN_PLAYERS
from minz_game.rules.setup import Cat, Seat, Setup
from minz_game.rules.state import first_state
from minz_game.rules.turn import apply
from minz_game.storage.disk import read_bytes
from minz_game.storage.documents import Document, document_bytes, is_game, open_document, validated
from minz_game.storage.notation import EXAMPLES, read_action, write_action
from minz_game.storage.problems import Fault, InputError, Problem, blaming
from minz_game.storage.room_file import plan_of, playable_board, room_from
from minz_game.storage.rooms import living_room
from minz_game.storage.saved_game import SavedGame


def read_game(path: Path) -> SavedGame:
    return game_in(path, read_bytes(path))


def read_any(path: Path) -> Board | SavedGame:
    """A room or a game, whichever the file holds."""
    with blaming(path):
        value = open_document(read_bytes(path))
        return _game_from(value) if is_game(value) else room_from(value)


def game_in(path: Path, data: bytes) -> SavedGame:
    """The game in bytes that were read from this path."""
    with blaming(path):
        return _game_from(open_document(data))


def game_bytes(game: SavedGame) -> bytes:
    setup = game.setup
    return document_bytes(
        {
            "id": game.id,
            "started": game.started.isoformat(),
            "changed": game.changed.isoformat(),
            "setup": {
                "room": plan_of(setup.board),
                "seats": [asdict(seat) for seat in setup.seats],
                "house_rules": asdict(setup.house_rules),
                "real_dice": setup.real_dice,
            },
            "seed": game.seed,
            "cursor": game.cursor,
            "inherited": game.inherited,
            "finished_early": game.finished_early,
            "actions": [write_action(action) for action in game.actions],
        }
    )


def _game_from(value: object) -> SavedGame:
    if isinstance(value, dict) and "rows" in value and "actions" not in value:
        raise InputError(Problem(Fault.NOT_A_GAME))
    members = validated(value, "game")
    if len(members["actions"]) > MAX_ACTIONS:
        raise InputError(Problem(Fault.TOO_MANY_ACTIONS, "actions"))
    setup = _setup_from(members["setup"])
    members.update(setup=setup, actions=_replay(setup, members["actions"]))
    game = SavedGame(**members)
    _at_most("cursor", game.cursor, len(game.actions))
    _at_most("inherited", game.inherited, game.cursor)
    return game


def _setup_from(members: Document) -> Setup:
    board = playable_board(members["room"])
    return Setup(
        # The living room's own object already knows many of its paths.
        living_room() if board == living_room() else board,
        _seats_from(members["seats"]),
        HouseRules(**members.get("house_rules", {})),
        members.get("real_dice", False),
    )


def _seats_from(written: list[Document]) -> tuple[Seat, ...]:
    if not MIN_PLAYERS <= len(written) <= MAX_PLAYERS:
        found, expected = str(len(written)), f"{MIN_PLAYERS} … {MAX_PLAYERS}"
        raise InputError(Problem(Fault.WRONG_COUNT, "setup.seats", found=found, expected=expected))
    seats = tuple(Seat(**members) for members in written)
    cats = [seat.cat for seat in seats]
    for index, cat in enumerate(cats):
        if cat in cats[:index]:
            free = ", ".join(json.dumps(other) for other in Cat if other not in cats)
            key = f"setup.seats[{index}].cat"
            raise InputError(Problem(Fault.WRONG_VALUE, key, found=json.dumps(cat), expected=free))
    return seats


def _replay(setup: Setup, written: list[str]) -> tuple[Action, ...]:
    """All the actions, the undone ones too, since redo will trust them."""
    state = first_state(setup)
    actions = []
    for number, words in enumerate(written, start=1):
        try:
            action = read_action(words)
            state, _ = apply(state, action)
        except IllegalActionError:
            raise InputError(Problem(Fault.ILLEGAL_MOVE, move=number, found=words)) from None
        except ValueError:
            # Words that are no action at all are damage, for which there is a backup.
            key, found = f"actions[{number - 1}]", json.dumps(words)
            problem = Problem(Fault.WRONG_VALUE, key, found=found, expected=EXAMPLES)
            raise InputError(problem) from None
        actions.append(action)
    return tuple(actions)


def _at_most(key: str, number: int, most: int) -> None:
    if number > most:
        raise InputError(Problem(Fault.WRONG_VALUE, key, found=str(number), expected=f"0 … {most}"))
