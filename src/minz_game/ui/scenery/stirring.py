"""Which things and animals are answering a click just now, and how far each has got."""

from collections.abc import Hashable, Mapping

from minz_game.ui.scenery.motions import MIDDLE

ANSWER_SECONDS = 1.6

Stirred = Mapping[Hashable, float]
"""How much of each answer has passed, from 0 to 1."""


class Stirring:
    """Times the things that are moving in answer to a click."""

    def __init__(self) -> None:
        self._passed: dict[Hashable, float] = {}

    @property
    def is_moving(self) -> bool:
        return bool(self._passed)

    def stir(self, what: Hashable) -> None:
        """Starts a thing's motion. One that is moving carries on, since it would jump."""
        self._passed.setdefault(what, 0)

    def update(self, seconds: float) -> None:
        later = {what: passed + seconds / ANSWER_SECONDS for what, passed in self._passed.items()}
        self._passed = {what: passed for what, passed in later.items() if passed < 1}

    def now(self, reduced_motion: bool) -> Stirred:
        """Returns how far each motion has got. With reduced motion, each is one still picture."""
        return dict.fromkeys(self._passed, MIDDLE) if reduced_motion else self._passed
