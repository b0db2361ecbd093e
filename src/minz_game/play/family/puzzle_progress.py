"""Which puzzles each person has solved, and the parcels that this has earned."""

from typing import Final

from minz_game.play.family.dressing_room import DressingRoom
from minz_game.play.family.saving.kept import Kept
from minz_game.rules.puzzle import Puzzle
from minz_game.storage.formats.people import Person
from minz_game.storage.formats.progress import Progress
from minz_game.storage.formats.wardrobe import Parcel

PUZZLES_TO_A_PARCEL: Final = 4


class PuzzleProgress:
    """Records solved puzzles. Every change is saved, beside those of other running copies."""

    def __init__(self, progress: Kept[Progress], dressing_room: DressingRoom) -> None:
        self._progress, self._dressing_room = progress, dressing_room

    def solved_by(self, person: Person) -> frozenset[str]:
        return self._progress.value.solved.get(person.id, frozenset())

    def toward_a_parcel(self, person: Person) -> int:
        """Returns how many puzzles the person has solved since the last parcel."""
        return len(self.solved_by(person)) % PUZZLES_TO_A_PARCEL

    def parcel_for(self, person: Person) -> Parcel | None:
        """Returns a parcel that puzzles have earned, and that is still wrapped."""
        wrapped = self._dressing_room.wardrobe.wrapped
        return next((parcel for parcel in self._earned(person) if parcel in wrapped), None)

    def record(self, person: Person, puzzle: Puzzle) -> None:
        solved = {person.id: self.solved_by(person) | {puzzle.key}}
        self._progress.change(Progress(self._progress.value.solved | solved))
        self._hand_out_parcels(person)

    def catch_up(self, person: Person) -> None:
        """Takes in what other copies have stored, and hands out every parcel that is due.

        So a kill between the two files costs no parcel, and neither do two copies that each
        solved too few for one.
        """
        self._progress.catch_up()
        self._hand_out_parcels(person)

    def _hand_out_parcels(self, person: Person) -> None:
        for parcel in self._earned(person):
            wardrobe = self._dressing_room.wardrobe
            if parcel not in wardrobe.wrapped and parcel not in wardrobe.unwrapped:
                self._dressing_room.grant(person.id, parcel.earned_by)

    def _earned(self, person: Person) -> list[Parcel]:
        counts = range(PUZZLES_TO_A_PARCEL, len(self.solved_by(person)) + 1, PUZZLES_TO_A_PARCEL)
        return [Parcel(f"{count} puzzles", person.id) for count in counts]
