"""The rule book: each page's picture shows what its words say."""

from tests.ui.senses.reading import SeenRoom, bright, dice


def page_with(watcher, words):
    if watcher.scene_name != "rules":
        watcher.click("rules")
    for _ in range(20):
        if watcher.screen.texts(words):
            return watcher.screen
        watcher.click("later")
    raise AssertionError(f"no page says {words}")


def test_the_pages_are_numbered_and_an_arrow_is_bright_while_there_are_more(watcher):
    watcher.click("rules")
    for page in range(1, 9):
        assert watcher.screen.words("* / *") == [f"{page} / 8"]
        arrows = ["earlier"] * (page > 1) + ["later"] * (page < 8)
        assert bright(watcher, "earlier", "later") == arrows
        watcher.click("later")
    watcher.click(watcher.on("earlier").sprite("icon-back").at)
    assert watcher.screen.words("* / *") == ["7 / 8"]


def test_each_page_shows_its_rule_with_the_small_print_and_the_dice_that_go_with_it(watcher):
    assert page_with(watcher, "Race to the bowl*").texts("*the highest starts*")

    page = page_with(watcher, "*as many steps as the wooden die*")
    assert dice(page)[0] == ("cat", len(SeenRoom(page).steps))
    assert page.texts("Use every step*")

    page = page_with(watcher, "End your move beside the bowl*")
    room = SeenRoom(page)
    assert room.pieces["bowl"] == "d5"
    assert room.steps[-1][1] in set(room.squares("mark-fish")) & {"c5", "d4", "e5"}
    assert page.texts("Passing by*")

    page = page_with(watcher, "Roll the circle*")
    assert dice(page)[0] == ("cat", "circle")
    assert SeenRoom(page).squares("mark-bowl")
    assert page.texts("The bowl goes on*")

    page = page_with(watcher, "Bello runs as far*")
    room = SeenRoom(page)
    assert room.steps[-1] == (dice(page)[1][1], room.pieces["maunz"])
    assert page.texts("He leaps over cats*")

    page = page_with(watcher, "On a chair*")
    assert [SeenRoom(page).steps[-1][1]] == SeenRoom(page).squares("chair")
    assert page.texts("*are safe too*")

    page = page_with(watcher, "A caught cat goes*")
    assert len(page.sprites("mark-home")) == 2
    assert page.texts("Whoever moved Bello chooses*")

    room = SeenRoom(page_with(watcher, "A piece that cannot*"))
    assert (room.pieces["minz"], [room.pieces["dog"]]) == ("sofa", room.squares("exit-mat")[:1])
    assert room.nearest(room.sight.sprite("mark-shut-in"), "c1", room.pieces["maunz"]) == "c1"
