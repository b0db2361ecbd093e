"""The lessons: each does what its sentence says, and earns one tick."""

from tests.ui.senses.reading import SeenRoom, card_of

LESSONS = (
    ("Roll the dice*", "mark-paw-minz", "step-1"),
    ("End your move beside the bowl*", "mark-fish", "munch"),
    ("Roll the circle*", "mark-bowl", "plop"),
    ("Bello runs*", "face-dog", "bark"),
    ("On a chair*", "icon-safety", "trot-1"),
    ("A caught cat*", "cat-minz-startled", "whoosh"),
)


def follow_the_paw(watcher):
    for _ in range(40):
        if "next lesson" in watcher.widgets:
            return
        if watcher.first_focus:
            watcher.click(watcher.screen.sprite("pointer").at)
        watcher.tick()
    raise AssertionError("the lesson never ends")


def test_following_the_paw_does_what_each_lesson_says_and_earns_its_tick(watcher):
    watcher.click("tutorial")
    for learnt, (words, picture, sound) in enumerate(LESSONS):
        watcher.played.clear()
        assert card_of(watcher.screen, words).names() == [picture, *["icon-yes"] * learnt]
        follow_the_paw(watcher)
        assert len(card_of(watcher.screen, words).sprites("icon-yes")) == learnt + 1
        assert sound in watcher.heard
        assert watcher.heard.index("chime") == len(watcher.heard) - 1
        if picture == "icon-safety":
            room = SeenRoom(watcher.screen)
            assert [room.pieces["minz"]] == room.squares("chair")
        assert watcher.on("next lesson").names("icon-*") == [
            "icon-next" if learnt < 5 else "icon-yes"
        ]
        watcher.click("next lesson")
    assert watcher.screen.overlay.texts("Well done!*")
    assert watcher.heard[-1] == "fanfare"
