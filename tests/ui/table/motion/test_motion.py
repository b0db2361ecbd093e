"""What moves, which way, and how fast."""

from itertools import groupby, pairwise

import pygame
import pytest

from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveCat, Roll
from minz_game.rules.board import Board
from minz_game.rules.setup import PlayedBy, Setup
from tests.ui import stories
from tests.ui.senses.reading import SeenRoom, card_of, dice, feet, number_in
from tests.ui.stories import play, roll, trio


@pytest.fixture
def watcher(watch):
    return watch(speed=Speed.NORMAL)


@pytest.fixture
def calm(watch):
    return watch(speed=Speed.NORMAL, reduced_motion=True)


def film(watcher, actions, click, seconds, every=0.1):
    play(watcher, actions)
    watcher.click(click)
    return [watcher.screen, *watcher.film(seconds, every)]


def rolled(frame):
    """The dice in the panel, which are painted after the last roll on a card."""
    return dice(frame)[-2:]


def in_turn(values):
    return [value for value, _ in groupby(values)]


def way_of(piece, frames):
    return in_turn(place for frame in frames if (place := SeenRoom(frame).pieces.get(piece)))


def test_a_cat_walks_its_route_square_by_square_and_the_steps_are_counted(watcher):
    frames = film(watcher, (*stories.OPENING, Roll(3, 1)), "h6", 0.7)
    assert way_of("maunz", frames) == ["e6", "f6", "g6", "h6"]
    assert in_turn(SeenRoom(frame).steps for frame in frames) == [
        [],
        [(1, "f6")],
        [(1, "f6"), (2, "g6")],
    ]
    assert SeenRoom(frames[-1]).ribbon("maunz") == ["e6", "f6", "g6"]
    assert way_of("coco", frames) == ["f3"]


def test_bello_runs_his_route_and_looks_where_he_is_going(watcher):
    frames = film(watcher, stories.ADA_HAS_EATEN, "f4", 0.35, every=0.05)
    assert way_of("dog", frames) == ["d4", "e4", "f4"]
    # He is drawn looking left.
    assert all(frame.sprite("dog", "dog-*").mirrored for frame in frames[1:])
    assert SeenRoom(frames[-1]).ribbon("dog") == ["d4", "e4"]


def test_bello_leaps_over_a_cat_on_his_way_and_over_nothing_else(watcher):
    # Maunz goes from e6 to d5, which is on Bello's way from d4 to d6.
    for end, leaps in (("d6", True), ("f4", False)):
        frames = film(watcher, (*stories.OPENING, Roll(2, 2), MoveCat("d5")), end, 0.3)
        assert any(frame.sprites("dog-leaping") for frame in frames) == leaps


def test_a_fish_flies_from_the_bowl_to_the_card_of_the_happy_cat_that_eats_it(watcher):
    frames = film(watcher, stories.ADA_TO_WALK, "e7", 1.2)
    meal = [frame for frame in frames if frame.sprites("*-happy")]
    assert {frame.sprite("*-happy").name for frame in meal} == {"cat-maunz-happy"}
    first, last = (frame.sprites("fish")[-1].at for frame in (meal[0], meal[-1]))
    assert SeenRoom(meal[0]).box("e8").inflate(60, 120).collidepoint(first)
    assert card_of(meal[-1], "Ada").area.collidepoint(last)
    assert [number_in(card_of(frame, "Ada")) for frame in (meal[-1], frames[-1])] == [0, 1]


def test_the_bowl_flies_from_where_it_stood_to_where_it_is_put(watcher):
    way = way_of("bowl", film(watcher, stories.COCO_HAS_THE_CIRCLE, "h4", 0.6, 0.05))
    assert (way[0], way[-1]) == ("e8", "h4")
    assert len(way) > 3


def test_bello_barks_at_the_cat_that_he_catches(watcher):
    frames = film(watcher, stories.ADA_HAS_EATEN, "d2", 0.9)
    barking = [SeenRoom(frame).sight for frame in frames if frame.sprites("dog-barking")]
    jumped = [
        cat
        for cat in ("maunz", "coco", "hugo")
        if len({each.sprite(f"cat-{cat}*").at.y for each in barking}) > 1
    ]
    assert jumped == ["hugo"]


