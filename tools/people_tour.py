"""The tour of the people's page and of the wardrobe."""

from collections.abc import Iterator

from minz_game.presentation.portraits import Portrait
from minz_game.rules.setup import Cat
from minz_game.storage.formats.wardrobe import Parcel
from minz_game.words.controls import Control
from tools.families import add_person
from tools.puppet import Puppet


def people_tour(puppet: Puppet) -> Iterator[str]:
    """Leaves the people as it found them, and nine presents in the wardrobe."""
    before = puppet.context.people
    zoe = add_person(puppet, Cat.MINZ, small_child=True, name="Zoé", portrait=Portrait.PLAITS)
    papa = add_person(puppet, Cat.HUGO, name="Papa", portrait=Portrait.MAN)
    puppet.app.go(Control.PEOPLE)
    yield "people"
    puppet.click("luna")
    for name in ("Wilhelmine-Marie", "Mamie", "", "Tom"):
        puppet.click("add person")
        puppet.type(name)
        puppet.click("remove person")
    yield "people-computer"
    puppet.click("back")
    for key in range(7):
        puppet.household.dressing_room.unwrap(Parcel(f"game {key}"))
    parcels = [puppet.household.dressing_room.grant(each.id, "a puzzle") for each in (zoe, papa)]
    puppet.app.go(Control.WARDROBE)
    puppet.click("duckling")
    puppet.wait(0.5)
    yield "wardrobe-own-parcel"
    puppet.click("coco")
    puppet.wait(0.5)
    yield "wardrobe-free-cat"
    puppet.click("take cat")
    puppet.wait(0.5)
    yield "wardrobe-changed-cat"
    puppet.click("back")
    for parcel in filter(None, parcels):
        puppet.household.dressing_room.unwrap(parcel)
    puppet.context.change_people(before)
