"""The names of the computer's levels."""

from gettext import NullTranslations

from minz_game.rules.setup import PlayedBy


def level_name(level: PlayedBy, words: NullTranslations) -> str:
    return {
        PlayedBy.FRIEND: words.gettext("Computer: a friend, who plays as well as you"),
        PlayedBy.EASY: words.gettext("Computer: easy"),
        PlayedBy.MEDIUM: words.gettext("Computer: medium"),
        PlayedBy.HARD: words.gettext("Computer: hard"),
    }[level]