def test_the_caught_cat_flies_to_the_seat_that_was_chosen(watcher):
    frames = film(watcher, stories.HUGO_IS_CAUGHT, "armchair", 0.6)
    across = [SeenRoom(frame).sight.sprite("cat-hugo*").at.x for frame in frames]
    assert all(left < right for left, right in pairwise(across))
    assert way_of("hugo", frames)[-1] == "armchair"
    assert way_of("maunz", frames) == ["e7"]


def test_the_dice_tumble_and_come_to_rest_on_what_was_rolled(watcher):
    play(watcher, stories.OPENING, trio(real_dice=True))
    roll(watcher, 4, 2)
    faces = in_turn(rolled(frame) for frame in watcher.film(0.5, 0.1))
    assert len(faces) > 2
    assert faces[-1] == [("cat", 4), ("dog", 2)]


def test_a_shut_in_cat_gets_the_sign_and_so_does_its_die(watcher):
    play(watcher, stories.COCO_IS_BLOCKED, trio(real_dice=True))
    roll(watcher, 3, 1)
    watcher.wait(1)
    screen = watcher.screen
    room = SeenRoom(screen)
    sign = room.sight.sprite("mark-shut-in")
    assert (
        min(room.sight.sprites("cat-*"), key=lambda cat: abs(cat.rect.right - sign.at.x)).name
        == "cat-coco"
    )
    assert screen.within(screen.card_under(screen.sprites("die-cat")[-1])).sprites("mark-shut-in")
    assert watcher.heard[-1] == "shut-in"


def test_a_shut_in_bello_gets_the_sign_and_so_does_his_die(watcher):
    cell = Board("", ("#SS###", ".s..#r", "...#.B", "....aA"))
    play(watcher, (*stories.START, Roll(1, 2)), Setup(cell, stories.SEATS))
    watcher.click("b2")
    watcher.wait(0.6)
    screen = watcher.screen
    room = SeenRoom(screen)
    on_the_die, in_the_room = screen.sprites("mark-shut-in")
    assert room.nearest(in_the_room, "b2", "f2") == "f2"
    assert screen.card_under(screen.sprite("die-dog")).rect.collidepoint(on_the_die.at)


def test_a_dragged_piece_follows_the_pointer(watcher):
    for actions, piece, square in (
        (stories.ADA_TO_WALK, "maunz", "e6"),
        (stories.ADA_HAS_EATEN, "dog", "d4"),
        (stories.COCO_HAS_THE_CIRCLE, "bowl", "e8"),
    ):
        play(watcher, actions)
        room = SeenRoom(watcher.screen)
        watcher.mouse(pygame.MOUSEBUTTONDOWN, room.at(square))
        watcher.point_at(room.at("h6"))
        assert SeenRoom(watcher.screen).pieces == room.pieces | {piece: "h6"}


def test_each_speed_is_faster_than_the_one_before(watcher):
    def frames_until_bello_may_move(speed):
        watcher.change(speed=speed)
        play(watcher, stories.ADA_TO_WALK)
        watcher.click("e7")
        for frames in range(100):
            if "d2" in watcher.widgets:
                return frames
            watcher.tick()
        raise AssertionError("the meal never ends")

    slow, normal, fast, instant = map(frames_until_bello_may_move, Speed)
    assert slow > 1.3 * normal
    assert normal > 1.3 * fast
    assert fast > instant == 0


def test_a_computer_waits_a_moment_so_that_its_turn_is_noticed(watcher):
    play(watcher, stories.OPENING, trio(stories.with_seat(0, played_by=PlayedBy.EASY)))
    watcher.wait(0.1)
    assert watcher.heard == []
    watcher.wait(0.2)
    assert watcher.heard == ["dice"]


def test_with_less_motion_a_piece_fades_out_and_in_and_never_travels(calm):
    for actions, click, piece, places in (
        ((*stories.OPENING, Roll(3, 1)), "h6", "maunz", ["e6", "h6"]),
        (stories.ADA_HAS_EATEN, "f4", "dog", ["d4", "f4"]),
        (stories.COCO_HAS_THE_CIRCLE, "h4", "bowl", ["e8", "h4"]),
    ):
        frames = film(calm, actions, click, 0.7)
        assert way_of(piece, frames) == places
        figures = [each for frame in frames for each in frame.sprites("cat-*", "dog", "bowl")]
        assert any(figure.alpha < 1 for figure in figures)


