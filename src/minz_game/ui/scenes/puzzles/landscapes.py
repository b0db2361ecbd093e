"""What each chapter's path leads through: its colours, its emblem and the things beside it."""

from typing import Final, NamedTuple

from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.ui.scenery.looks import bedroom, garden, kitchen, living_room
from minz_game.ui.scenery.things import Thing


class Landscape(NamedTuple):
    horizon: str
    """The sprite that runs along the top: a wall, or the sky."""
    sky: str
    """Its colour at the top, which goes on upwards in a tall window."""
    ground: str
    way: str
    tile: str
    """The colour of the chapter's button."""
    emblem: tuple[str, ...]
    """The sprites of its picture, from the back to the front."""
    emblem_width: float
    tall: Thing
    low: tuple[Thing, Thing]
    high: tuple[Thing, Thing]
    """These hang on the wall, or fly in the sky."""


LANDSCAPES: Final = {
    Chapter.COUNTING: Landscape(
        "horizon-living-room",
        "#FBE0CD",
        "#F3DDB4",
        "#F4B9A2",
        "#FAD9C8",
        ("sofa",),
        88,
        living_room.LAMP,
        (living_room.RADIO, living_room.BOOTS),
        (living_room.SEASCAPE, living_room.CLOCK),
    ),
    Chapter.DETOURS: Landscape(
        "horizon-kitchen",
        "#FFF1B8",
        "#CFE4F0",
        "#FBF6EA",
        "#FFF1B8",
        ("teapot", "teapot-lid"),
        82,
        kitchen.FRIDGE,
        (living_room.TEAPOT, kitchen.JELLY),
        (kitchen.PANS, kitchen.CUCKOO_CLOCK),
    ),
    Chapter.TWO_ROLLS: Landscape(
        "horizon-hills",
        "#D3ECF6",
        "#D5EAAE",
        "#EEF0C6",
        "#D3ECF6",
        ("apple-tree-trunk", "apple-tree", "apple-tree-apple"),
        48,
        garden.APPLE_TREE,
        (garden.POND, garden.TULIPS),
        (bedroom.KITE, garden.SKY),
    ),
    Chapter.TRAPS: Landscape(
        "horizon-bedroom",
        "#D5D3F4",
        "#F8DAD8",
        "#FFF3EC",
        "#D5D3F4",
        ("rocking-horse",),
        86,
        bedroom.BALLOONS,
        (bedroom.ROCKING_HORSE, bedroom.JACK_IN_THE_BOX),
        (bedroom.MOBILE, bedroom.TEDDY),
    ),
    Chapter.CHAIRS: Landscape(
        "horizon-tiles",
        "#DFF3F8",
        "#D2EEE6",
        "#A9D9EE",
        "#C6EAF2",
        ("duck",),
        80,
        kitchen.BROOM,
        (bedroom.DUCK, kitchen.WASHER),
        (kitchen.JARS, kitchen.OVEN_GLOVE),
    ),
    Chapter.CIRCLE: Landscape(
        "horizon-panels",
        "#BFE3D4",
        "#EBC795",
        "#BFE3D4",
        "#BFE3D4",
        ("train",),
        90,
        living_room.PLANT,
        (bedroom.TRAIN, bedroom.SPINNING_TOP),
        (living_room.BOOKS, living_room.WOOL),
    ),
    Chapter.TWO_CATS: Landscape(
        "horizon-sunset",
        "#FBD2B6",
        "#E9DF9E",
        "#FBEFCB",
        "#FFDDA8",
        ("snail",),
        88,
        garden.SUNFLOWER,
        (garden.SNAIL, garden.MOLEHILL),
        (garden.SKY, bedroom.KITE),
    ),
    Chapter.HUNGRY: Landscape(
        "horizon-night",
        "#4A4E8C",
        "#8E8AC2",
        "#B9B5E0",
        "#4A4E8C",
        ("moon",),
        72,
        bedroom.WARDROBE,
        (bedroom.DRUM, bedroom.BLOCKS),
        (bedroom.ROCKET, bedroom.NIGHT_LIGHT),
    ),
}
