"""The tour of the people's page and of the wardrobe."""

from collections.abc import Iterator

from minz_game.presentation.portraits import Portrait
from minz_game.rules.setup import Cat
from minz_game.words.controls import Control
from tools.families import add_person
from tools.puppet import Puppet


def people_tour(puppet: Puppet) -> Iterator[str]:
    """Leaves the family as it found it."""
    before = puppet.context.people
    add_person(puppet, Cat.MINZ, small_child=True, name="Zoé", portrait=Portrait.PLAITS)
    add_person(puppet, Cat.HUGO, name="Papa", portrait=Portrait.MAN)
    puppet.app.go(Control.PEOPLE)
    yield "people"
    puppet.click("luna")
    for name in ("Wilhelmine-Marie", "Mamie", "", "Tom"):
        puppet.click("add person")
        puppet.type(name)
        puppet.click("remove person")
    yield "people-computer"
    puppet.click("back")
    puppet.context.change_people(before)
