"""Shares of the win, written as each language writes numbers."""

from gettext import NullTranslations


def percent(share: float, words: NullTranslations) -> str:
    return words.gettext("{percent}%").format(percent=round(share * 100))


def points(share: float, words: NullTranslations, signed: bool = False) -> str:
    """Returns the share in hundredths of the win, to one decimal."""
    tenths = round(share * 1000)
    sign = "\N{MINUS SIGN}" if tenths < 0 else "+" if signed and tenths else ""
    whole, tenths = divmod(abs(tenths), 10)
    return sign + words.gettext("{whole}.{tenths}").format(whole=whole, tenths=tenths)
