"""Actions as short words: `start 4`, `roll circle 2`, `cat e4`, `dog d2`, `send sofa`."""

from typing import Final

from minz_game.rules.actions import (
    CIRCLE,
    Action,
    MoveBowl,
    MoveCat,
    MoveDog,
    Roll,
    RollForStart,
    SendCat,
)

EXAMPLES: Final = '"start 4", "roll 3 6", "cat e4", "bowl c3", "dog d2", "send sofa"'


def write_action(action: Action) -> str:
    match action:
        case RollForStart(face):
            return f"start {face}"
        case Roll(cat, dog):
            return f"roll {cat} {dog}"
        case MoveCat(to):
            return f"cat {to}"
        case MoveBowl(to):
            return f"bowl {to}"
        case MoveDog(to):
            return f"dog {to}"
        case SendCat(to):
            return f"send {to}"


def read_action(written: str) -> Action:
    """Raises ValueError for words that are no action. Whether it is legal is for the rules."""
    match written.split():
        case ["start", face]:
            return RollForStart(int(face))
        case ["roll", cat, dog]:
            return Roll(CIRCLE if cat == CIRCLE else int(cat), int(dog))
        case ["cat", to]:
            return MoveCat(to)
        case ["bowl", to]:
            return MoveBowl(to)
        case ["dog", to]:
            return MoveDog(to)
        case ["send", to]:
            return SendCat(to)
    raise ValueError(f"{written!r} is not an action.")
