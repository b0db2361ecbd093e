"""The living room: striped wallpaper, parquet, and tea on the table."""

from minz_game.ui.paint.palette import CREAM
from minz_game.ui.scenery.motions import (
    appear,
    hop,
    slide,
    spin,
    sprout,
    stretch,
    swing,
    tip,
    vanish,
    wobble,
)
from minz_game.ui.scenery.things import HIGH, LOW, SLIM, SMALL, WIDE, Decor, Layer, Puff, Thing

WINDOW = Thing(
    WIDE,
    "swish",
    Layer("window-panes"),
    Layer("window-robin", appear, hop(5)),
    Layer("window-left", stretch(0.4, 1), pivot=(8, 0)),
    Layer("window-right", stretch(0.4, 1), pivot=(152, 0)),
    Layer("window-rail"),
)
PLANT = Thing(
    (100, 130),
    "rustle",
    Layer("plant", swing(4), pivot=(50, 120)),
    Layer("plant-blossom", sprout, swing(4), pivot=(50, 120)),
)
LAMP = Thing(SLIM, "switch", Layer("lamp-glow", appear), Layer("lamp"), Layer("lamp-lit", appear))
MOUSE_HOLE = Thing(
    LOW,
    "squeak",
    Layer("mouse-hole"),
    Layer("mouse-hole-eyes", vanish),
    Layer("mouse-hole-mouse", sprout, swing(8), pivot=(50, 74)),
)
RADIO = Thing(
    LOW,
    "tune",
    Layer("radio-stool"),
    Layer("radio", wobble(0.08), pivot=(50, 55)),
    Puff("notes", (28, 22), (-14, -24)),
    Puff("notes", (80, 30), (12, -24)),
)
FIRE = Thing(
    LOW,
    "crackle",
    Layer("fire-place"),
    Layer("fire-flames", stretch(1.3, 1.45), wobble(0.08, 5), pivot=(50, 72)),
    Layer("fire-logs"),
    Puff("sparkles", (50, 44)),
)
BOOTS = Thing(
    LOW,
    "drum",
    Layer("boots-left", hop(14), tip(-18), pivot=(46, 72)),
    Layer("boots-right", hop(14, 5), tip(18), pivot=(54, 72)),
)
PORTRAIT = Thing(
    HIGH,
    "squeak",
    Layer("portrait", swing(10, 2), pivot=(40, 4)),
    Layer("portrait-winking", appear, swing(10, 2), pivot=(40, 4)),
)
SEASCAPE = Thing(
    HIGH, "toot", Layer("seascape"), Layer("seascape-boat", swing(18), hop(3), pivot=(40, 56))
)
BOOKS = Thing(
    HIGH,
    "boing",
    Layer("books-worm", appear, slide(0, -23), swing(8), pivot=(38, 50)),
    Layer("books"),
)
CLOCK = Thing(
    HIGH,
    "ding-dong",
    Layer("clock-face", wobble(0.06), pivot=(40, 40)),
    Layer("clock-hands", spin(1), pivot=(40, 40)),
    Puff("notes", (66, 30), (14, -16)),
)
WOOL = Thing(
    HIGH, "boing", Layer("wool-shelf"), Layer("wool-ball", hop(20), spin(1), pivot=(54, 42))
)
FLOWER_PICTURE = Thing(
    HIGH,
    "tinkle",
    Layer("flower-picture", swing(7, 2), pivot=(40, 4)),
    Puff("butterfly", (40, 40), (-20, -36)),
)
TEAPOT = Thing(
    (90, 70),
    "steam",
    Layer("teapot"),
    Layer("teapot-lid", hop(6, 7)),
    Puff("steam", (10, 14), (-6, -22)),
)
CUP = Thing(
    SMALL,
    "clink",
    Layer("cup-saucer"),
    Layer("cup", hop(8), swing(10), pivot=(40, 48)),
    Puff("steam", (40, 18), (0, -20)),
)
CAKE = Thing(
    SMALL, "boing", Layer("cake", wobble(0.06), pivot=(40, 60)), Layer("cake-cherry", hop(24))
)

LIVING_ROOM = Decor(
    prefix="",
    post=CREAM,
    window=WINDOW,
    beside_window=(PLANT, LAMP),
    standing=(BOOTS, MOUSE_HOLE, FIRE, RADIO),
    hanging=(PORTRAIT, SEASCAPE, BOOKS, CLOCK, WOOL, FLOWER_PICTURE),
    on_dining_tables=(TEAPOT, CUP, CUP, CAKE),
)
