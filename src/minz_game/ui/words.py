"""The game's text in the family's language."""

import gettext
from collections.abc import Iterable

from minz_game.assets import assets_folder
from minz_game.rules.setup import Seat
from minz_game.storage.settings import Language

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
