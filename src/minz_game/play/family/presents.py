"""Who has earned a present, what is in a parcel, and who wears what."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b
from typing import TypeVar

from minz_game.rules.events import Ate
from minz_game.rules.outcome import Ending
from minz_game.rules.replay import replay
from minz_game.rules.setup import Cat, PlayedBy
from minz_game.rules.start import first_state
from minz_game.rules.state import GameState
from minz_game.storage.formats.notation import write_action
from minz_game.storage.formats.saved_game import SavedGame
from minz_game.storage.formats.wardrobe import Parcel, Wardrobe

Present = TypeVar("Present")


def rewarded(wardrobe: Wardrobe, game: SavedGame, state: GameState) -> Wardrobe:
    """With a parcel for each person, if the bowl is empty and this game has given none yet."""
    if not (state.outcome and state.outcome.ending is Ending.BOWL_EMPTY):
        return wardrobe
    started, opening = game.started.isoformat(), _opening(game)
    for parcel in wardrobe.wrapped | wardrobe.unwrapped:
        if parcel.game == started or (game.inherited and parcel.opening == opening):
            return wardrobe
    people = (seat.cat for seat in game.setup.seats if seat.played_by is PlayedBy.PERSON)
    earned = {Parcel(started, opening, cat) for cat in people}
    return replace(wardrobe, wrapped=wardrobe.wrapped | earned)


def waiting(wardrobe: Wardrobe) -> list[Parcel]:
    """The oldest first. Another running copy may have unwrapped one that is wrapped here."""
    return sorted(wardrobe.wrapped - wardrobe.unwrapped)


def found(wardrobe: Wardrobe, presents: Sequence[Present]) -> Sequence[Present]:
    return presents[: len(wardrobe.unwrapped)]


def in_next_parcel(wardrobe: Wardrobe, presents: Sequence[Present]) -> Present:
    """Once all are found they come round again, so that nobody leaves without a parcel."""
    return presents[len(wardrobe.unwrapped) % len(presents)]


def unwrapped(wardrobe: Wardrobe, parcel: Parcel) -> Wardrobe:
    return replace(
        wardrobe, wrapped=wardrobe.wrapped - {parcel}, unwrapped=wardrobe.unwrapped | {parcel}
    )


def dressed(wardrobe: Wardrobe, cat: Cat, present: str) -> Wardrobe:
    """A cat wears one thing at a time, or none. Several may wear the same: nobody quarrels."""
    outfits = wardrobe.outfits | {cat: present}
    return replace(wardrobe, worn=tuple(outfits.get(each, "") for each in Cat))


def _opening(game: SavedGame) -> str:
    """Stored in every parcel, so how it is made must never change."""
    words = list(game.setup.board.rows)
    for transition in replay(first_state(game.setup), game.actions):
        words.append(write_action(transition.action))
        if any(isinstance(event, Ate) for event in transition.events):
            break
    return blake2b("\n".join(words).encode(), digest_size=8).hexdigest()
