"""The pictures on the cards of the people's page."""

from pygame import FRect

from minz_game.rules.house_rules import HouseRule
from minz_game.rules.setup import Seat
from minz_game.storage.formats.people import DANGER_MARKS
from minz_game.ui.kit.common_buttons import icon_of
from minz_game.ui.paint.boxes import columns
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import BROWN, INK
from minz_game.words.catalogue import name_of
from minz_game.words.house_rules import picture_and_words


def paint_tab(seat: Seat, painter: Painter, box: FRect) -> None:
    """Paints a cat beside whoever plays it, and the name. A plus shows a free cat."""
    x, y = box.centerx, box.y + 42
    painter.sprite(f"face-{seat.cat}", (x - 37, y), 90)
    painter.sprite(icon_of(seat), (x + 41, y + 2), 72)
    if seat.small_child:
        painter.sprite("icon-small-child", (x + 64, y + 30), 36)
    if not seat.person:
        painter.sprite("icon-plus", (box.x + 12, box.bottom - 14), 24)
    painter.label(painter.shortened(name_of(seat), 24, box.w), (x, box.bottom - 14), 24)


def paint_removed(seat: Seat, offer: str, painter: Painter, box: FRect) -> None:
    """Paints a removed person's portrait and name, above the offer to bring them back."""
    painter.sprite(icon_of(seat), (box.x + 34, box.centery), 62)
    painter.sprite("icon-bring-back", (box.x + 62, box.bottom - 12), 28)
    name = painter.shortened(name_of(seat), 24, box.w - 84)
    painter.label(name, (box.x + 84, box.centery - 14), 24, INK, (0, 0.5))
    painter.label(offer, (box.x + 84, box.centery + 15), 22, BROWN, (0, 0.5))


def paint_aid(aid: HouseRule, value: int, painter: Painter, box: FRect) -> None:
    """Paints the aid's picture. One that is a number counts fish instead."""
    if len(aid.values) > 2:
        for index, place in enumerate(columns(box, max(aid.values))):
            painter.sprite("fish" if index < value else "fish-eaten", place.center, 44, angle=-90)
        return
    painter.sprite(picture_and_words(aid)[0], box.center, min(box.size))
    if aid == DANGER_MARKS:
        painter.sprite("face-minz-startled", box.center, min(box.size) * 0.6)
