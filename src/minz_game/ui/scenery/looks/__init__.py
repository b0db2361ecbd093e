"""Each look is declared in a file of its own."""

from minz_game.presentation.looks import Look
from minz_game.ui.scenery.looks.bedroom import BEDROOM
from minz_game.ui.scenery.looks.garden import GARDEN
from minz_game.ui.scenery.looks.kitchen import KITCHEN
from minz_game.ui.scenery.looks.living_room import LIVING_ROOM
from minz_game.ui.scenery.things import Decor


def decor_of(look: Look) -> Decor:
    return {
        Look.LIVING_ROOM: LIVING_ROOM,
        Look.KITCHEN: KITCHEN,
        Look.BEDROOM: BEDROOM,
        Look.GARDEN: GARDEN,
    }[look]
