import pygame
import pytest
from pygame import Surface

from minz_game.ui.paint.painter import Stamp, print_stamps
from minz_game.ui.paint.screen import MOST_PATCHES, Screen

SIZE = 400, 300


def plain(size, colour):
    picture = Surface(size)
    picture.fill(colour)
    return picture


@pytest.fixture
def wall():
    return Stamp(plain(SIZE, "white"), 0, 0)


@pytest.mark.parametrize("count", [1, MOST_PATCHES, 3 * MOST_PATCHES])
def test_a_patched_frame_looks_like_one_drawn_whole(wall, count):
    dot, screen = plain((4, 4), "red"), Screen()
    patched, whole = Surface(SIZE), Surface(SIZE)
    for drop in (0, 3, 9):
        frame = [wall, *(Stamp(dot, n % 20 * 20, n // 20 * 25 + drop, 128) for n in range(count))]
        screen.show(frame, patched)
    print_stamps(frame, whole)
    assert pygame.image.tobytes(patched, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_many_changes_at_both_edges_leave_the_middle_alone(wall):
    dot, screen, surface = plain((4, 4), "red"), Screen(), Surface(SIZE)
    screen.show([wall], surface)
    surface.set_at((200, 50), "blue")
    screen.show([wall, *(Stamp(dot, x, y) for x in (0, 396) for y in range(100))], surface)
    assert surface.get_at((0, 50)) == surface.get_at((399, 50)) == pygame.Color("red")
    assert surface.get_at((200, 50)) == pygame.Color("blue")
