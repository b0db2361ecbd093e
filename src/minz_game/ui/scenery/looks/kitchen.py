"""The kitchen: tiles, a row of cupboards, and breakfast on the table."""

from minz_game.ui.paint.palette import CREAM
from minz_game.ui.scenery.looks.living_room import TEAPOT
from minz_game.ui.scenery.motions import (
    appear,
    hop,
    slide,
    spin,
    sprout,
    stretch,
    swing,
    tip,
    wobble,
)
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
    "swish",
    Layer("kitchen-window"),
    Layer("kitchen-window-sun", appear, swing(10), pivot=(108, 50)),
    Layer("kitchen-window-blind", stretch(1, 0.2), pivot=(0, 12)),
    Layer("kitchen-window-roller"),
)
FRIDGE = Thing(TALL, "creak", Layer("fridge"), Layer("fridge-door", stretch(0.16, 1), pivot=(7, 0)))
BROOM = Thing(
    SLIM,
    "rustle",
    Layer("broom", swing(8), pivot=(30, 30)),
    Layer("broom-bucket"),
    Puff("bubbles", (58, 108), (0, -44)),
)
SINK = Thing(
    LOW,
    "gurgle",
    Layer("sink"),
    Layer("sink-water", appear),
    Puff("bubbles", (26, 20), (-12, -26)),
    Puff("bubbles", (68, 16), (14, -30)),
)
STOVE = Thing(
    LOW,
    "steam",
    Layer("stove"),
    Layer("stove-lid", hop(8, 7), swing(9), pivot=(50, 14)),
    Puff("steam", (22, 8), (-10, -18)),
    Puff("steam", (78, 8), (10, -18)),
)
TOASTER = Thing(
    LOW, "boing", Layer("toaster-toast", hop(30, 1), swing(8, 2), pivot=(50, 20)), Layer("toaster")
)
WASHER = Thing(
    LOW,
    "whirr",
    Layer("washer", wobble(0.025, 6), pivot=(50, 76)),
    Layer("washer-washing", spin(3), pivot=(50, 52)),
    Puff("bubbles", (80, 24)),
)
CUCKOO_CLOCK = Thing(
    HIGH,
    "cuckoo",
    Layer("cuckoo-clock-pendulum", swing(28), pivot=(40, 55)),
    Layer("cuckoo-clock"),
    Layer("cuckoo-clock-bird", sprout, swing(12), pivot=(40, 26)),
)
PANS = Thing(
    HIGH,
    "clink",
    Layer("pans-pan", swing(-16), pivot=(22, 15)),
    Layer("pans-spoons", swing(9, 4), pivot=(56, 15)),
    Layer("pans-rail"),
)
CUPBOARD = Thing(
    HIGH, "squeak", Layer("cupboard"), Layer("cupboard-door", stretch(0.15, 1), pivot=(11, 0))
)
JARS = Thing(
    HIGH,
    "tinkle",
    Layer("jars-shelf"),
    Layer("jars-red", hop(12)),
    Layer("jars-gold", hop(8, 5)),
    Layer("jars-blue", hop(20, 1)),
)
OVEN_GLOVE = Thing(
    HIGH,
    "swish",
    Layer("oven-glove", swing(-22), pivot=(25, 9)),
    Layer("oven-glove-towel", swing(10, 2), pivot=(58, 9)),
)
JELLY = Thing(SMALL, "boing", Layer("jelly-plate"), Layer("jelly", wobble(0.2, 5), pivot=(40, 58)))
EGG = Thing(
    SMALL,
    "tweet",
    Layer("egg-chick", appear, slide(0, -9)),
    Layer("egg"),
    Layer("egg-shell", slide(0, -17), tip(-14), pivot=(40, 34)),
)
FRUIT = Thing(
    SMALL,
    "boing",
    Layer("fruit"),
    Layer("fruit-apple", hop(24), spin(1), pivot=(38, 34)),
    Layer("fruit-bowl"),
)

KITCHEN = Decor(
    prefix="kitchen-",
    post=CREAM,
    window=WINDOW,
    beside_window=(FRIDGE, BROOM),
    standing=(SINK, STOVE, TOASTER, WASHER),
    hanging=(CUCKOO_CLOCK, PANS, CUPBOARD, JARS, OVEN_GLOVE),
    on_dining_tables=(JELLY, EGG, FRUIT, TEAPOT),
)
