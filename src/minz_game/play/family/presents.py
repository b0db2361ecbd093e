"""Who has earned a parcel, and what is in it."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b
from typing import TypeVar

from minz_game.play.family.seating import who_sits
from minz_game.rules.events import Ate
from minz_game.rules.outcome import Ending
from minz_game.rules.replay import replay
from minz_game.rules.start import first_state
from minz_game.rules.state import GameState
from minz_game.storage.formats.notation import write_action
from minz_game.storage.formats.people import People, Person
from minz_game.storage.formats.saved_game import SavedGame
from minz_game.storage.formats.wardrobe import Parcel, Wardrobe

Present = TypeVar("Present")


def rewarded(wardrobe: Wardrobe, people: People, game: SavedGame, state: GameState) -> Wardrobe:
    """Adds a parcel for each of the family's people in a game that was played to the last fish.

    A game gives parcels once, whichever of its branches or copies is finished first.
    """
    if not (state.outcome and state.outcome.ending is Ending.BOWL_EMPTY):
        return wardrobe
    opening, is_branch = _opening(game), bool(game.inherited) or game.is_shared_copy
    # A shared copy has only a day for its start.
    key = game.started.isoformat() + (f" {opening}" if game.is_shared_copy else "")
    for parcel in wardrobe.wrapped | wardrobe.unwrapped:
        # An earlier release marked no branch's parcels, but a branch starts after its original.
        has_branched = is_branch or parcel.from_branch or key < parcel.earned_by
        if parcel.earned_by == key or (parcel.opening == opening and has_branched):
            return wardrobe
    earned = {
        Parcel(key, person.id, opening, is_branch, bool(game.setup.together))
        for seat, person in zip(game.setup.seats, who_sits(people, game.setup.seats), strict=True)
        if person and seat.is_person
    }
    return replace(wardrobe, wrapped=wardrobe.wrapped | earned)


def racers(wardrobe: Wardrobe) -> set[str]:
    """Returns the ids of the people who have played a race to its end."""
    parcels = wardrobe.wrapped | wardrobe.unwrapped
    return {parcel.person for parcel in parcels if parcel.opening and not parcel.from_together}


def granted(wardrobe: Wardrobe, parcel: Parcel) -> Wardrobe:
    """Adds the parcel, unless it has been given before."""
    return replace(wardrobe, wrapped=wardrobe.wrapped | ({parcel} - wardrobe.unwrapped))


def waiting_for(wardrobe: Wardrobe, people: People, person: Person) -> list[Parcel]:
    """Returns this person's wrapped parcels, oldest first, and any whose owner nobody knows."""
    return sorted(
        parcel
        for parcel in wardrobe.wrapped - wardrobe.unwrapped
        if parcel.person == person.id or parcel.person not in people.everyone
    )


def found(wardrobe: Wardrobe, presents: Sequence[Present]) -> Sequence[Present]:
    """Returns the presents that anybody of the family has unwrapped."""
    return presents[: len(wardrobe.unwrapped)]


def found_last(wardrobe: Wardrobe, presents: Sequence[Present]) -> Present:
    """Returns the latest parcel's present. After the last of them, they come round again."""
    return presents[(len(wardrobe.unwrapped) - 1) % len(presents)]


def unwrapped(wardrobe: Wardrobe, parcel: Parcel) -> Wardrobe:
    return replace(
        wardrobe, wrapped=wardrobe.wrapped - {parcel}, unwrapped=wardrobe.unwrapped | {parcel}
    )


def _opening(game: SavedGame) -> str:
    """Digests the game up to its first fish. Parcels store it, so it must never change."""
    words = list(game.setup.board.rows)
    for transition in replay(first_state(game.setup), game.actions):
        words.append(write_action(transition.action))
        if any(isinstance(event, Ate) for event in transition.events):
            break
    return blake2b("\n".join(words).encode(), digest_size=8).hexdigest()
