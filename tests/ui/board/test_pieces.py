"""The room, and who stands where in it."""

from minz_game.rules.actions import MoveCat, MoveDog, Roll
from minz_game.rules.board import Board
from tests.ui import stories
from tests.ui.senses.reading import SeenRoom, feet
from tests.ui.stories import play


def room_after(watcher, actions):
    play(watcher, actions)
    return SeenRoom(watcher.screen)


def test_every_piece_stands_on_its_place(watcher):
    for actions, places in (
        (stories.START, ("sofa", "sofa", "sofa", "d6", "e8")),
        (stories.OPENING, ("e6", "f3", "d2", "d4", "e8")),
        (stories.ZOE_TO_ROLL, ("e7", "f3", "armchair", "c2", "h4")),
    ):
        pieces = "maunz", "coco", "hugo", "dog", "bowl"
        assert room_after(watcher, actions).pieces == dict(zip(pieces, places, strict=True))


def test_an_animal_is_nearly_as_large_as_its_square_and_stands_inside_it(watcher):
    room = room_after(watcher, stories.OPENING)
    for name, square in (("cat-coco", "f3"), ("dog", "d4")):
        figure = room.sight.sprite(name)
        assert room.cell < figure.rect.w < 1.2 * room.cell
        assert room.box(square).collidepoint(feet(figure))


def test_cats_that_share_a_place_do_not_hide_each_other(watcher):
    together = (*stories.START, Roll(2, 1), MoveCat("e3"), MoveDog("d7"), Roll(2, 1), MoveCat("e3"))
    for actions, place in ((stories.START, "sofa"), (together, "e3")):
        room = room_after(watcher, actions)
        assert room.pieces["maunz"] == room.pieces["coco"] == place
        maunz, coco = room.sight.sprite("cat-maunz"), room.sight.sprite("cat-coco")
        assert maunz.at.distance_to(coco.at) > room.cell / 3


def test_only_the_caught_cat_is_startled(watcher):
    room = room_after(watcher, stories.HUGO_IS_CAUGHT)
    assert sorted(room.sight.names("cat-*")) == ["cat-coco", "cat-hugo-startled", "cat-maunz"]
    assert room.pieces["hugo"] == room.pieces["dog"] == "d2"


def test_the_furniture_stands_where_the_rules_say(watcher):
    room = room_after(watcher, stories.START)
    assert room.size == (10, 8)
    assert room.squares("chair") == ["b4", "b7", "c5"]
    assert room.squares("rug") == ["d6"]
    assert room.squares("exit-mat") == ["e2", "i8"]
    assert room.squares("sofa", "armchair") == ["e1", "j8"]
    table = room.sight.sprite("table*").rect.inflate(-room.cell, -room.cell)
    assert (room.square(table.topleft), room.square(table.bottomright)) == ("a5", "b6")
    floor = {f"{column}{row}" for column in "abcdefghi" for row in range(2, 9)}
    assert set(room.squares("floor-*")) == floor | {"j8"}


def test_the_arrows_on_the_mats_point_away_from_their_seats(watcher):
    room = room_after(watcher, stories.START)
    # Unturned, an arrow points down.
    turns = {room.square(mat.at): mat.angle for mat in room.sight.sprites("exit-mat")}
    assert turns == {"e2": 0, "i8": 270}


def test_of_two_caught_cats_the_one_to_be_sent_stands_in_front_and_is_larger(watcher):
    sight = room_after(watcher, (*stories.TWO_TO_CATCH, MoveDog("d2"))).sight
    behind, in_front = sight.sprites("*-startled")
    assert (behind.name, in_front.name) == ("cat-hugo-startled", "cat-coco-startled")
    assert in_front.rect.w > behind.rect.w


def test_at_the_other_walls_too_the_sofa_faces_its_mat_and_the_arrows_point_away(watcher):
    for rows, sofa, turns in (
        (("S...B", "Ss.ra", "....A"), ("sofa-side-top", False), {"b2": 90, "e2": 180}),
        (("B...S", ".r.sS", "Aa..."), ("sofa-side-top", True), {"d2": 270, "b3": 90}),
        (("B..rA", ".s..a", "SS..."), ("sofa-back-left", False), {"b2": 180, "e2": 0}),
    ):
        stories.stage(watcher, board=Board("", rows))
        room = SeenRoom(watcher.screen)
        first = room.sight.sprites("sofa-*")[0]
        assert (first.name, first.mirrored) == sofa
        assert {room.square(mat.at): mat.angle for mat in room.sight.sprites("exit-mat")} == turns