def test_with_less_motion_the_dice_do_not_tumble(calm):
    play(calm, stories.OPENING, trio(real_dice=True))
    roll(calm, 4, 2)
    assert in_turn(rolled(frame) for frame in calm.film(0.4, 0.1)) == [[("cat", 4), ("dog", 2)]]


def test_with_less_motion_the_fish_appears_on_the_card_and_a_caught_cat_does_not_jump(calm):
    meal = [each for each in film(calm, stories.ADA_TO_WALK, "e7", 0.8) if each.sprites("*-happy")]
    assert {len(card_of(frame, "Ada").sprites("fish")) for frame in meal} == {1}
    assert len({tuple(frame.sprite("*-happy").rect) for frame in meal}) == 1
    frames = film(calm, stories.ADA_HAS_EATEN, "d2", 0.9)
    barking = [SeenRoom(frame).sight for frame in frames if frame.sprites("dog-barking")]
    assert len({feet(each.sprite("cat-hugo*")).y for each in barking}) == 1


@pytest.mark.parametrize("is_calm", [False, True])
def test_the_paw_and_the_marks_keep_still_only_with_less_motion(watch, is_calm):
    watcher = watch(reduced_motion=is_calm)
    play(watcher, stories.ADA_TO_WALK)
    watcher.click(SeenRoom(watcher.screen).at("h2"))
    frames = watcher.film(0.6, 0.15)
    for name in ("pointer", "mark-fish"):
        looks = {(*frame.sprite(name).rect, frame.sprite(name).angle) for frame in frames}
        assert (len(looks) == 1) == is_calm, name


def test_a_later_players_fish_flies_to_that_players_card(watcher):
    play(watcher, stories.ONE_FISH_LEFT, stories.DUEL)
    watcher.click("d2")
    watcher.tick(1.15)
    screen = watcher.screen
    assert screen.names("*-happy") == ["cat-minz-happy"]
    assert card_of(screen, "Minz").area.collidepoint(screen.sprites("fish")[-1].at)


def test_two_cats_that_are_caught_at_once_both_jump(watcher):
    play(watcher, stories.TWO_TO_CATCH)
    watcher.click("d2")
    watcher.tick(0.55)
    in_the_air = SeenRoom(watcher.screen).sight
    watcher.tick(1)
    landed = SeenRoom(watcher.screen).sight
    for cat in ("cat-coco-startled", "cat-hugo-startled"):
        assert in_the_air.sprite(cat).at.y < landed.sprite(cat).at.y - 10


def test_it_is_the_caught_cat_that_is_carried_home_and_not_the_movers(watcher):
    play(watcher, stories.HUGO_IS_CAUGHT)
    room = SeenRoom(watcher.screen)
    watcher.mouse(pygame.MOUSEBUTTONDOWN, room.at("d2"))
    watcher.point_at(room.at("h6"))
    assert SeenRoom(watcher.screen).pieces == room.pieces | {"hugo": "h6"}


def test_hurrying_one_move_does_not_hurry_the_next(watcher):
    play(watcher, stories.ADA_TO_WALK)
    watcher.click("e7")
    watcher.press(pygame.K_RETURN)
    watcher.tick(0.2)
    watcher.click("f4")
    watcher.tick(0.15)
    assert SeenRoom(watcher.screen).pieces["dog"] == "e4"


def test_undo_and_redo_in_mid_walk_show_the_position_at_once(watcher):
    play(watcher, (*stories.OPENING, Roll(3, 1)))
    watcher.click("h6")
    watcher.tick(0.3)
    for key, square in ((pygame.K_z, "e6"), (pygame.K_y, "h6")):
        watcher.press(key, pygame.KMOD_CTRL)
        assert SeenRoom(watcher.screen).pieces["maunz"] == square


def test_no_trail_gives_bellos_way_away_while_he_still_runs(watcher):
    play(watcher, stories.ADA_HAS_EATEN)
    watcher.click("f4")
    assert SeenRoom(watcher.screen).trail("dog") == []
    watcher.tick(1)
    assert SeenRoom(watcher.screen).trail("dog") == ["d4", "e4", "f4"]
