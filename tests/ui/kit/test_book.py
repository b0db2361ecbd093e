"""The wheel turns the pages of any book."""


def test_the_wheel_turns_pages_and_stops_at_the_covers(watcher):
    watcher.click("door")
    watcher.click("rules")
    last = watcher.scene.pages
    for steps, page in ((1, 2), (99, last), (-1, last - 1), (-99, 1), (1, 2)):
        watcher.wheel(steps)
        assert watcher.screen.texts(f"{page} / {last}")
