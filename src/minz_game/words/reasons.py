"""A reason as a short sentence, as a picture, and as a line for a child."""

from enum import Enum, auto
from gettext import NullTranslations
from typing import Final

from minz_game.ai.reasons import Reason, Why
from minz_game.words.narration.line import Line

TRY_THIS = Line("Try this one. Follow the paw!")
TO_THE_BOWL = Line("This helps your cat get to the bowl.")

# The picture and the spoken line of each kind of reason.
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
    Why.ESCAPES: ("icon-safety", Line("Go here, and Bello won't catch you.")),
    Why.AVOIDS_BAIT: ("icon-safety", Line("Bello would catch you at the bowl. It is safer here!")),
    Why.HUDDLES: ("icon-safety", Line("Go to your friend. Together you are safe from Bello.")),
    Why.BLOCKS_DOG: ("icon-block", Line("Put the bowl here, and Bello can't get to you.")),
    Why.TRADES: ("fish", Line("Bello will catch you here, but first you get a fish!")),
    Why.NO_ESCAPE: ("face-dog", Line("This time Bello is too quick. Never mind!")),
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


def sentence_of(reason: Reason, name: str | None, against: Against, words: NullTranslations) -> str:
    """Returns the reason and what it is compared with.

    `name` is that of the reason's player, or None to speak to that player.
    """
    fact = _fact(reason, words).format(name=name or words.gettext("your cat"), count=reason.number)
    if name is None:
        fact = fact[0].upper() + fact[1:]
    return f"{fact}\n{_comparison(reason, against, words)}".rstrip()


def _comparison(reason: Reason, against: Against, words: NullTranslations) -> str:
    """Returns the same count after other moves. It is empty where a hint has named no number."""
    if _rules_out(reason) or reason.instead is None:
        possible = words.gettext("With the move played, that was possible.")
        text = possible if _rules_out(reason) else words.gettext("Not so with the move played.")
        return text if against is Against.MOVE_PLAYED else ""
    least, most = reason.instead
    if against is Against.MOVE_PLAYED:
        text = words.ngettext(
            "With the move played, it was {count}.", "With the move played, it was {count}.", most
        )
    elif least == most:
        text = words.ngettext("Elsewhere it is {count}.", "Elsewhere it is {count}.", most)
    else:
        text = words.gettext("Elsewhere it is {least} to {count}.")
    return text.format(least=least, count=most)


def _rules_out(reason: Reason) -> bool:
    """Returns whether the reason is that something cannot happen, which needs no number."""
    is_never = reason.why in (Why.SAFER, Why.HINDERS) and reason.number == 0
    return is_never or reason.why is Why.ESCAPES


def _fact(reason: Reason, words: NullTranslations) -> str:
    count = reason.number
    if _rules_out(reason):
        no_fish = words.gettext("{name} won't be able to eat next turn.")
        no_catch = words.gettext("Bello won't be able to catch {name}.")
        return no_fish if reason.why is Why.HINDERS else no_catch
    feeds = words.ngettext(
        "{name} will have {count} chance in 6 of eating.",
        "{name} will have {count} chances in 6 of eating.",
        count,
    )
    steps = words.ngettext(
        "{name} will be {count} step from the bowl.",
        "{name} will be {count} steps from the bowl.",
        count,
    )
    return {
        Why.EATS: words.gettext("{name} eats a fish."),
        Why.CATCHES: words.gettext("Bello catches {name}."),
        Why.CLIMBS: words.gettext("Up there, {name} is safe from Bello."),
        Why.SAFER: words.ngettext(
            "Bello will have {count} chance in 6 of catching {name}.",
            "Bello will have {count} chances in 6 of catching {name}.",
            count,
        ),
        Why.FEEDS: feeds,
        Why.HINDERS: feeds,
        Why.SHUTS_IN: words.ngettext(
            "{name} will be shut in {count} time in 6.",
            "{name} will be shut in {count} times in 6.",
            count,
        ),
        Why.NEARER: steps,
        Why.FARTHER: steps,
        Why.AVOIDS_BAIT: words.gettext("Bello would catch {name} at the bowl, but not here."),
        Why.HUDDLES: words.gettext("With a friend, {name} is safe from Bello."),
        Why.BLOCKS_DOG: words.gettext("The bowl blocks Bello's way to {name}."),
        Why.TRADES: words.gettext("{name} eats a fish, but Bello takes one too."),
        Why.NO_ESCAPE: words.gettext("This time {name} cannot get away from Bello."),
        Why.ONLY_MOVE: words.gettext("There is no other move."),
        Why.ALL_EQUAL: words.gettext("All the moves are about equal here."),
        Why.SOME_EQUAL: words.ngettext(
            "{count} other move is about as good.", "{count} other moves are about as good.", count
        ),
    }[reason.why]
