"""The rules as a picture book. Opened from a game, it gives that game's numbers and house rules."""

import pygame
from pygame import FRect

from minz_game.play.family.workshop import Workshop
from minz_game.play.game.switched_on import SwitchedOn, switched_on
from minz_game.play.teaching.examples import example_of
from minz_game.play.teaching.topics import FOOD, TOGETHER, Topic, topics_for
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import Setup, Temper
from minz_game.rules.start import food_at_start
from minz_game.storage.files.rooms import ListedRoom
from minz_game.storage.formats.rooms import living_room
from minz_game.ui.kit.book import Book
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, ToEditor
from minz_game.ui.kit.inputs import Input, Key
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import BROWN, GOLD, SAND
from minz_game.ui.scenes.rules.pictures import paint_example, paint_food, paint_tempers
from minz_game.ui.table.dice import Animal, paint_die
from minz_game.words.controls import Control
from minz_game.words.house_rules import RULE_WORDS
from minz_game.words.narration.line import Line
from minz_game.words.rule_book import PAGES

HEADLINE_HEIGHT = 108
RULING_HEIGHT = 216
SEAL_HEIGHT = 100
BUILD_HEIGHT = 112
HOUSE_RULE_HEIGHT = 90
TURNING_KEYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -1, pygame.K_DOWN: 1}


