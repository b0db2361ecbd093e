"""Whether the narrator speaks at all."""

from collections.abc import Iterable

from minz_game.storage.settings import Narration, Settings


def speaks(settings: Settings, wishes: Iterable[bool | None]) -> bool:
    """The wishes are those of the open screens, from the top. The first that has one decides."""
    if settings.muted or not settings.volume or settings.narration is Narration.NEVER:
        return False
    awake = (seat for seat in settings.seats if seat.cat not in settings.asleep)
    has_small_child = any(seat.is_small_child for seat in awake)
    is_wished = next((wish for wish in wishes if wish is not None), has_small_child)
    return is_wished or settings.narration is Narration.ALWAYS
