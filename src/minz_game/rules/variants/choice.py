"""Which variant a set-up is played by."""

from typing import Final

from minz_game.rules.setup import Temper
from minz_game.rules.variants.race import Race
from minz_game.rules.variants.together import Together
from minz_game.rules.variants.variant import Variant

RACE: Final = Race()
TOGETHER: Final = Together()


def variant_for(together: Temper | None) -> Variant:
    return RACE if together is None else TOGETHER
