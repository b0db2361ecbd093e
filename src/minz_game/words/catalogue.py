"""The game's text in the family's language."""

import gettext
from collections.abc import Iterable, Sequence
from datetime import datetime

from minz_game.assets import assets_folder
from minz_game.presentation.clock import local_time
from minz_game.presentation.languages import Language
from minz_game.rules.setup import Seat

DOMAIN = "minz_game"


def translatable(text: str) -> str:
    """Marks a text for the catalogue, where it is declared long before it is shown."""
    return text


def words_in(language: Language) -> gettext.NullTranslations:
    if language is Language.ENGLISH:
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, assets_folder() / "locale", [language])


def first_known(preferred: Iterable[str]) -> Language:
    """Returns the first of the system's languages that the game speaks, else English."""
    spoken = set(Language)
    return next((Language(code) for code in preferred if code in spoken), Language.ENGLISH)


def name_of(seat: Seat) -> str:
    return seat.name.strip() or seat.cat.capitalize()


def cheer_for(names: Sequence[str], words: gettext.NullTranslations) -> str:
    """Says who has won. Where no cat has, it is Bello."""
    names = names or ["Bello"]
    both = words.gettext("{first} and {last}").format(first=", ".join(names[:-1]), last=names[-1])
    cheer = words.ngettext("{names} wins!", "{names} win together!", len(names))
    return cheer.format(names=both if len(names) > 1 else names[0])


def date_of(moment: datetime, words: gettext.NullTranslations) -> str:
    when = local_time(moment)
    months = words.gettext("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return words.gettext("{day} {month} {year}, {hour}:{minute:02}").format(
        day=when.day,
        month=months[when.month - 1],
        year=when.year,
        hour=when.hour,
        minute=when.minute,
    )
