"""The garden: a lawn, a hedge and a trellis, with wicker furniture."""

from minz_game.ui.scenery.looks.living_room import CAKE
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

HEDGE = "#6FA862"

SKY = Thing(
    WIDE,
    "tinkle",
    Layer("sky-rainbow", sprout, pivot=(80, 92)),
    Layer("sky-rays", spin(1), stretch(0.7, 0.7), slide(0, 16), pivot=(80, 54)),
    Layer("sky-sun", stretch(0.7, 0.7), slide(0, 16), pivot=(80, 54)),
    Layer("sky-left", slide(-18, 4)),
    Layer("sky-right", slide(18, 6)),
)
APPLE_TREE = Thing(
    TALL,
    "rustle",
    Layer("apple-tree-trunk"),
    Layer("apple-tree", swing(4, 4), pivot=(45, 110)),
    Layer("apple-tree-apple", slide(4, 68), tip(-70), pivot=(66, 76)),
)
SUNFLOWER = Thing(
    SLIM,
    "buzz",
    Layer("sunflower-stem"),
    Layer("sunflower-petals", spin(1), pivot=(40, 42)),
    Layer("sunflower-face", swing(14), pivot=(40, 42)),
    Puff("bee", (66, 84), (-50, -14)),
)
POND = Thing(LOW, "croak", Layer("pond"), Layer("pond-frog", hop(26)))
TULIPS = Thing(
    LOW,
    "gurgle",
    Layer("tulips", stretch(1.15, 1.4), pivot=(26, 74)),
    Layer("tulips-bed"),
    Layer("tulips-can", slide(0, -34), tip(32), pivot=(75, 60)),
    Layer("tulips-drops", appear, hop(4, 7), slide(6, 6)),
)
MOLEHILL = Thing(
    LOW,
    "squeak",
    Layer("molehill-mole", slide(0, -12), swing(10), pivot=(50, 56)),
    Layer("molehill"),
)
GNOME = Thing(LOW, "boing", Layer("gnome"), Layer("gnome-hat", hop(14), swing(14), pivot=(40, 30)))
BIRD_HOUSE = Thing(
    HIGH,
    "tweet",
    Layer("bird-house"),
    Layer("bird-house-bird", sprout, swing(10), pivot=(40, 44)),
    Puff("notes", (10, 30), (-8, -18)),
)
CHIMES = Thing(
    HIGH,
    "tinkle",
    Layer("chimes-left", swing(12, 4), pivot=(34, 16)),
    Layer("chimes-right", swing(-12), pivot=(46, 16)),
    Layer("chimes"),
)
BEEHIVE = Thing(
    HIGH,
    "buzz",
    Layer("beehive"),
    Puff("bee", (36, 54), (-38, -30)),
    Puff("bee", (48, 50), (24, -44)),
)
PINWHEEL = Thing(HIGH, "whirr", Layer("pinwheel-stick"), Layer("pinwheel", spin(3), pivot=(40, 33)))
FLOWER_BASKET = Thing(
    HIGH,
    "rustle",
    Layer("flower-basket", swing(12, 2), pivot=(40, 5)),
    Puff("butterfly", (36, 34), (-26, -28)),
)
LEMONADE = Thing(
    SMALL,
    "clink",
    Layer("lemonade"),
    Layer("lemonade-glass", hop(9)),
    Puff("bubbles", (36, 12), (0, -20)),
)
SNAIL = Thing(
    SMALL,
    "creak",
    Layer("snail-leaf"),
    Layer("snail", slide(-10, 0), wobble(0.1, 3), pivot=(40, 57)),
    Puff("hearts", (14, 14), (0, -16)),
)
SEEDLING = Thing(
    SMALL, "tune", Layer("seedling-flower", sprout, swing(8), pivot=(40, 44)), Layer("seedling")
)

GARDEN = Decor(
    prefix="garden-",
    post=HEDGE,
    window=SKY,
    beside_window=(APPLE_TREE, SUNFLOWER),
    standing=(POND, TULIPS, MOLEHILL, GNOME),
    hanging=(BIRD_HOUSE, CHIMES, BEEHIVE, PINWHEEL, FLOWER_BASKET),
    on_dining_tables=(LEMONADE, SNAIL, SEEDLING, CAKE),
)
