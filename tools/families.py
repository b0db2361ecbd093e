"""Gives a puppet's family its people without going through the grown-ups' page."""

from dataclasses import replace
from typing import Any

from minz_game.play.family.members import as_small_child
from minz_game.rules.setup import Cat, PlayedBy
from minz_game.storage.formats.people import Person, first_id
from tools.puppet import Puppet


def add_person(puppet: Puppet, cat: Cat, small_child: bool = False, **fields: Any) -> Person:
    """Gives the cat to a person who is awake. Minz's is the family's first person."""
    person = Person(first_id(cat), cat, **fields)
    people = puppet.context.people.with_person(person)
    if small_child:
        people = as_small_child(people, person)
    puppet.context.change_people(replace(people, awake=people.awake | {cat}))
    return people.everyone[person.id]


def wake_computer(puppet: Puppet, cat: Cat, level: PlayedBy = PlayedBy.FRIEND) -> None:
    people = puppet.context.people.with_player(cat, level=level)
    puppet.context.change_people(replace(people, awake=people.awake | {cat}))
