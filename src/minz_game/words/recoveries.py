"""What the game has done about a kept file that it could not read whole."""

from gettext import NullTranslations

from minz_game.storage.files.kept_file import Recovery


def describe_recovery(recovery: Recovery, words: NullTranslations) -> str:
    _ = words.gettext
    match recovery:
        case Recovery.VALUES_LEFT_OUT:
            return _("Only that is left out, and all the rest applies. The original is kept.")
        case Recovery.LAST_GOOD_COPY:
            return _("The last good copy is used instead. The original is kept.")
        case Recovery.STARTED_ANEW:
            return _("There is no good copy, so the game starts without it. The original is kept.")
        case Recovery.KEPT_BESIDE:
            return _("It is left as it is. Whatever is new is kept in a file beside it.")
