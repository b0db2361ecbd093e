"""The editor shows the room as it is, its size, and what is wrong with it."""

import pytest

from minz_game.rules.limits import MAX_COLUMNS, MAX_ROWS
from tests.ui.senses.reading import SeenRoom, bright, is_ticked, number_in

WIDER, NARROWER, TALLER, SHORTER = "plus 0", "minus 0", "plus 1", "minus 1"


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
