"""What happens to a file that is dropped on the window, and what is said of a bad one."""

from collections.abc import Iterator
from gettext import NullTranslations
from pathlib import Path

from minz_game.play.family.first_start import is_first_start, is_in_first_lessons
from minz_game.play.family.household import Household
from minz_game.rules.board import Board
from minz_game.rules.puzzle import Puzzle
from minz_game.storage.formats.people import BOT
from minz_game.storage.problems import FileError
from minz_game.ui.kit.destinations import To, ToMessage, ToPlay, ToPuzzle, ToReview, ToScene
from minz_game.ui.kit.messages import after_keeping_room, trouble
from minz_game.words.recoveries import describe_recovery


def first_screen(household: Household) -> To:
    if is_first_start(household):
        return To.WELCOME
    return To.FIRST_LESSONS if is_in_first_lessons(household) else To.HOME


def open_file(path: Path, household: Household, words: NullTranslations) -> ToScene:
    """Carries a game on, plays a puzzle, or adds a room and chooses it. Raises FileError.

    A finished game with no seat of a known person or a guest, such as a match's, plays
    from its start.
    """
    found = household.host.open_any(path)
    if isinstance(found, Puzzle):
        return ToPuzzle(found, household.people.value.awake_people[0], is_from_a_file=True)
    if isinstance(found, Board):
        return after_keeping_room(words, is_saved=household.rooms.keep(found))
    if found.state.outcome and all(seat.person in ("", BOT) for seat in found.game.setup.seats):
        return ToReview(found.game, plays_through=True)
    return ToPlay(found)


def open_dropped(path: Path, household: Household, words: NullTranslations) -> ToScene:
    try:
        return open_file(path, household, words)
    except FileError as error:
        return trouble(error, words)


def troubles_at_start(household: Household, words: NullTranslations) -> Iterator[ToMessage]:
    """Yields a message for each of the family's files that could not be read whole."""
    for each in household.troubles:
        yield trouble(each.error, words, describe_recovery(each.recovery, words))
    if error := household.games.error:
        kept = words.gettext("The file is kept.")
        earlier = words.gettext("The file is kept, and you can continue from an earlier save.")
        yield trouble(error, words, earlier if household.games.running else kept)