class RulesScene(Book):
    """A page for each rule: its picture, its small print, and what is our own."""

    title = Control.RULES

    def __init__(self, context: Context, workshop: Workshop, game: Setup | None = None) -> None:
        """Opens the book for this game or, with none, for the rules as they are printed."""
        super().__init__(context)
        self._workshop, self._game = workshop, game
        self._topics = topics_for(game)
        self._examples = {topic: example_of(topic) for topic in self._topics}

    @property
    def pages(self) -> int:
        return len(self._topics)

    @property
    def first_focus(self) -> WidgetKey | None:
        return Control.LATER if self.page < self.pages - 1 else Control.BACK

    @property
    def lines(self) -> tuple[Line, ...]:
        return (PAGES[self._topic].rule,)

    @property
    def reminders(self) -> tuple[Line, ...]:
        """There are none, since a reader is not hurried."""
        return ()

    def handle(self, event: Input) -> Destination | None:
        if isinstance(event, Key) and event.code in TURNING_KEYS:
            self._turn(TURNING_KEYS[event.code])
            return None
        return super().handle(event)

    def miss(self, at: Point) -> Destination | None:
        """Reads the rule again after a click on the page."""
        if not self.spread.collidepoint(at):
            return super().miss(at)
        self.narrator.say(*self.lines)
        return None

    def widgets(self) -> list[Widget]:
        widgets = [self.back_button(), *self.turners()]
        if self._topic is Topic.ROOM:
            box = boxes.around((self._words.centerx, self._words.bottom - 56), 320, 92)
            widgets.append(self.button(Control.BUILD, box, self._to_editor, CardButton))
        return widgets

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        painter.card(self.spread, radius=28, line=3)
        self._paint_headline(painter)
        picture, words, house_rules = self._left_page, self._words, self._house_rules
        height = HOUSE_RULE_HEIGHT * len(house_rules)
        # The house rules stand above the small print, unless a ruling needs that room.
        if PAGES[self._topic].ruling:
            picture.h -= height
            strips = FRect(picture.x, picture.bottom + 6, picture.w, height - 6)
        else:
            strips = FRect(words.topleft, (words.w, height - 6))
            words = FRect(words.x, words.y + height, words.w, words.h - height)
        self._paint_picture(painter, picture)
        for index, each in enumerate(house_rules):
            self._paint_house_rule(painter, boxes.rows(strips, len(house_rules), 6)[index], each)
        self._paint_small_print(painter, words)

    @property
    def _topic(self) -> Topic:
        return self._topics[self.page]

    @property
    def _game_of_page(self) -> Setup | None:
        """The game in play, unless it is a race and this page is about Together."""
        game = self._game
        return game if game and (game.together or self._topic not in TOGETHER) else None

    @property
    def _house_rules(self) -> list[SwitchedOn]:
        """The house rules of the game in play that change this page."""
        rules = switched_on(game) if (game := self._game_of_page) else []
        return [each for each in rules if self._topic in RULE_WORDS[each.rule.key].changes]

    @property
    def _left_page(self) -> FRect:
        book = self.spread
        size = book.w * 0.5, book.h - HEADLINE_HEIGHT - 16
        return FRect((book.x + 16, book.y + HEADLINE_HEIGHT), size)

    @property
    def _words(self) -> FRect:
        left, top, height = self._left_page.right + 16, self._left_page.y, self._left_page.h
        return FRect(left, top, self.spread.right - left - 20, height)

    def _paint_headline(self, painter: Painter) -> None:
        page, book, dice = PAGES[self._topic], self.spread, self._examples[self._topic].state.dice
        y = book.y + HEADLINE_HEIGHT / 2 + 2
        painter.sprite(page.picture, (book.x + 64, y), 72)
        if dice:
            paint_die(painter, Animal.CAT, dice.cat, (book.right - 140, y), 68, 5)
            paint_die(painter, Animal.DOG, dice.dog, (book.right - 60, y), 68, -5)
        words = FRect(
            book.x + 118, book.y + 8, book.w - (306 if dice else 140), HEADLINE_HEIGHT - 14
        )
        painter.text(page.rule.written(self.context.words), words, 32, align="left")

    def _paint_picture(self, painter: Painter, box: FRect) -> None:
        topic, game = self._topic, self._game_of_page
        if topic is Topic.TEMPERS:
            paint_tempers(painter, box, self.context.words, game.together if game else None)
        elif topic in FOOD:
            rules = game.house_rules if game else HouseRules()
            together = Temper.PLAYFUL if topic in TOGETHER else None
            like = Setup(living_room(), (), rules, together=together)
            paint_food(painter, box, like, len(game.seats) if game and not game.given else None)
        else:
            paint_example(painter, box, topic, self._examples[topic])

    def _paint_house_rule(self, painter: Painter, strip: FRect, on: SwitchedOn) -> None:
        """Paints the rule's picture and sentence, and the cats that it holds for."""
        words = RULE_WORDS[on.rule.key]
        painter.card(strip, GOLD, 16, 2)
        painter.sprite(words.picture, (strip.x + 44, strip.centery - 12 * bool(on.cats)), 54)
        under = boxes.around((strip.x + 44, strip.bottom - 18), 14 * len(on.cats))
        for cat, place in zip(on.cats, boxes.columns(under, len(on.cats) or 1), strict=False):
            painter.sprite(f"face-{cat}", place.center, 30)
        beside = FRect(strip.x + 90, strip.y, strip.w - 96, strip.h)
        painter.text(self.translate(words.sentence), beside, 22, align="left")

    def _paint_small_print(self, painter: Painter, printed: FRect) -> None:
        page = PAGES[self._topic]
        if page.ruling:
            printed.h -= RULING_HEIGHT
            heading = self.translate("Our ruling, where the printed rules are silent")
            card = self._paint_seal(painter, RULING_HEIGHT, heading)
            box = FRect(card.x + 16, card.y + 72, card.w - 28, card.h - 80)
            painter.text(self.translate(page.ruling), box, 24, align="left")
        elif self._topic in TOGETHER:
            printed.h -= SEAL_HEIGHT
            heading = self.translate("Together is our own game. It is not in the printed rules.")
            self._paint_seal(painter, SEAL_HEIGHT - 4, heading)
        elif self._topic is Topic.ROOM:
            printed.h -= BUILD_HEIGHT
        painter.text(self._small_print, printed.inflate(-16, -6), 26, align="left")

    @property
    def _small_print(self) -> str:
        text, game = self.translate(PAGES[self._topic].small_print), self._game_of_page
        if game and self._topic in FOOD:
            fish = food_at_start(game)
            this_game = self.context.words.ngettext(
                "This game began with {fish} fish in the bowl.",
                "This game began with {fish} fish in the bowl.",
                fish,
            )
            return f"{this_game.format(fish=fish)} {text}"
        return text

    def _paint_seal(self, painter: Painter, height: float, heading: str) -> FRect:
        """Paints the card that marks something as ours, at the foot of the page, and returns it."""
        card = FRect(self._words.x, self._words.bottom - height, self._words.w, height - 4)
        painter.card(card, SAND, 18, 2)
        beside = FRect(card.x + 80, card.y, card.w - 92, card.h if height < SEAL_HEIGHT else 80)
        painter.sprite("icon-ruling", (card.x + 42, beside.centery), 56)
        painter.text(heading, beside, 22, BROWN, "left")
        return card

    def _to_editor(self) -> Destination:
        """Opens a copy of the living room, unless that would put a half-built room in the bin."""
        room = ListedRoom("", living_room())
        return ToEditor(None if self._workshop.is_in_the_way_of(room) else room)
