"""Minz, Maunz und Bello. The names in `__all__` are public; every module inside is internal.

They are listed in `library`, which is imported when the first is used, so that the window need not
wait for it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from minz_game.version import __version__ as __version__

if TYPE_CHECKING:
    from minz_game.library import *  # noqa: F403
else:

    def __getattr__(name):
        library = import_module("minz_game.library")
        if name == "__all__" or name in getattr(library, "__all__", ()):
            return getattr(library, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__getattr__("__all__")})
