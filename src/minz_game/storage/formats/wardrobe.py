"""The wardrobe and its format: the parcels that were earned, and what each cat wears."""

from dataclasses import dataclass
from typing import Annotated, Final

from pydantic import AfterValidator, FailFast, PlainSerializer

from minz_game.rules.setup import Cat
from minz_game.storage.formats.documents import Format
from minz_game.storage.formats.models import by_fields, one_of


@dataclass(frozen=True, order=True)
class Parcel:
    """What one person earned in one game."""

    game: str
    """When the game was started. Unlike its id, this is the same in every copy of it."""
    opening: str
    """A digest of the game up to its first fish, which a game that plays on from it shares."""
    cat: Cat


@dataclass(frozen=True)
class Wardrobe:
    """It counts parcels and names no finds, so what two running copies unwrap adds up."""

    wrapped: frozenset[Parcel] = frozenset()
    unwrapped: frozenset[Parcel] = frozenset()
    worn: tuple[str, ...] = ("",) * len(Cat)
    """For each of the five cats, in their order, the key of a present or nothing."""

    @property
    def outfits(self) -> dict[Cat, str]:
        """The cats that wear something."""
        return _by_cat(self.worn)


def _by_cat(worn: tuple[str, ...]) -> dict[Cat, str]:
    return {cat: present for cat, present in zip(Cat, worn, strict=True) if present}


_Parcels = Annotated[
    tuple[Annotated[Parcel, by_fields()], ...],
    FailFast(),
    AfterValidator(frozenset),
    PlainSerializer(lambda parcels: [vars(parcel) for parcel in sorted(parcels)]),
]
_Worn = Annotated[
    dict[Annotated[Cat, one_of(*Cat)], str],
    AfterValidator(lambda outfits: tuple(outfits.get(cat, "") for cat in Cat)),
    PlainSerializer(_by_cat),
]
WARDROBE: Final = Format[Wardrobe](
    Annotated[Wardrobe, by_fields(wrapped=_Parcels, unwrapped=_Parcels, worn=_Worn)]
)
