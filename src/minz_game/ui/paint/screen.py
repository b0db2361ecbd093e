"""Puts a frame's stamps on the window, redrawing only where they differ from the last."""

from pygame import Rect, Surface

from minz_game.ui.paint.painter import Stamp, print_stamps

# Beyond so many, as in confetti, one large patch is quicker.
MOST_PATCHES = 60


class Screen:
    """Remembers the stamps that are shown, to find what the next frame changes."""

    def __init__(self) -> None:
        self.shown: list[Stamp] = []

    def forget(self) -> None:
        """Has the next frame drawn whole, for when the window's pixels are gone."""
        self.shown = []

    def cover(self, stamps: list[Stamp], surface: Surface) -> None:
        """Adds to the last frame, without drawing again what lies beneath."""
        print_stamps(stamps, surface)
        self.shown = self.shown + stamps

    def show(self, stamps: list[Stamp], surface: Surface) -> bool:
        """Draws what differs from the last frame, and returns whether anything did."""
        changed = [_area(stamp) for stamp in set(stamps).symmetric_difference(self.shown)]
        self.shown = stamps
        if not changed:
            return False
        areas = [_area(stamp) for stamp in stamps]
        for patch in _merged(changed):
            surface.set_clip(patch)
            print_stamps([stamps[index] for index in patch.collidelistall(areas)], surface)
        surface.set_clip(None)
        return True


def _area(stamp: Stamp) -> Rect:
    return Rect((stamp.x, stamp.y), stamp.picture.size)


def _merged(areas: list[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for area in areas:
        patch = area
        while (index := patch.collidelist(patches)) >= 0:
            patch = patch.union(patches.pop(index))
        patches.append(patch)
    return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches)]
