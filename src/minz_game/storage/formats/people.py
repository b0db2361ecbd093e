"""The family's people, the computers that play the other cats, and who is awake."""

from dataclasses import dataclass, field, replace
from typing import Any, Final

from minz_game.presentation.portraits import Portrait
from minz_game.rules.house_rules import HouseRule, rules_of
from minz_game.rules.setup import Cat, PlayedBy, Seat

# No rule depends on these two, but they are switched as house rules are.
HELPER: Final = HouseRule("helper", (False, True), race_only=True)
DANGER_MARKS: Final = HouseRule("danger_marks", (False, True))
AIDS: Final = (*rules_of(Seat), HELPER, DANGER_MARKS)
"""Each is a field of `Seat`."""

Aids = dict[str, Any]
"""The value of each aid that is on, by its key."""

GUEST: Final = "guest"
"""The `Seat.person` of somebody who is none of the family's people."""
BOT: Final = "bot"
"""The `Seat.person` of a program. With no id, it would pass for a person of an earlier release."""


@dataclass(frozen=True)
class Person:
    """Somebody of the family. They outlive games, cats and running copies."""

    id: str = ""
    cat: Cat = Cat.MINZ
    name: str = ""
    """Empty for the cat's own name."""
    portrait: Portrait = Portrait.BOY
    small_child: bool = False
    aids: Aids = field(default_factory=dict)
    wears: str = ""
    """The key of a present, or nothing."""
    removed: bool = False
    """A removed person has no cat for now, and can be brought back."""

    @property
    def seat(self) -> Seat:
        """This person's seat in a new game."""
        return Seat(
            self.cat,
            name=self.name,
            small_child=self.small_child,
            portrait=self.portrait,
            person=self.id,
            **self.aids,
        )


@dataclass(frozen=True)
class Computer:
    """How a cat plays and looks while it is nobody's."""

    level: PlayedBy = PlayedBy.FRIEND
    aids: Aids = field(default_factory=dict)
    wears: str = ""


def first_id(cat: Cat) -> str:
    """Returns the id of whoever had this cat before people had ids, alike in every running copy."""
    return f"first-{cat}"


def _first_person() -> dict[str, Person]:
    return {first_id(Cat.MINZ): Person(first_id(Cat.MINZ))}


@dataclass(frozen=True)
class People:
    """Who plays which cat. No two people share a cat, and at least one person is awake."""

    everyone: dict[str, Person] = field(default_factory=_first_person)
    """By id, with those who have been removed."""
    computers: dict[Cat, Computer] = field(default_factory=dict)
    """A cat that is left out has the usual computer."""
    awake: frozenset[Cat] = frozenset({Cat.MINZ})

    @property
    def present(self) -> list[Person]:
        """The people who have a cat, in the order of the cats."""
        return [person for cat in Cat if (person := self.owner_of(cat))]

    @property
    def removed(self) -> list[Person]:
        return [person for person in self.everyone.values() if person.removed]

    @property
    def awake_people(self) -> list[Person]:
        return [person for person in self.present if person.cat in self.awake]

    @property
    def free_cats(self) -> list[Cat]:
        """The cats that are nobody's."""
        return [cat for cat in Cat if not self.owner_of(cat)]

    @property
    def has_small_child(self) -> bool:
        """Whether the family has one, awake or asleep."""
        return any(person.small_child for person in self.present)

    @property
    def small_child_is_awake(self) -> bool:
        return any(person.small_child for person in self.awake_people)

    @property
    def outfits(self) -> dict[Cat, str]:
        """The key of the present on each cat that wears one."""
        return {cat: wears for cat in Cat if (wears := self.player_of(cat).wears)}

    def owner_of(self, cat: Cat) -> Person | None:
        owners = (each for each in self.everyone.values() if each.cat is cat and not each.removed)
        return next(owners, None)

    def player_of(self, cat: Cat) -> Person | Computer:
        return self.owner_of(cat) or self.computers.get(cat, Computer())

    def seat_of(self, cat: Cat) -> Seat:
        """Returns the cat's seat in a new game: its owner's, or else its computer's."""
        player = self.player_of(cat)
        return player.seat if isinstance(player, Person) else Seat(cat, player.level, **player.aids)

    def with_person(self, person: Person) -> "People":
        """Returns the people with this person added, or in the place of the one with that id."""
        return replace(self, everyone=self.everyone | {person.id: person})

    def with_player(self, cat: Cat, **changes: Any) -> "People":
        """Returns the people with these fields changed for whoever plays the cat."""
        player = replace(self.player_of(cat), **changes)
        if isinstance(player, Person):
            return self.with_person(player)
        return replace(self, computers=self.computers | {cat: player})


def settled(people: People) -> People:
    """Returns the people with no cat shared and somebody awake, whatever a file has said."""
    for person in list(people.everyone.values()):
        if not person.removed and people.owner_of(person.cat) != person:
            free = people.free_cats
            moved = replace(person, cat=free[0]) if free else replace(person, removed=True)
            people = people.with_person(moved)
    if not people.present:
        cat = next((cat for cat in Cat if cat not in people.awake), Cat.MINZ)
        newcomer = Person(first_id(cat), cat)
        people = people.with_person(
            replace(people.everyone.get(newcomer.id, newcomer), removed=False)
        )
    if not people.awake_people:
        people = replace(people, awake=people.awake | {people.present[0].cat})
    return people
