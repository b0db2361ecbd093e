"""What the game says when something is wrong with its files."""

import errno

from tests.ui import stories
from tests.ui.stories import play


def test_the_warning_shows_for_as_long_as_the_disk_refuses(watcher, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def is_warned_after(click):
        watcher.click(click)
        watcher.wait(0.1)
        return bool(watcher.screen.texts("Not saved*"))

    play(watcher, stories.ADA_TO_WALK)
    assert not is_warned_after("e7")
    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", refuse)
        assert is_warned_after("d2")
    assert not is_warned_after("sofa")


def test_a_bad_file_is_named_with_a_warning_and_one_way_out(watcher, tmp_path):
    path = tmp_path / "empty.json"
    path.write_text("")
    watcher.drop(path)
    message = watcher.screen.overlay
    assert message.names() == ["icon-warning", "icon-yes"]
    assert "empty.json" in message.words()[0].replace(" ", "")
    assert message.texts("*It is empty*")


def test_a_damaged_game_on_the_shelf_says_that_it_cannot_be_opened_and_why(watcher):
    for actions in (stories.START, stories.OPENING):
        watcher.household.games.save(stories.saved(actions))
        watcher.tick()
    watcher.household.games.shelf.paths()[1].write_text("")
    watcher.click("door")
    watcher.click("shelf")
    watcher.wait(0.4)
    watcher.click(watcher.screen.text("Cannot be opened").at)
    assert watcher.screen.overlay.texts("*It is empty*")
