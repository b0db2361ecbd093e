"""How large a room, a game and a name may be."""

from typing import Final

MAX_COLUMNS: Final = 26
MAX_ROWS: Final = 26
MAX_ACTIONS: Final = 50_000
MAX_NAME_LENGTH: Final = 40
MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 5
# Five cats, the dog and the bowl itself must leave the circle one free square.
MIN_BOWL_SQUARES: Final = 8
# Penned in a short passage, Bello could bar the cats' only way to the bowl for ever.
MIN_DOG_SQUARES: Final = 8
