"""A reason as a short sentence, as a picture, and as a line for a child."""

from enum import Enum, auto
from gettext import NullTranslations
from typing import Final

from minz_game.ai.reasons import Reason, Why
from minz_game.words.narration.line import Line

TRY_THIS = Line("Try this one. Follow the paw!")
TO_THE_BOWL = Line("This helps your cat get to the bowl.")

SIGNS: Final = {
    Why.EATS: ("fish", Line("Go here, and you get a fish!")),
    Why.CATCHES: ("dog-barking", Line("Here Bello catches a cat!")),
    Why.CLIMBS: ("icon-safety", Line("Up here, your cat is safe from Bello.")),
    Why.SAFER: ("icon-safety", Line("From here, it is harder for Bello to catch you.")),
    Why.FEEDS: ("icon-nearer", TO_THE_BOWL),
    Why.NEARER: ("icon-nearer", TO_THE_BOWL),
    Why.HINDERS: ("icon-block", Line("This makes it harder for another cat to eat.")),
    Why.SHUTS_IN: ("icon-block", Line("This blocks the way for another cat.")),
    Why.FARTHER: ("icon-block", Line("From here, that cat has farther to walk.")),
    Why.ONLY_MOVE: ("icon-hint", Line("There is only one place to go.")),
    Why.ALL_EQUAL: ("icon-equal", Line("Any of them will do. Try this one!")),
    Why.SOME_EQUAL: ("icon-equal", TRY_THIS),
}


class Against(Enum):
    """What a reason's number is compared with."""

    OTHER_MOVES = auto()
    MOVE_PLAYED = auto()


def picture_of(reason: Reason | None) -> str:
    return SIGNS[reason.why][0] if reason else "icon-hint"


def line_of(reason: Reason | None) -> Line:
    return SIGNS[reason.why][1] if reason else TRY_THIS


def sentence_of(reason: Reason, name: str, against: Against, words: NullTranslations) -> str:
    """`name` is that of the reason's player."""
    fact = _fact(reason, words).format(name=name, count=reason.number)
    if reason.instead is None and against is Against.MOVE_PLAYED:
        return fact + "\n" + words.gettext("Not so with the move played.")
    if reason.instead is None:
        return fact
    least, most = reason.instead
    if against is Against.MOVE_PLAYED:
        instead = words.gettext("Move played: {least}.")
    elif least == most:
        instead = words.gettext("Elsewhere: {least}.")
    else:
        instead = words.gettext("Elsewhere: {least} to {most}.")
    return f"{fact}\n{instead.format(least=least, most=most)}"


def _fact(reason: Reason, words: NullTranslations) -> str:
    count = reason.number
    match reason.why:
        case Why.EATS:
            return words.gettext("{name} eats a fish.")
        case Why.CATCHES:
            return words.gettext("Bello catches {name}.")
        case Why.CLIMBS:
            return words.gettext("Bello cannot climb up to {name} there.")
        case Why.SAFER:
            return words.ngettext(
                "Bello can then reach {name} with {count} roll in 6.",
                "Bello can then reach {name} with {count} rolls in 6.",
                count,
            )
        case Why.FEEDS | Why.HINDERS:
            return words.ngettext(
                "{name} can then eat with {count} roll in 6.",
                "{name} can then eat with {count} rolls in 6.",
                count,
            )
        case Why.SHUTS_IN:
            return words.ngettext(
                "{name} is then shut in with {count} roll in 6.",
                "{name} is then shut in with {count} rolls in 6.",
                count,
            )
        case Why.NEARER | Why.FARTHER:
            return words.ngettext(
                "{name} is then {count} step from the bowl.",
                "{name} is then {count} steps from the bowl.",
                count,
            )
        case Why.ONLY_MOVE:
            return words.gettext("There is no other move.")
        case Why.ALL_EQUAL:
            return words.gettext("All the moves are about equal here.")
        case Why.SOME_EQUAL:
            return words.ngettext(
                "{count} other move is about as good.",
                "{count} other moves are about as good.",
                count,
            )
