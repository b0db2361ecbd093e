"""Finds the people in settings of formats 1 and 2, and their hats in a wardrobe of format 1."""

from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Any, Final

from pydantic import BeforeValidator

from minz_game.presentation.portraits import usual_portrait
from minz_game.rules.limits import MIN_PLAYERS
from minz_game.rules.setup import Cat, PlayedBy, Seat
from minz_game.storage.formats.documents import Document, Format
from minz_game.storage.formats.games import StoredSeat
from minz_game.storage.formats.models import by_fields
from minz_game.storage.formats.people import AIDS, Aids, Computer, People, Person, first_id, settled
from minz_game.storage.formats.people_format import StoredCat


@dataclass(frozen=True)
class ChildAids:
    """The aids that came with every small child's seat."""

    stops_early: bool = True
    helper: bool = True
    short_game: bool = True
    """This one is still a setting."""


@dataclass(frozen=True)
class Seating:
    """The keys of those settings that say who plays."""

    seats: tuple[Seat, ...] = ()
    asleep: tuple[Cat, ...] = (Cat.LUNA, Cat.COCO, Cat.HUGO)
    child_aids: ChildAids = field(default_factory=ChildAids)
    left_out: PlayedBy = PlayedBy.FRIEND
    """Who plays a cat that has no seat in the file, unless it is Minz."""


@dataclass(frozen=True)
class Outfits:
    worn: dict[Cat, str] = field(default_factory=dict)


def people_from(seating: Seating, outfits: Outfits) -> People:
    """Returns a person for each seat that was somebody's, and a computer for each other cat."""
    asleep = (
        seating.asleep if len(Cat) - len(set(seating.asleep)) >= MIN_PLAYERS else Seating().asleep
    )
    people = People({}, {}, frozenset(Cat).difference(asleep))
    seats = {seat.cat: seat for seat in seating.seats}
    for cat in Cat:
        seat = seats.get(cat, Seat(cat, PlayedBy.PERSON if cat is Cat.MINZ else seating.left_out))
        wears, is_computer = outfits.worn.get(cat, ""), not seat.is_person
        if is_computer:
            computer = Computer(seat.played_by, _aids_at(replace(seat, helper=False)), wears)
            people = replace(people, computers=people.computers | {cat: computer})
        # A click too many gave a person's cat to the computer, and the next put it to sleep.
        if not is_computer or seat.name or seat.portrait or seat.small_child:
            person = _person_at(seat, seating.child_aids, wears)
            people = people.with_person(replace(person, removed=is_computer and cat not in asleep))
    return settled(people)


def _person_at(seat: Seat, child: ChildAids, wears: str) -> Person:
    if seat.small_child:
        seat = replace(seat, stops_early=child.stops_early, helper=child.helper, danger_marks=True)
    portrait = seat.portrait or usual_portrait(list(Cat).index(seat.cat))
    return Person(
        first_id(seat.cat), seat.cat, seat.name, portrait, seat.small_child, _aids_at(seat), wears
    )


def _aids_at(seat: Seat) -> Aids:
    return {aid.key: aid.value_in(seat) for aid in AIDS if aid.value_in(seat)}


def _completed(seats: Any) -> Any:
    """Fills in a seat's cat from its place, and who plays it from its name, if either is lost."""
    if not isinstance(seats, list) or len(seats) != len(Cat):
        return seats

    def usual(seat: Document, cat: Cat) -> Document:
        is_person = cat is Cat.MINZ or any(map(seat.get, ("name", "face", "small_child")))
        return {"cat": cat, "played_by": PlayedBy.PERSON if is_person else PlayedBy.FRIEND}

    return [
        usual(seat, cat) | seat if isinstance(seat, dict) else seat
        for seat, cat in zip(seats, Cat, strict=True)
    ]


def _only_keys_of(kind: Any) -> BeforeValidator:
    names = {each.name for each in fields(kind)}
    return BeforeValidator(lambda found: {key: found[key] for key in found if key in names})


def _easy_where_left_out(document: Document) -> Document:
    return document | {"left_out": PlayedBy.EASY}


_SEATING: Final = by_fields(
    seats=Annotated[tuple[StoredSeat, ...], BeforeValidator(_completed)],
    asleep=tuple[StoredCat, ...],
)
SEATING: Final = Format[Seating](
    Annotated[Seating, _SEATING, _only_keys_of(Seating)], _easy_where_left_out
)
OUTFITS: Final = Format[Outfits](
    Annotated[Outfits, by_fields(worn=dict[StoredCat, str]), _only_keys_of(Outfits)]
)
