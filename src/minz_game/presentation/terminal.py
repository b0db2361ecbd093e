"""Typed text as it is shown in a terminal."""

import unicodedata


def printable(text: str) -> str:
    """Shows control characters as escapes, so that what someone typed cannot steer a terminal."""
    return "".join(
        ascii(character)[1:-1] if _is_control(character) else character for character in text
    )


def _is_control(character: str) -> bool:
    # The joiners are part of the spelling of Persian, of Indic scripts and of emoji.
    is_joiner = character in "\u200c\u200d"
    return unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp") and not is_joiner
