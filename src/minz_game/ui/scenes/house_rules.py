"""The house rules of the whole game, each on a card of its own. People's aids are on their page."""

from functools import partial

from pygame import FRect

from minz_game.play.family.aids import switched, table_rules
from minz_game.play.game.switched_on import REAL_DICE
from minz_game.rules.house_rules import HouseRule, HouseRules, rules_of
from minz_game.ui.kit.book import Gallery
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import BROWN, SAND
from minz_game.words.controls import Control
from minz_game.words.house_rules import picture_and_words

PICTURE = 128
TAG_HEIGHT = 30


class HouseRulesScene(Gallery):
    """A click gives a rule its next value. More rules than fit go on further pages."""

    title = Control.HOUSE_RULES

    @property
    def count(self) -> int:
        return len(_switches())

    def item_widgets(self, index: int, box: FRect) -> list[Widget]:
        rule, settings, people = _switches()[index], self.context.settings, self.context.people
        value = rule.value_in(settings if rule == REAL_DICE else table_rules(settings, people))
        react = partial(self.context.change, switched(settings, people, rule))
        face = partial(self._paint_rule, rule, value)
        return [CardButton(rule, box, react, face, value != rule.values[0])]

    def _paint_rule(self, rule: HouseRule, value: int, painter: Painter, box: FRect) -> None:
        picture, sentence = picture_and_words(rule)
        painter.sprite(picture, (box.centerx, box.y + PICTURE / 2), PICTURE)
        if len(rule.values) > 2:
            painter.label(str(value), (box.centerx + PICTURE * 0.8, box.y + PICTURE / 2), 48)
        height = box.h - PICTURE - TAG_HEIGHT * rule.race_only
        words = FRect(box.x + 4, box.y + PICTURE, box.w - 8, height)
        painter.text(self.translate(sentence), words, 26)
        if rule.race_only:
            tag = around((box.centerx, box.bottom - TAG_HEIGHT / 2), box.w, TAG_HEIGHT)
            painter.card(tag, SAND, TAG_HEIGHT / 2, 0)
            painter.text(self.translate("Not in Together"), tag, 22, BROWN)


def _switches() -> list[HouseRule]:
    return [REAL_DICE, *rules_of(HouseRules)]
