"""The wardrobe and its format: the parcels that people have earned, and which are unwrapped."""

from dataclasses import dataclass
from typing import Annotated, Any, Final

from pydantic import AfterValidator, PlainSerializer

from minz_game.rules.setup import Cat
from minz_game.storage.formats.documents import Document, Format
from minz_game.storage.formats.models import by_fields
from minz_game.storage.formats.people import first_id


@dataclass(frozen=True, order=True)
class Parcel:
    """What one person earned, once."""

    earned_by: str = ""
    """When its game was started, which every copy of that game has alike; or a puzzle's key."""
    person: str = ""
    """The id of its owner."""
    opening: str = ""
    """A digest of the game up to its first fish, which a game that plays on from it shares."""
    from_branch: bool = False
    """Whether that game played on from another."""
    from_together: bool = False
    """Whether it was a game of Together."""


@dataclass(frozen=True)
class Wardrobe:
    """The family's parcels. It names no presents, so what two running copies unwrap adds up."""

    wrapped: frozenset[Parcel] = frozenset()
    unwrapped: frozenset[Parcel] = frozenset()


def _from_cats_to_people(document: Document) -> Document:
    """Gives each cat's parcels to its person. What the cats wore is read with the people."""
    return {
        key: list(map(_persons_parcel, value)) if isinstance(value, list) else value
        for key, value in document.items()
        if key != "worn"
    }


def _persons_parcel(parcel: Any) -> Any:
    """Returns the parcel with its new keys. A bad value keeps its old key, to be named by it."""
    if not isinstance(parcel, dict):
        return parcel
    parcel = dict(parcel)
    if isinstance(parcel.get("game"), str):
        parcel["earned_by"] = parcel.pop("game")
    if parcel.get("cat") in list(Cat):
        parcel["person"] = first_id(parcel.pop("cat"))
    return parcel


_Parcels = Annotated[
    tuple[Annotated[Parcel, by_fields()], ...],
    AfterValidator(frozenset),
    PlainSerializer(lambda parcels: [vars(parcel) for parcel in sorted(parcels)]),
]
WARDROBE: Final = Format[Wardrobe](
    Annotated[Wardrobe, by_fields(wrapped=_Parcels, unwrapped=_Parcels)], _from_cats_to_people
)
