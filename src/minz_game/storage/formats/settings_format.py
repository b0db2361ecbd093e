"""The settings format. A key that is left out has its usual value."""

from typing import Annotated, Final

from minz_game.presentation.languages import Language
from minz_game.storage.formats.documents import Document, Format, only_new_keys
from minz_game.storage.formats.models import by_fields, one_of, whole_number
from minz_game.storage.formats.settings import Settings


def _without_seats(document: Document) -> Document:
    """Drops the keys that say who plays. `earlier_people` makes people of them."""
    kept = {key: document[key] for key in document if key not in ("seats", "asleep", "child_aids")}
    match document:
        case {"child_aids": {"short_game": bool(is_short)}}:
            return kept | {"childs_short_game": is_short}
    return kept


_FIELDS: Final = by_fields(
    language=Annotated[Language | None, one_of(*Language, None)],
    volume=Annotated[int, whole_number(0, 100)],
)
SETTINGS: Final = Format[Settings](Annotated[Settings, _FIELDS], only_new_keys, _without_seats)
