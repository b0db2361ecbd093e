"""Whether the narrator speaks at all."""

from collections.abc import Iterable

from minz_game.presentation.narration import Narration
from minz_game.storage.formats.people import People
from minz_game.storage.formats.settings import Settings


def speaks(settings: Settings, people: People, wishes: Iterable[bool | None]) -> bool:
    """Whether it speaks. Of the open screens' wishes, from the top, the first decides."""
    if settings.muted or not settings.volume or settings.narration is Narration.NEVER:
        return False
    is_wished = next((wish for wish in wishes if wish is not None), people.small_child_is_awake)
    return is_wished or settings.narration is Narration.ALWAYS
