"""Any room can wear any look, and every thing in it has its pictures and its sound."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random
from xml.etree import ElementTree

import pygame
import pytest
from pygame import FRect

from minz_game import apply
from minz_game.ai.levels import choose_turn
from minz_game.assets import assets_folder
from minz_game.play.game.history import History
from minz_game.presentation.looks import Look
from minz_game.rules.actions import Roll
from minz_game.rules.setup import PlayedBy
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.files.rooms import all_rooms
from minz_game.storage.formats.games import GAME
from minz_game.storage.formats.rooms import ROOM
from minz_game.storage.problems import FileError
from minz_game.ui.board.furnishing import furnishing_of
from minz_game.ui.board.plan import Plan
from minz_game.ui.board.view import BoardView
from minz_game.ui.paint.painter import Supplies
from minz_game.ui.scenery.looks import decor_of
from minz_game.ui.scenery.things import Puff
from tests.rules.random_rooms import random_room
from tests.ui import stories
from tests.ui.senses.reading import card_of, is_ticked
from tests.ui.test_screens import contrast

SPRITES = {path.stem: path for path in (assets_folder() / "sprites").glob("*/*.svg")}
FURNITURE = [
    name.removeprefix("kitchen-")
    for name in SPRITES
    if name.startswith("kitchen-") and "window" not in name
]


def things_of(look):
    decor = decor_of(look)
    return {
        decor.window,
        *decor.beside_window,
        *decor.standing,
        *decor.hanging,
        *decor.on_dining_tables,
    }


def size_of(sprite):
    root = ElementTree.parse(SPRITES[sprite]).getroot()
    return int(root.get("width")), int(root.get("height"))


@pytest.mark.parametrize("look", Look)
def test_a_look_has_all_the_furniture_in_the_living_rooms_sizes(look):
    assert len(FURNITURE) == 25
    for name in FURNITURE:
        assert size_of(decor_of(look).prefix + name) == size_of(name), name


@pytest.mark.parametrize("look", Look)
def test_each_thing_has_a_sound_and_layers_that_fit_and_ends_as_it_began(look):
    for thing in things_of(look):
        assert (assets_folder() / "sounds" / f"{thing.sound}.wav").exists()
        for layer in thing.layers:
            assert size_of(layer.sprite) == ((40, 40) if isinstance(layer, Puff) else thing.size)
            first, last = layer.shift(0), layer.shift(1)
            assert first.alpha == last.alpha
            if first.alpha:
                assert last._replace(angle=last.angle % 360) == pytest.approx(first, abs=1e-6)


@pytest.mark.parametrize("look", Look)
def test_every_shipped_room_shows_eight_different_things_in_any_look(look, tmp_path):
    for room in all_rooms(folders_in(tmp_path)):
        placed = furnishing_of(Plan(room.board.rows, look)).things
        assert len({each.thing for each in placed}) >= 8, room.board.name
        assert not any(a.box.collidepoint(b.centre) for a, b in combinations(placed, 2))


@pytest.mark.parametrize("look", Look)
def test_things_keep_to_the_walls_and_tables_of_any_room(look):
    rng, supplies = Random(look.value), Supplies()
    for board in (replace(random_room(rng), look=look) for _ in range(8)):
        view = BoardView(board, FRect(0, 0, 120, 120), 1)
        assert supplies.complete(view.paint_room, 1)
        for placed in furnishing_of(view.plan).things:
            column, row = placed.centre
            assert board.rows[max(0, int(row))][int(column)] in "#T"


@pytest.mark.parametrize("look", Look)
def test_the_sofa_of_one_square_lies_and_the_armchair_stands(look):
    def drawn(name):
        path = SPRITES[decor_of(look).prefix + name]
        return pygame.image.load_sized_svg(path, (100, 200)).get_bounding_rect(128)

    assert drawn("sofa-single").w > 1.2 * drawn("sofa-single").h
    assert drawn("armchair").h > 1.2 * drawn("armchair").w


@pytest.mark.parametrize("look", Look)
@pytest.mark.parametrize("under", ["floor-light", "floor-dark", "rug", "exit-mat"])
def test_every_mark_has_a_contrast_of_three_to_one_on_every_floor(look, under):
    draw = Supplies().pictures.loader.draw
    tile = draw((decor_of(look).prefix + under, 40))
    ground = pygame.transform.average_color(tile, (10, 10, 20, 20))[:3]
    paws = [f"paw-{who}" for who in ("minz", "maunz", "luna", "coco", "hugo", "dog")]
    # The reach is marked in the corners of a square, which no rug or mat covers.
    corners = ["reach"] if under.startswith("floor") else []
    for mark in (*paws, *corners, "fish", "bowl", "home", "step", "threat", "shut-in", "played"):
        picture = pygame.Surface((48, 48))
        picture.fill(ground)
        picture.blit(draw((f"mark-{mark}", 48)))
        colours = Counter(tuple(picture.get_at((x, y))) for x in range(48) for y in range(48))
        clear = (count for colour, count in colours.items() if contrast(colour, ground) >= 3)
        assert sum(clear) >= 48, mark


@pytest.mark.parametrize("level", [PlayedBy.EASY, PlayedBy.MEDIUM, PlayedBy.HARD])
def test_a_computer_plays_the_same_in_every_look(level):
    def choice(look):
        setup = replace(stories.DUEL, board=replace(stories.SNUG, look=look))
        state = History(stories.saved(stories.ONE_FISH_LEFT[:8], setup)).state
        return choose_turn(apply(state, Roll(4, 3))[0], level, seed=3).actions

    assert len(set(map(choice, Look))) == 1


def test_each_shipped_room_wears_its_own_look(watcher):
    watcher.click("rooms")
    for name, prefix in (
        ("Living room", ""),
        ("Narrow kitchen", "kitchen-"),
        ("Snug bedroom", "bedroom-"),
        ("Big garden", "garden-"),
    ):
        assert card_of(watcher.screen, name).names("*armchair") == [f"{prefix}armchair"]


def test_the_editor_picks_a_look_by_its_picture_and_the_game_wears_it(watch):
    watcher = watch()
    watcher.click("rooms")
    watcher.click("build")
    assert watcher.on("garden").sprites("apple-tree")
    watcher.click("garden")
    watcher.click("kitchen")
    watcher.click("undo")
    assert [look for look in Look if is_ticked(watcher.on(look.value))] == [Look.GARDEN]
    assert watcher.on("chair").names() == ["garden-chair"]
    watcher.household.close()
    again = watch()
    again.click("rooms")
    again.click("build")
    again.click("save and play")
    assert again.screen.names("*armchair") == ["garden-armchair"]


def test_the_copy_of_a_shipped_room_keeps_its_look(puppet):
    kitchen = next(room for room in puppet.household.rooms.listed() if room.key == "tight")
    puppet.household.rooms.workshop.take_up(kitchen)
    assert puppet.household.rooms.workshop.draft.board.look is Look.KITCHEN


def test_a_saved_game_keeps_its_rooms_look(tmp_path):
    setup = replace(stories.DUEL, board=replace(stories.SNUG, look=Look.BEDROOM))
    stored = GAME.to_bytes(stories.saved(stories.ONE_FISH_LEFT, setup))
    assert GAME.parse(tmp_path, stored).setup.board.look is Look.BEDROOM


def test_a_room_with_no_look_is_the_living_room_and_an_unknown_one_is_refused(tmp_path):
    room = {"format": 1, "name": "Snug", "rows": stories.SNUG.rows}
    assert ROOM.parse(tmp_path, json.dumps(room).encode()).look is Look.LIVING_ROOM
    with pytest.raises(FileError) as refusal:
        ROOM.parse(tmp_path, json.dumps(room | {"look": "attic"}).encode())
    assert [problem.key for problem in refusal.value.problems] == ["look"]
