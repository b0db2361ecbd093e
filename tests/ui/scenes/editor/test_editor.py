"""The editor shows the room as it is, its size, and what is wrong with it."""

import pygame
import pytest

from minz_game.rules.limits import MAX_COLUMNS, MAX_ROWS
from minz_game.ui.paint.palette import GOLD
from tests.ui.senses.reading import SeenRoom, bright, is_ticked, number_in

WIDER, NARROWER, TALLER, SHORTER = "plus 0", "minus 0", "plus 1", "minus 1"
UNDO, REDO = (pygame.K_z, pygame.KMOD_CTRL), (pygame.K_y, pygame.KMOD_CTRL)


@pytest.fixture
def editor(watcher):
    """With the bare room: eight by six, the sofa over d2, the rug on e4 and the bowl on d6."""
    watcher.click("rooms")
    watcher.click("build")
    return watcher


def paint(editor, tool, *squares):
    editor.click(tool)
    for square in squares:
        editor.click(SeenRoom(editor.screen).at(square))
    return SeenRoom(editor.screen)


def sizes(editor):
    screen = editor.screen
    icons = screen.sprite("icon-width"), screen.sprite("icon-height")
    return tuple(number_in(screen.within(screen.card_under(icon))) for icon in icons)


def test_a_tool_is_ticked_alone_and_paints_what_it_shows_where_it_is_clicked(editor):
    tools = "floor", "wall", "dining table", "chair", "sofa", "sofa exit", "armchair", "rug", "bowl"
    for tool, picture, square in (
        ("chair", "chair", "b3"),
        ("dining table", "table-1x1", "g3"),
        ("wall", "wall", "a5"),
        ("rug", "rug", "f4"),
        ("bowl", "bowl", "b5"),
        ("floor", "floor-dark", "a1"),
        ("armchair", "armchair", "h3"),
        ("sofa exit", "exit-mat", "c2"),
    ):
        assert square in paint(editor, tool, square).squares(picture)
        assert editor.on(tool).sprites(picture)
        assert [each for each in tools if is_ticked(editor.on(each))] == [tool]
    assert SeenRoom(editor.screen).pieces == {"dog": "f4", "bowl": "b5"}
    assert editor.on("sofa exit").sprites("sofa")
    assert editor.on("armchair exit").sprites("armchair")


def test_the_figures_are_the_rooms_width_and_height(editor):
    for click, size in (
        (WIDER, (9, 6)),
        (SHORTER, (9, 5)),
        (NARROWER, (8, 5)),
        (TALLER, (8, 6)),
    ):
        assert editor.on(click).names() == [f"icon-{click.split()[0]}"]
        editor.click(click)
        assert sizes(editor) == SeenRoom(editor.screen).size == size


def test_a_room_that_can_shrink_no_more_says_so(editor):
    for _ in range(4):
        editor.click(SHORTER)
    assert sizes(editor) == (8, 3)
    assert bright(editor, SHORTER, TALLER, NARROWER) == [TALLER, NARROWER]


def test_a_sound_room_is_ready_and_can_be_saved_and_played(editor):
    screen = editor.screen
    assert screen.within(screen.card_under(screen.text("This room is ready*"))).names() == [
        "icon-yes"
    ]
    assert not screen.sprites("mark-problem")
    assert bright(editor, "save", "save and play") == ["save", "save and play"]


def test_a_square_that_is_cut_off_is_marked_and_named_and_stops_the_saving(editor):
    room = paint(editor, "wall", "b2", "a3")
    assert room.squares("mark-problem") == ["a2"]
    assert room.sight.text_in(room.box("a2")) == ["a2"]
    assert editor.screen.texts("* a2*")
    assert editor.screen.sprites("icon-warning")
    assert not editor.screen.texts("This room is ready*")
    assert bright(editor, "save", "save and play") == []


def test_a_missing_thing_is_shown_beside_the_warning(editor):
    paint(editor, "floor", "e4")
    screen = editor.screen
    assert screen.within(screen.card_under(screen.text("*rug*"))).names() == ["rug", "icon-warning"]


def test_undo_and_redo_are_bright_when_they_would_change_the_room(editor):
    assert bright(editor, "undo", "redo") == []
    paint(editor, "chair", "b3", "c4")
    for click, chairs, usable in (
        ("undo", ["b3"], ["undo", "redo"]),
        ("undo", [], ["redo"]),
        ("redo", ["b3"], ["undo", "redo"]),
        ("g3", ["b3", "g3"], ["undo"]),
    ):
        editor.click(click)
        assert SeenRoom(editor.screen).squares("chair") == chairs
        assert bright(editor, "undo", "redo") == usable


def test_a_new_stroke_leaves_nothing_to_redo(editor):
    for click in ("a3", "undo", "h3"):
        editor.click(click)
    assert bright(editor, "undo", "redo") == ["undo"]


def test_every_square_with_a_problem_is_marked_and_undo_takes_its_mark_away(editor):
    for click in ("wall", "b2", "a3", "g2", "h3"):
        editor.click(click)
    assert SeenRoom(editor.screen).squares("mark-problem") == ["a2", "h2"]
    editor.click("undo")
    assert SeenRoom(editor.screen).squares("mark-problem") == ["a2"]


