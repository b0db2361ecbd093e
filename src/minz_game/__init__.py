"""Minz, Maunz und Bello. The names in `__all__` are public; every module inside is internal."""

from minz_game.public import apply, chances, choose, legal_actions, load_game, match, new_game
from minz_game.rules.actions import (
    Action,
    IllegalActionError,
    MoveBowl,
    MoveCat,
    MoveDog,
    Roll,
    RollForStart,
    SendCat,
)
from minz_game.rules.events import (
    Ate,
    BowlMoved,
    CatSent,
    CatShutIn,
    CatWalked,
    Caught,
    DogAte,
    DogNapped,
    DogShutIn,
    DogWalked,
    Event,
    GameEnded,
    Rolled,
    RolledForStart,
    TiedForStart,
    WonStart,
)
from minz_game.rules.outcome import Ending, Outcome
from minz_game.rules.position import Position
from minz_game.rules.state import GameState, Phase
from minz_game.version import __version__ as __version__

__all__ = [
    "Action",
    "Ate",
    "BowlMoved",
    "CatSent",
    "CatShutIn",
    "CatWalked",
    "Caught",
    "DogAte",
    "DogNapped",
    "DogShutIn",
    "DogWalked",
    "Ending",
    "Event",
    "GameEnded",
    "GameState",
    "IllegalActionError",
    "MoveBowl",
    "MoveCat",
    "MoveDog",
    "Outcome",
    "Phase",
    "Position",
    "Roll",
    "RollForStart",
    "Rolled",
    "RolledForStart",
    "SendCat",
    "TiedForStart",
    "WonStart",
    "apply",
    "chances",
    "choose",
    "legal_actions",
    "load_game",
    "match",
    "new_game",
]
