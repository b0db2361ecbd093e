"""Something that the narrator can say."""

from dataclasses import dataclass
from gettext import NullTranslations

from minz_game.rules.setup import Cat

STEPS = range(1, 7)
"""The numbers that count a move."""
NUMBERS = range(1, 33)
"""Up to the most fish that a cat or a team can have."""


@dataclass(unsafe_hash=True)
class Line:
    """A spoken line, with English forms that are said in turn. `{cat}` is a cat's name.

    Write them out in the call: the tools find them there, to translate and to record them.
    """

    forms: tuple[str, ...]
    cat: Cat | None

    def __init__(self, *forms: str, cat: Cat | None = None) -> None:
        self.forms, self.cat = forms, cat

    def of(self, cat: Cat) -> "Line":
        """Returns the line as it is said of this cat."""
        return Line(*self.forms, cat=cat)

    def written(self, words: NullTranslations, times_said: int = 0) -> str:
        text = words.gettext(self.forms[times_said % len(self.forms)])
        return text.format(cat=self.cat.capitalize()) if self.cat else text


def number(count: int) -> Line:
    """Returns one of `NUMBERS`, as it sounds in counting."""
    return Line(str(count))
