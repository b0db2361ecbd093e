"""The game's text in the family's language."""

import gettext
from collections.abc import Iterable
from datetime import datetime

from minz_game.assets import assets_folder
from minz_game.rules.setup import Seat
from minz_game.rules.state import GameState
from minz_game.storage.settings import Language
from minz_game.ui.paint.painter import Painter

DOMAIN = "minz_game"


def words_in(language: Language) -> gettext.NullTranslations:
    if language is Language.ENGLISH:
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, assets_folder() / "locale", [language])


def first_known(preferred: Iterable[str]) -> Language:
    """The first of the system's languages that the game speaks, else English."""
    spoken = set(Language)
    return next((Language(code) for code in preferred if code in spoken), Language.ENGLISH)


def name_of(seat: Seat) -> str:
    return seat.name.strip() or seat.cat.capitalize()


def cheer_for(end: GameState, painter: Painter, words: gettext.NullTranslations) -> str:
    """Says who has won. Long names are cut, so that five of them fit."""
    names = [painter.shortened(name_of(end.setup.seats[player]), 22, 170) for player in end.winners]
    if len(names) > 1:
        pair = {"first": ", ".join(names[:-1]), "last": names[-1]}
        names = [words.gettext("{first} and {last}").format(**pair)]
    cheer = words.ngettext("{names} wins!", "{names} win together!", len(end.winners))
    return cheer.format(names=names[0])


def date_of(moment: datetime, words: gettext.NullTranslations) -> str:
    # Windows knows no local time before 1970.
    when = moment.astimezone() if moment.year > 1970 else moment
    months = words.gettext("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return words.gettext("{day} {month} {year}, {hour}:{minute:02}").format(
        day=when.day,
        month=months[when.month - 1],
        year=when.year,
        hour=when.hour,
        minute=when.minute,
    )
