"""Families for tests."""

from dataclasses import replace

from minz_game.play.family.members import CHILDS_AIDS
from minz_game.presentation.portraits import Portrait
from minz_game.rules.setup import Cat
from minz_game.storage.formats.people import People, Person, first_id

ZOE = Person("zoe", Cat.LUNA, "Zoé", Portrait.PLAITS, True, CHILDS_AIDS, wears="big-bow")
TOM = Person("tom", Cat.MINZ, "Tom", Portrait.BIG_BOY, aids={"head_start": 1}, wears="pirate-hat")
PAPA = Person("papa", Cat.HUGO, "Papa", Portrait.MAN)


def family(*people):
    """They are all awake."""
    return People({each.id: each for each in people}, awake=frozenset(each.cat for each in people))


def people_on(*cats):
    return family(*(Person(first_id(cat), cat) for cat in cats))


def with_awake(people, *awake):
    """Each is a person, or a computer's cat."""
    return replace(people, awake=frozenset(getattr(each, "cat", each) for each in awake))


THREE = family(ZOE, TOM, PAPA)
