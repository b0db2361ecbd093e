import os

import pytest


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
