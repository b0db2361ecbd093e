"""The format of `people.json`. A key that is left out has its usual value."""

from dataclasses import replace
from typing import Annotated, Any, Final

from pydantic import AfterValidator, BeforeValidator, PlainSerializer

from minz_game.rules.setup import LEVELS, Cat, PlayedBy
from minz_game.storage.formats.documents import Format
from minz_game.storage.formats.models import by_fields, by_rules, one_of
from minz_game.storage.formats.people import AIDS, Computer, People, Person, settled
from minz_game.storage.formats.rooms import Name

StoredCat = Annotated[Cat, one_of(*Cat)]


def _with_cats(written: Any) -> Any:
    """Gives a free cat to a person whose cat is left out, so that they take nobody else's."""
    if not isinstance(written, dict):
        return written
    people = [person for person in written.values() if isinstance(person, dict)]
    taken = [person.get("cat") for person in people if not person.get("removed")]
    free = {"cat": next((cat for cat in Cat if cat not in taken), Cat.MINZ)}
    return {key: free | each if isinstance(each, dict) else each for key, each in written.items()}


def _with_ids(everyone: dict[str, Person]) -> dict[str, Person]:
    return {key: replace(person, id=key) for key, person in everyone.items()}


_AIDS: Final = by_rules(AIDS)
_PERSON: Final = by_fields(unstored=["id"], name=Name, aids=_AIDS)
_COMPUTER: Final = by_fields(level=Annotated[PlayedBy, one_of(*LEVELS)], aids=_AIDS)
_FIELDS: Final = by_fields(
    everyone=Annotated[
        dict[str, Annotated[Person, _PERSON]],
        BeforeValidator(_with_cats),
        AfterValidator(_with_ids),
    ],
    computers=dict[StoredCat, Annotated[Computer, _COMPUTER]],
    awake=Annotated[
        tuple[StoredCat, ...],
        AfterValidator(frozenset),
        PlainSerializer(lambda awake: [cat for cat in Cat if cat in awake]),
    ],
)
PEOPLE: Final = Format[People](Annotated[People, _FIELDS, AfterValidator(settled)])
