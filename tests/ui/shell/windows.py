"""The real window, on SDL's dummy driver."""

from minz_game.storage.formats.window import Placement, Size
from minz_game.ui.shell.first_picture import find_screens, open_window
from minz_game.ui.shell.window import Window

SMALL = Size(800, 600)


def window_for(puppet, size=SMALL):
    return Window(puppet.app, open_window(Placement(find_screens(), size)))
