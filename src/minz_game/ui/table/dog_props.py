"""What Bello has about him when he plays by himself: the fish he carries, and his snores."""

from minz_game.ui.paint.painter import Painter
from minz_game.ui.table.motion.still import Still


def paint_dog_props(cells: Painter, still: Still) -> None:
    dog = still.cast.dog
    if still.dogs_fish:
        cells.sprite("fish", still.dogs_fish, 0.6, mirrored=dog.mirrored)
    if still.snore is not None:
        (x, y), ahead = dog.feet, 1 if dog.mirrored else -1
        at = x - 0.1 * ahead, y - 0.85 - 0.25 * still.snore
        cells.sprite("snore", at, 0.55, alpha=min(1, 0.3 + 3 * still.snore))
