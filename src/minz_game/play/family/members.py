"""Changes to who is in the family: joining, leaving, coming back, and changing cats."""

from dataclasses import replace
from typing import Final

from minz_game.presentation.portraits import Portrait
from minz_game.rules.setup import Cat
from minz_game.storage.formats.people import People, Person, settled
from minz_game.storage.formats.saved_game import new_id

CHILDS_AIDS: Final = {"stops_early": True, "helper": True, "danger_marks": True}


def joined(people: People, cat: Cat) -> People:
    """Returns the people with a new person on this free cat, awake and with an unused portrait."""
    used = [person.portrait for person in people.present]
    portrait = next(portrait for portrait in Portrait if portrait not in used)
    people = people.with_person(Person(new_id(), cat, portrait=portrait))
    return replace(people, awake=people.awake | {cat})


def may_remove(people: People) -> bool:
    """Returns False while the family has only one person."""
    return len(people.present) > 1


def removed(people: People, person: Person) -> People:
    """Returns the people without this one, whose cat goes to sleep. All of theirs is kept."""
    people = people.with_person(replace(person, removed=True))
    return settled(replace(people, awake=people.awake - {person.cat}))


def brought_back(people: People, person: Person, cat: Cat) -> People:
    """Returns the people with a removed one back, awake on this free cat."""
    people = people.with_person(replace(person, cat=cat, removed=False))
    return replace(people, awake=people.awake | {cat})


def with_cat(people: People, person: Person, cat: Cat) -> People:
    """Returns the people after this person has changed places with the computer of a free cat."""
    swap = {person.cat: cat, cat: person.cat}
    return replace(
        people.with_person(replace(person, cat=cat)),
        computers={swap.get(each, each): computer for each, computer in people.computers.items()},
        awake=frozenset(swap.get(each, each) for each in people.awake),
    )


def as_small_child(people: People, person: Person, is_small: bool = True) -> People:
    """Returns the people with this person a small child, with a child's aids, or without both."""
    others = {key: value for key, value in person.aids.items() if key not in CHILDS_AIDS}
    aids = others | CHILDS_AIDS if is_small else others
    return people.with_person(replace(person, small_child=is_small, aids=aids))
