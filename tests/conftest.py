import os
from contextlib import ExitStack

import pygame
import pytest

from minz_game.presentation.speeds import Speed
from tests.ui.senses.ears import Ears
from tests.ui.senses.eyes import Eyes
from tests.ui.senses.watcher import Watcher


def pytest_configure(config):
    """No test opens a real window or a real sound device."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def no_real_home(tmp_path, monkeypatch):
    """No test touches the saved games of whoever runs it."""
    monkeypatch.setenv("MINZ_GAME_HOME", str(tmp_path / "default home"))


@pytest.fixture
def quick_disk(monkeypatch):
    """Whole games save thousands of times. That each save is flushed is tested in storage."""
    monkeypatch.setattr("os.fsync", lambda _: None)


@pytest.fixture
def watch(tmp_path, quick_disk, monkeypatch):
    """Opens the game, at instant speed unless told, for a puppet that sees and hears."""
    senses = Eyes(monkeypatch), Ears(monkeypatch)
    with ExitStack() as games:
        yield lambda folder=tmp_path / "home", speed=Speed.INSTANT, **settings: games.enter_context(
            Watcher(*senses, folder, speed=speed, **settings)
        )
        # Closing the device takes longer than most tests, so it stays open for the next watcher.
        if pygame.mixer.get_init():
            pygame.mixer.music.stop()
        monkeypatch.setattr(
            pygame.mixer, "quit", lambda: pygame.mixer.get_init() and pygame.mixer.stop()
        )


@pytest.fixture(autouse=True)
def closed_sound_device(request):
    if "watch" not in request.fixturenames:
        pygame.mixer.quit()


@pytest.fixture
def watcher(watch):
    return watch()
