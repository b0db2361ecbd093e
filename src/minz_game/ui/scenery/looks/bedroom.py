"""A child's bedroom: starry wallpaper, a quilted carpet, and toys everywhere."""

from minz_game.ui.paint.palette import CREAM
from minz_game.ui.scenery.looks.living_room import CUP
from minz_game.ui.scenery.motions import appear, hop, slide, spin, stretch, swing, tip, wobble
from minz_game.ui.scenery.things import (
    HIGH,
    LOW,
    SLIM,
    SMALL,
    TALL,
    WIDE,
    Decor,
    Layer,
    Puff,
    Thing,
)

WINDOW = Thing(
    WIDE,
    "tinkle",
    Layer("night-window"),
    Layer("night-window-moon", appear),
    Layer("night-window-star", appear, slide(8, 34)),
)
WARDROBE = Thing(
    TALL,
    "creak",
    Layer("closet"),
    Layer("closet-left", stretch(0.2, 1), pivot=(9, 0)),
    Layer("closet-right", stretch(0.2, 1), pivot=(81, 0)),
)
BALLOONS = Thing(
    SLIM,
    "squeak",
    Layer("balloons-gold", swing(5, 2), pivot=(40, 134)),
    Layer("balloons-red", swing(12), pivot=(40, 134)),
    Layer("balloons-blue", swing(-12), pivot=(40, 134)),
    Layer("balloons-block"),
)
ROCKING_HORSE = Thing(LOW, "creak", Layer("rocking-horse", swing(14), pivot=(50, 56)))
TRAIN = Thing(
    LOW,
    "toot",
    Layer("train-rails"),
    Layer("train", slide(-8, 0), hop(2, 7)),
    Puff("steam", (16, 18), (6, -20)),
)
JACK_IN_THE_BOX = Thing(
    LOW,
    "boing",
    Layer("jack", appear, slide(0, -36), swing(9), pivot=(50, 76)),
    Layer("jack-box"),
    Layer("jack-lid", tip(115), pivot=(28, 34)),
)
DRUM = Thing(
    LOW,
    "drum",
    Layer("drum", wobble(0.04, 5), pivot=(50, 76)),
    Layer("drum-left", hop(14, 5)),
    Layer("drum-right", hop(14, 7)),
)
MOBILE = Thing(HIGH, "tune", Layer("mobile", swing(16, 2), pivot=(40, 5)))
NIGHT_LIGHT = Thing(HIGH, "switch", Layer("night-light"), Layer("night-light-lit", appear))
TEDDY = Thing(
    HIGH,
    "squeak",
    Layer("teddy-arm", tip(80), swing(22, 4), pivot=(51, 44)),
    Layer("teddy"),
    Puff("hearts", (14, 26), (-8, -20)),
)
KITE = Thing(
    HIGH,
    "swish",
    Layer("kite-tail", swing(-20, 4), slide(0, -8), pivot=(38, 54)),
    Layer("kite", swing(14), slide(0, -8), pivot=(38, 54)),
)
ROCKET = Thing(
    HIGH,
    "whirr",
    Layer("space"),
    Layer("space-flame", appear, slide(0, -34)),
    Layer("space-rocket", slide(0, -34)),
)
SPINNING_TOP = Thing(SMALL, "whirr", Layer("spinning-top", swing(20, 5), pivot=(40, 63)))
BLOCKS = Thing(
    SMALL, "drum", Layer("blocks"), Layer("blocks-top", hop(26, 1), spin(1), pivot=(40, 27))
)
DUCK = Thing(
    SMALL,
    "squeak",
    Layer("duck", wobble(0.16, 3), pivot=(40, 62)),
    Puff("bubbles", (12, 16), (-6, -18)),
)

BEDROOM = Decor(
    prefix="bedroom-",
    post=CREAM,
    window=WINDOW,
    beside_window=(WARDROBE, BALLOONS),
    standing=(TRAIN, DRUM, JACK_IN_THE_BOX, ROCKING_HORSE),
    hanging=(MOBILE, NIGHT_LIGHT, TEDDY, KITE, ROCKET),
    on_dining_tables=(SPINNING_TOP, BLOCKS, DUCK, CUP),
)
