import pytest

from minz_game.presentation.speeds import Speed
from tools.puppet import Puppet


@pytest.fixture
def puppet(tmp_path, quick_disk):
    with Puppet(tmp_path / "home", speed=Speed.INSTANT) as puppet:
        yield puppet


@pytest.fixture
def lively(tmp_path, quick_disk):
    """At normal speed, so that there are animations to click into."""
    with Puppet(tmp_path / "home") as puppet:
        yield puppet
