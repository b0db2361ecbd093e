"""Sprites that are made from others: a cat in its present, and a present in outline.

A present is drawn once, in the coordinates that all the cats' heads share, in a group called
`on-head` or `on-eyes`. Every picture of a cat has both groups, empty, where that pose has them.
Bello wears the costume of his temper in the same way.
"""

from collections.abc import Mapping
from copy import deepcopy
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from minz_game.rules.setup import Cat

Outfits = frozenset[tuple[Cat, str]]
"""The cats that wear something, each with the key of its present."""

OUTLINE_INK, OUTLINE_FILL, OUTLINE_WIDTH = "#8A6548", "#F6E0C8", 3


def as_worn(name: str, outfits: Outfits) -> str:
    """Adds a cat's present to the name of its sprite, as in `cat-minz-happy+top-hat`."""
    if outfits and name.startswith(("cat-", "face-")):
        present = next((present for cat, present in outfits if cat == name.split("-")[1]), None)
        return f"{name}+{present}" if present else name
    return name


def in_outline(name: str) -> str:
    return f"{name}+outline"


def svg_of(name: str, files: Mapping[str, Path]) -> str | BytesIO:
    plain, _, addition = name.partition("+")
    if addition == "outline":
        return _written(_outlined(_read(files[plain])))
    # A wardrobe may name a present that only a later release has.
    if present := files.get(f"present-{addition}") or files.get(f"costume-{addition}"):
        return _written(_wearing(_read(files[plain]), _read(present)))
    return str(files[plain])


def _wearing(cat: Element, present: Element) -> Element:
    for place in ("on-head", "on-eyes"):
        for group in cat.findall(f".//g[@id='{place}']"):
            group.extend(present.findall(f".//g[@id='{place}']/*"))
    return cat


def _outlined(drawing: Element) -> Element:
    """Returns the drawing in one colour, on a slightly fatter copy of itself in another."""
    layers = deepcopy(drawing), deepcopy(drawing)
    styles = (OUTLINE_INK, OUTLINE_WIDTH), (OUTLINE_FILL, 0)
    for layer, (colour, wider) in zip(layers, styles, strict=True):
        for part in layer.iter():
            part.attrib.pop("opacity", None)
            part.set("stroke", colour)
            part.set("stroke-width", str(float(part.get("stroke-width", 0)) + wider))
            if part.get("fill", "none") != "none":
                part.set("fill", colour)
    drawing[:] = [group for layer in layers for group in layer.findall("g")]
    return drawing


def _read(path: Path) -> Element:
    """Parses an SVG and drops its namespace, since SDL cannot read tags with a prefix."""
    drawing = ElementTree.parse(path).getroot()
    for part in drawing.iter():
        part.tag = part.tag.rpartition("}")[2]
    return drawing


def _written(drawing: Element) -> BytesIO:
    return BytesIO(ElementTree.tostring(drawing))
