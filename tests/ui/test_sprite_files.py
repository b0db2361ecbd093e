"""SDL's SVG reader skips what it does not know without a word, so sprites keep to a subset."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from minz_game.assets import assets_folder

SPRITES = sorted((assets_folder() / "sprites").rglob("*.svg"))

PAINT = {"fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"}
SHAPE = PAINT | {"opacity"}
GRADIENT = {"gradientUnits"}
ATTRIBUTES = {
    "svg": {"width", "height", "viewBox"},
    "title": set(),
    "defs": set(),
    # No opacity on a group: it would be applied to each shape, and their overlaps would show.
    "g": PAINT | {"transform"},
    "path": SHAPE | {"d"},
    "circle": SHAPE | {"cx", "cy", "r"},
    "ellipse": SHAPE | {"cx", "cy", "rx", "ry"},
    "rect": SHAPE | {"x", "y", "width", "height", "rx", "ry"},
    "line": SHAPE | {"x1", "y1", "x2", "y2"},
    "polygon": SHAPE | {"points"},
    "polyline": SHAPE | {"points"},
    "linearGradient": GRADIENT | {"x1", "y1", "x2", "y2"},
    "radialGradient": GRADIENT | {"cx", "cy", "r"},
    "stop": {"offset", "stop-color", "stop-opacity"},
}
COLOUR = re.compile(r"none|#[0-9A-Fa-f]{6}|url\(#[\w-]+\)")


def unsupported(root: ElementTree.Element) -> Iterator[str]:
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        if tag not in ATTRIBUTES:
            yield tag
            continue
        in_percent = tag.endswith("Gradient") and element.get("gradientUnits") != "userSpaceOnUse"
        for name, value in element.attrib.items():
            if name == "id":
                continue
            bad_colour = name in {"fill", "stroke", "stop-color"} and not COLOUR.fullmatch(value)
            bad_place = in_percent and name not in GRADIENT and not value.endswith("%")
            if name not in ATTRIBUTES[tag] or bad_colour or bad_place:
                yield f"{tag} {name}"


@pytest.mark.parametrize(
    ("drawing", "complaint"),
    [
        ("<text>Minz</text>", "text"),
        ("<g><clipPath/></g>", "clipPath"),
        ('<path filter="url(#blur)"/>', "path filter"),
        ('<g opacity="0.5"/>', "g opacity"),
        ('<circle fill="#fff"/>', "circle fill"),
        ('<linearGradient x2="1"/>', "linearGradient x2"),
    ],
)
def test_a_feature_outside_the_subset_is_refused(drawing: str, complaint: str) -> None:
    assert list(unsupported(ElementTree.fromstring(f"<svg>{drawing}</svg>"))) == [complaint]


def test_each_sprite_has_a_name_of_its_own() -> None:
    assert len({path.stem for path in SPRITES}) == len(SPRITES) > 0


@pytest.mark.parametrize("path", SPRITES, ids=lambda path: path.stem)
def test_a_sprite_keeps_to_the_subset_has_a_title_and_draws_something(path: Path) -> None:
    root = ElementTree.parse(path).getroot()
    assert list(unsupported(root)) == []
    assert root.findtext("{*}title")
    assert root.get("viewBox") == f"0 0 {root.get('width')} {root.get('height')}"
    assert pygame.image.load_sized_svg(path, (64, 64)).get_bounding_rect().width > 0
