"""What each of Bello's tempers is called, and what the narrator says when one is to be chosen."""

from typing import NamedTuple

from minz_game.play.teaching.tempers import Suggestion
from minz_game.rules.setup import Temper
from minz_game.words.catalogue import translatable as _
from minz_game.words.narration.line import Line


class TemperWords(NamedTuple):
    """A temper's name, its rule in writing, and how the narrator describes it."""

    name: str
    rule: str
    line: Line


TEMPERS = {
    Temper.SLEEPY: TemperWords(
        _("Sleepy"), _("Naps on a 4, 5 or 6"), Line("Sleepy Bello often takes a nap.")
    ),
    Temper.PLAYFUL: TemperWords(
        _("Playful"), _("Runs on every roll"), Line("Playful Bello runs every time.")
    ),
    Temper.HUNGRY: TemperWords(
        _("Hungry"), _("Needs no exact roll"), Line("Hungry Bello is hard to get away from!")
    ),
}

WHICH_BELLO = Line("Which Bello shall we play with?")
TRY_LIVELIER = Line("Two wins in a row! Shall we try a livelier Bello?")
TRY_GENTLER = Line("Shall we try a gentler Bello this time?")
PRESS_THE_YELLOW_ONE = Line("Press the yellow picture, or choose another.")


def question_for(suggestion: Suggestion) -> Line:
    return {1: TRY_LIVELIER, 0: WHICH_BELLO, -1: TRY_GENTLER}[suggestion.change]