def test_undo_takes_back_a_look_and_then_a_size_and_leaves_the_typed_name(editor):
    for click in (WIDER, "garden", "name"):
        editor.click(click)
    editor.type("Attic")
    assert is_ticked(editor.on("garden"))
    for size in ((9, 6), (8, 6)):
        editor.click("undo")
        assert (sizes(editor), is_ticked(editor.on("garden"))) == (size, False)
    assert editor.on("name").words() == ["Attic"]


def test_a_room_that_can_grow_no_more_says_so(editor):
    for click, most in ((WIDER, MAX_COLUMNS - 8), (TALLER, MAX_ROWS - 6)):
        for _ in range(most + 1):
            editor.click(click)
    assert sizes(editor) == (MAX_COLUMNS, MAX_ROWS)
    assert bright(editor, WIDER, TALLER, NARROWER, SHORTER) == [NARROWER, SHORTER]


def chairs_in(editor):
    return SeenRoom(editor.screen).squares("chair")


def test_only_the_keys_for_undo_and_redo_undo_and_redo_and_not_while_a_name_is_typed(editor):
    paint(editor, "chair", "b3", "c4")
    for key, left in ((UNDO, ["b3"]), ((pygame.K_TAB,), ["b3"]), (REDO, ["b3", "c4"])):
        editor.press(*key)
        assert chairs_in(editor) == left
    editor.press(*UNDO)
    editor.click("name")
    editor.press(*REDO)
    assert chairs_in(editor) == ["b3"]


def test_squares_are_painted_by_keys_and_undone_one_by_one(editor):
    editor.click("chair")
    editor.tab_to("a3")
    for key in (pygame.K_RETURN, pygame.K_RIGHT, pygame.K_SPACE):
        editor.press(key)
    assert chairs_in(editor) == ["a3", "b3"]
    editor.press(*UNDO)
    assert chairs_in(editor) == ["a3"]


def test_a_stroke_follows_the_hand_round_a_corner_and_ends_where_it_is_lifted(editor):
    room = paint(editor, "chair")
    editor.drag(*map(room.at, ("a3", "c3", "c5")))
    editor.point_at(room.at("g5"))
    assert chairs_in(editor) == ["a3", "b3", "c3", "c4", "c5"]


def test_a_drag_that_begins_on_a_tool_paints_nothing(editor):
    editor.drag(editor.widgets["chair"].rect.center, SeenRoom(editor.screen).at("c3"))
    assert chairs_in(editor) == []


def test_a_second_finger_does_not_take_the_brush_from_the_first(editor):
    room = paint(editor, "chair")
    editor.finger(pygame.FINGERDOWN, 1, room.at("a3"))
    editor.finger(pygame.FINGERDOWN, 2, room.at("g5"))
    editor.finger(pygame.FINGERMOTION, 1, room.at("c3"))
    assert chairs_in(editor) == ["a3", "b3", "c3"]


def test_nor_does_it_paint_while_the_first_selects_the_name(editor):
    room = paint(editor, "chair")
    editor.finger(pygame.FINGERDOWN, 1, editor.widgets["name"].rect.center)
    editor.finger(pygame.FINGERDOWN, 2, room.at("g5"))
    assert chairs_in(editor) == []


def test_a_window_that_goes_away_in_mid_stroke_ends_the_stroke(editor):
    room = paint(editor, "chair")
    editor.mouse(pygame.MOUSEBUTTONDOWN, editor.point_at(room.at("a3")))
    assert SeenRoom(editor.screen).frames(GOLD) == ["a3"]
    editor.app.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert SeenRoom(editor.screen).frames(GOLD) == []
    editor.click(room.at("c3"))
    assert chairs_in(editor) == ["a3", "c3"]
    editor.click("undo")
    assert chairs_in(editor) == ["a3"]


def test_each_look_shows_names_and_gives_its_own_walls(editor):
    for look, name, wall in (
        ("kitchen", "Kitchen", "kitchen-wall"),
        ("bedroom", "Bedroom", "bedroom-wall"),
        ("garden", "Garden", "garden-wall"),
        ("living room", "Living room", "wall"),
    ):
        editor.point_at(look)
        assert editor.screen.texts(name)
        editor.click(look)
        screen = editor.screen
        for place in (look, "wall", "a1"):
            assert set(screen.within(editor.widgets[place]).names("*wall")) == {wall}


def test_each_tool_is_named_for_what_it_paints(editor):
    for tool, name in (
        ("floor", "Floor"),
        ("wall", "Wall"),
        ("dining table", "Table"),
        ("chair", "Chair"),
        ("sofa", "Sofa"),
        ("sofa exit", "The sofa's mat"),
        ("armchair", "Armchair"),
        ("armchair exit", "The armchair's mat"),
        ("rug", "Bello's rug"),
        ("bowl", "Bowl"),
    ):
        editor.point_at(tool)
        assert editor.screen.texts(name)
