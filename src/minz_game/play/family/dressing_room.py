"""The family's parcels and presents as they are now."""

from minz_game.play.family import presents
from minz_game.play.family.saving.kept import Kept
from minz_game.play.family.seating import who_sits
from minz_game.rules.setup import Cat, Setup
from minz_game.rules.state import GameState
from minz_game.storage.formats.people import People, Person
from minz_game.storage.formats.saved_game import SavedGame
from minz_game.storage.formats.wardrobe import Parcel, Wardrobe


class DressingRoom:
    """Hands out parcels, unwraps them, and dresses cats. Every change is saved."""

    def __init__(self, wardrobe: Kept[Wardrobe], people: Kept[People]) -> None:
        self._wardrobe, self._people = wardrobe, people

    @property
    def wardrobe(self) -> Wardrobe:
        return self._wardrobe.value

    @property
    def outfits(self) -> dict[Cat, str]:
        """The key of the present on each cat that wears one."""
        return self._people.value.outfits

    @property
    def waiting(self) -> list[Parcel]:
        """The parcels that those who are awake may open."""
        awake = self._people.value.awake_people
        return sorted({parcel for person in awake for parcel in self.waiting_for(person)})

    def waiting_for(self, person: Person) -> list[Parcel]:
        return presents.waiting_for(self.wardrobe, self._people.value, person)

    def parcels_at(self, setup: Setup) -> dict[Cat, Parcel]:
        """Returns the newest wrapped parcel of each person in this game, by their cat in it."""
        sitting = zip(setup.seats, who_sits(self._people.value, setup.seats), strict=True)
        return {
            seat.cat: parcel
            for seat, person in sitting
            if person and not person.removed
            for parcel in self.waiting_for(person)
            if parcel.person == person.id
        }

    def cat_of(self, parcel: Parcel, opener: Person | None = None) -> Cat:
        """Returns the cat of the parcel's owner or, if it is anybody's, of whoever opens it."""
        people = self._people.value
        return people.everyone.get(parcel.person, opener or people.awake_people[0]).cat

    def reward(self, game: SavedGame, state: GameState) -> None:
        """Gives out the parcels of a finished game. It is not saved as finished without them."""
        self._wardrobe.catch_up()
        self._become(presents.rewarded(self.wardrobe, self._people.value, game, state))
        self._wardrobe.must_land_before(game.id)

    def grant(self, person: str, key: str) -> Parcel | None:
        """Gives the person with this id a parcel, once for each key. Returns it if it is new."""
        self._wardrobe.catch_up()
        parcel, before = Parcel(key, person), self.wardrobe
        self._become(presents.granted(before, parcel))
        return parcel if self.wardrobe != before else None

    def unwrap(self, parcel: Parcel) -> bool:
        """Opens the parcel. Returns False if another running copy has opened it already."""
        self._wardrobe.catch_up()
        is_wrapped = parcel not in self.wardrobe.unwrapped
        self._become(presents.unwrapped(self.wardrobe, parcel))
        return is_wrapped

    def dress(self, cat: Cat, present: str) -> None:
        """Puts one present on the cat, or none. Several may wear the same, so nobody quarrels."""
        if self.outfits.get(cat, "") != present:
            self._people.change(self._people.value.with_player(cat, wears=present))

    def _become(self, wardrobe: Wardrobe) -> None:
        if wardrobe != self.wardrobe:
            self._wardrobe.change(wardrobe)
