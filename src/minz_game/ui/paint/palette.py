"""The colours of the picture book."""

from minz_game.rules.setup import Cat

INK = "#46281F"
CREAM = "#FFF8E8"
WHITE = "#FFFFFF"
SAND = "#F2E2BF"
TAUPE = "#E6D5C3"
GOLD = "#FFD04D"
DARK_GOLD = "#D9922B"
LIT = "#FFE58F"
PANEL = "#EAF4EE"
SOFT_INK = "#7A5646"
WOOD = "#D99A5B"
TEAL = "#78B0A8"
BROWN = "#8A4526"
RED = "#B5301F"


def colour_of(cat: Cat) -> str:
    return {
        Cat.MINZ: "#0A7F63",
        Cat.MAUNZ: "#E5402E",
        Cat.LUNA: "#66349A",
        Cat.COCO: "#3F9BEA",
        Cat.HUGO: "#F9C623",
    }[cat]
