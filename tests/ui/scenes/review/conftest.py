import pytest

from minz_game.ui.kit.destinations import ToReview
from tests.ui import stories
from tests.ui.scenes.review.verdicts import VERDICTS
from tests.ui.stories import Prompter, saved


@pytest.fixture
def review(watch):
    def opened(turn=1, verdicts=VERDICTS, game=None, **settings):
        watcher = watch(thinker=(thinker := Prompter()), **settings)
        watcher.app.go(ToReview(game or saved(stories.ZOE_TO_ROLL)))
        watcher.tick()
        thinker.answer(watcher, *verdicts)
        for _ in range(turn - 1):
            watcher.click("next")
        watcher.thinker = thinker
        return watcher

    return opened
