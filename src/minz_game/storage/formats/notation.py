"""Actions as short words: `start 4`, `roll circle 2`, `cat e4`, `dog d2`, `send sofa`."""

from contextlib import suppress
from typing import Final

from minz_game.rules import actions
from minz_game.rules.actions import CIRCLE, Action, Roll, RollForStart

_EXAMPLES: Final = '"start 4", "roll 3 6", "cat e4", "bowl c3", "dog d2", "send sofa"'
_MOVES: Final[dict[str, type[actions.Move]]] = {
    "cat": actions.MoveCat,
    "bowl": actions.MoveBowl,
    "dog": actions.MoveDog,
    "send": actions.SendCat,
}
_VERBS: Final = {kind: verb for verb, kind in _MOVES.items()}


def write_action(action: Action) -> str:
    match action:
        case RollForStart(face):
            return f"start {face}"
        case Roll(cat, dog):
            return f"roll {cat} {dog}"
    return f"{_VERBS[type(action)]} {action.to}"


def read_action(written: str) -> Action:
    """Returns the action, which may yet be illegal. Raises ValueError, with examples."""
    with suppress(ValueError):
        match written.split():
            case ["start", face]:
                return RollForStart(int(face))
            case ["roll", cat, dog]:
                return Roll(CIRCLE if cat == CIRCLE else int(cat), int(dog))
            case [verb, to] if verb in _MOVES:
                return _MOVES[verb](to)
    raise ValueError(_EXAMPLES)
