"""An entry of a match on the command line: a level, or a bot as `FILE.py:function`."""

import importlib.util
import sys
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from minz_game.play.game.match import Bot, Entrant
from minz_game.rules.actions import Action
from minz_game.rules.setup import LEVELS, PlayedBy
from minz_game.rules.state import GameState


def load_entrant(entry: str) -> Entrant:
    """Returns the level or the bot that the entry names. Raises ValueError with the cause."""
    if entry in LEVELS:
        return PlayedBy(entry)
    file, _, name = entry.rpartition(":")
    if not file.lower().endswith(".py"):
        raise ValueError(f"{entry!r} is neither FILE.py:function nor one of {', '.join(LEVELS)}")
    function: Bot | None = getattr(_module_in(Path(file)), name, None)
    if not callable(function):
        raise ValueError(f"{file} has no function {name!r}")

    def bot(state: GameState) -> Action:
        return function(state)

    # A whole class may call its functions `bot`, so the file is part of the name.
    bot.__name__ = f"{Path(file).name}:{name}"
    return bot


@cache
def _module_in(file: Path) -> ModuleType:
    if not file.is_file():
        raise ValueError(f"{file}: there is no such file")
    name = f"minz_bot_{abs(hash(file))}"
    spec = importlib.util.spec_from_loader(name, SourceFileLoader(name, str(file)))
    assert spec is not None and spec.loader is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    # As when Python runs the file, it may import what lies beside it.
    sys.path.append(str(file.resolve().parent))
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise ValueError(f"{file} cannot be loaded: {type(error).__name__}: {error}") from None
    return module
