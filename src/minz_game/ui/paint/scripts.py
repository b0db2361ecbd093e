"""Cutting a line into runs that each have one direction. SDL shapes a run, but orders none."""

import re
from typing import Final, NamedTuple
from unicodedata import bidirectional, category, east_asian_width, name

JOINER: Final = "\u200d"
UNSEEN: Final = "\u200c\u200d\ufe0e\ufe0f" + "".join(map(chr, range(0xE0020, 0xE0080)))
"""Joiners, variation selectors and the tags of flags: they change a letter, but are none."""
EMOJI_LETTER: Final = re.compile("[\U0001f000-\U0001faff]|.\ufe0f")
SKIN_TONE: Final = re.compile("[\U0001f3fb-\U0001f3ff]")
FLAG: Final = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
NO_SCRIPT: Final = "Zzzz"
"""Letters are then drawn one after the other, which is right for Chinese and Japanese."""
SCRIPT_TAGS: Final = {
    "ADLAM": "Adlm", "ARABIC": "Arab", "ARMENIAN": "Armn", "BALINESE": "Bali", "BATAK": "Batk",
    "BENGALI": "Beng", "BUGINESE": "Bugi", "CANADIAN": "Cans", "CHAKMA": "Cakm", "CHAM": "Cham",
    "CHEROKEE": "Cher", "COPTIC": "Copt", "CYRILLIC": "Cyrl", "DEVANAGARI": "Deva",
    "ETHIOPIC": "Ethi", "GEORGIAN": "Geor", "GREEK": "Grek", "GUJARATI": "Gujr",
    "GURMUKHI": "Guru", "HANGUL": "Hang", "HANIFI": "Rohg", "HEBREW": "Hebr", "JAVANESE": "Java",
    "KANNADA": "Knda", "KAYAH": "Kali", "KHMER": "Khmr", "LAO": "Laoo", "LATIN": "Latn",
    "LEPCHA": "Lepc", "LIMBU": "Limb", "MALAYALAM": "Mlym", "MANDAIC": "Mand", "MEETEI": "Mtei",
    "MIAO": "Plrd", "MONGOLIAN": "Mong", "MYANMAR": "Mymr", "NEW TAI": "Talu", "NEWA": "Newa",
    "NKO": "Nkoo", "NYIAKENG": "Hmnp", "OL CHIKI": "Olck", "ORIYA": "Orya", "OSAGE": "Osge",
    "SAURASHTRA": "Saur", "SINHALA": "Sinh", "SUNDANESE": "Sund", "SYLOTI": "Sylo",
    "SYRIAC": "Syrc", "TAI LE": "Tale", "TAI THAM": "Lana", "TAI VIET": "Tavt", "TAMIL": "Taml",
    "TELUGU": "Telu", "THAANA": "Thaa", "THAI": "Thai", "TIBETAN": "Tibt", "TIFINAGH": "Tfng",
    "VAI": "Vaii", "WANCHO": "Wcho", "YI": "Yiii",
}  # fmt: skip
"""The ISO 15924 tag of each living script, by the words with which its letters' names begin."""


class Run(NamedTuple):
    """A part of a line that has one direction."""

    text: str
    is_right_to_left: bool = False


def letters_of(text: str) -> list[str]:
    """Splits a text into what a reader takes for letters: each with its marks, each emoji whole."""
    letters: list[str] = []
    for character in text:
        if letters and _belongs_to(letters[-1], character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def _belongs_to(letter: str, character: str) -> bool:
    if category(character).startswith("M") or character in UNSEEN or SKIN_TONE.match(character):
        return True
    is_joined = letter.endswith(JOINER) and is_emoji(letter)
    return is_joined or bool(FLAG.fullmatch(letter + character))


def is_emoji(letter: str) -> bool:
    """Returns whether it is drawn as an emoji. Among the older symbols, those are the wide ones."""
    is_wide_symbol = "\u2300" <= letter < "\u2c00" and east_asian_width(letter[0]) == "W"
    return is_wide_symbol or bool(EMOJI_LETTER.match(letter))


def reads_right_to_left(text: str) -> bool:
    """Goes by the first letter that has a direction."""
    return next((kind for kind in map(_kind, text) if kind in "LR"), "L") == "R"


def runs_of(line: str) -> list[Run]:
    """Returns the runs from left to right, as in a sentence that reads that way."""
    letters = letters_of(line)
    kinds = _with_brackets("".join(_kind(letter[0]) for letter in letters))
    if "R" in kinds and "L" not in kinds:
        # A name by itself keeps its punctuation, even at either end.
        kinds = re.sub("[^0]", "R", kinds)
    runs = []
    for stretch in re.finditer(r"(R(?:[^L]*[R0])?…?)|[^R]+", kinds):
        if not stretch[1]:
            runs.append(Run("".join(letters[slice(*stretch.span())])))
            continue
        # A number keeps its own order among words that read the other way.
        parts = re.compile("(0+)|[^0]+").finditer(kinds, *stretch.span())
        runs += [Run("".join(letters[slice(*part.span())]), not part[1]) for part in parts][::-1]
    return runs


def script_of(text: str) -> str:
    """Returns the tag by which SDL knows how to join these letters."""
    words = next((name(each, "") for each in text if each.isalpha()), "LATIN").split(" ")
    return SCRIPT_TAGS.get(words[0]) or SCRIPT_TAGS.get(" ".join(words[:2]), NO_SCRIPT)


def _kind(character: str) -> str:
    """Returns L or R for a letter, 0 for a digit, … or a round bracket, or else a space."""
    directions = {"L": "L", "R": "R", "AL": "R", "EN": "0", "AN": "0"}
    neutral = {"Ps": "(", "Pe": ")"}.get(category(character), "…" if character == "…" else " ")
    return " " if is_emoji(character) else directions.get(bidirectional(character), neutral)


def _with_brackets(kinds: str) -> str:
    """Gives both brackets of a pair one direction, so that they face each other."""
    while pair := re.search(r"\(([^()]*)\)", kinds):
        before, inside = kinds[: pair.start()], pair[1]
        follows = "R" if before.rfind("R") > before.rfind("L") else " "
        kind = "L" if "L" in inside else follows
        kinds = f"{before}{kind}{inside}{kind}{kinds[pair.end() :]}"
    return kinds
