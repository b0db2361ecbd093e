from pygame import Surface

from minz_game.ui.paint.fade import Fade
from minz_game.ui.paint.pictures import MOST_WINDOWS, SPARE_WINDOWS, Pictures

SIDE = 300
WINDOW = SIDE * SIDE


def show(pictures, key, draw=lambda: Surface((SIDE, SIDE))):
    """A frame of one picture that fills the window."""
    picture = pictures.get(key, draw)
    pictures.end_frame(WINDOW)
    return picture


def still_kept(pictures, shown):
    return [pictures.get(key, lambda: Surface((1, 1))) is each for key, each in enumerate(shown)]


def test_a_scene_keeps_its_latest_pictures():
    pictures = Pictures()
    shown = [show(pictures, key) for key in range(MOST_WINDOWS + 1)]
    assert still_kept(pictures, shown) == [False, *[True] * MOST_WINDOWS]


def test_the_pictures_of_an_earlier_scene_make_way_sooner():
    pictures = Pictures()
    shown = [show(pictures, key) for key in range(SPARE_WINDOWS)]
    pictures.begin_scene()
    show(pictures, "new")
    assert not still_kept(pictures, shown)[0]


def test_a_large_picture_that_only_served_to_draw_another_is_not_kept():
    pictures = Pictures()
    ingredient = Surface((SIDE, SIDE))
    whole = show(pictures, 1, lambda: pictures.get(0, lambda: ingredient).copy())
    show(pictures, 1)
    assert still_kept(pictures, [ingredient, whole]) == [False, True]


def test_a_fade_with_no_time_copies_the_picture_strip_by_strip_and_then_ends():
    fade, surface = Fade(), Surface((SIDE, SIDE))
    assert [fade.start_from(surface, deadline=0) for _ in range(4)] == [False] * 3 + [True]
    assert sum(stamp.picture.height for stamp in fade.stamps()) == SIDE
    fade.update(1)
    assert (fade.stamps(), fade.is_running) == ([], False)
