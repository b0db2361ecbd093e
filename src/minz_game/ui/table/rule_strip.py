"""The strip that shows which house rules and aids this game is played with."""

from pygame import FRect

from minz_game.play.game.switched_on import switched_on
from minz_game.rules.setup import Setup
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import PANEL
from minz_game.words.house_rules import picture_and_words

BADGE = 19


def paint_rule_strip(painter: Painter, places: list[FRect], setup: Setup) -> None:
    """Paints each rule's picture. One that holds for some cats only wears their badges."""
    if not places:
        return
    strip = places[0].unionall(places).inflate(4, 2)

    def paint(inner: Painter) -> None:
        inner.card(strip, PANEL, 14, 0)
        inner.sprite("icon-house-rules", places[0].center, 32)
        for (rule, cats), box in zip(switched_on(setup), places[1:], strict=True):
            inner.sprite(picture_and_words(rule)[0], box.center, box.w - 6)
            badges = cats if len(cats) < len(setup.seats) else ()
            for index, cat in enumerate(badges):
                gap = min(BADGE, (box.w - BADGE) / max(1, len(badges) - 1))
                at = box.right - 2 - BADGE / 2 - index * gap, box.bottom - 2 - BADGE / 2
                inner.sprite(f"badge-{cat}", at, BADGE)

    painter.baked(("house rules", setup), strip.inflate(2, 2), paint)
