"""The rules as a picture book. Every picture is a position on the real board."""

from typing import NamedTuple

from pygame import FRect

from minz_game.play.lessons import Lesson, Topic
from minz_game.play.prompt import Choice
from minz_game.rules.squares import SOFA
from minz_game.rules.state import GameState
from minz_game.ui.board.marks import Marks
from minz_game.ui.board.poses import at_rest
from minz_game.ui.board.view import BoardView, plan_of
from minz_game.ui.kit.book import Book
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import BROWN
from minz_game.ui.table.dice import Animal, paint_die
from minz_game.ui.table.marking import marks_to_choose
from minz_game.ui.table.motion.still import Still
from minz_game.words.controls import Control
from minz_game.words.lessons import caption_of, picture_of


class RulePage(NamedTuple):
    picture: str
    rule: str
    small_print: str
    state: GameState
    marks: Marks


class RulesScene(Book):
    title = Control.RULES

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pages = [self._goal(), *map(self._page_for, Topic), self._shut_in()]

    @property
    def pages(self) -> int:
        return len(self._pages)

    @property
    def first_focus(self) -> WidgetKey | None:
        return Control.LATER if self.page < self.pages - 1 else Control.BACK

    def widgets(self) -> list[Widget]:
        return [self.back_button(), *self.turners()]

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        page, book = self._pages[self.page], self.spread
        painter.card(book, radius=28, line=3)
        picture = FRect(book.x + 18, book.y + 18, book.w * 0.56, book.h - 36)
        BoardView(page.state.board, picture, painter.scale).paint(painter, page.state, page.marks)
        words = FRect(picture.right + 18, book.y + 130, book.right - picture.right - 38, 170)
        dice = page.state.dice
        painter.sprite(page.picture, (words.centerx - 100 * bool(dice), book.y + 72), 96)
        if dice:
            paint_die(painter, Animal.CAT, dice.cat, (words.centerx + 10, book.y + 74), 78, 5)
            paint_die(painter, Animal.DOG, dice.dog, (words.centerx + 100, book.y + 74), 78, -5)
        painter.text(page.rule, words, 30)
        below = FRect(words.bottomleft, (words.w, book.bottom - words.bottom - 14))
        painter.text(page.small_print, below, 23, BROWN)

    def _goal(self) -> RulePage:
        return RulePage(
            "crown",
            self.say("Race to the bowl! Whoever has eaten most when it is empty wins."),
            self.say(
                "Everyone rolls the brown die, and the highest starts. Players who tie for "
                "the most food win together."
            ),
            Lesson(Topic.WALK).state._replace(cats=("c5", "e3"), dog="f2"),
            Marks(bubbles=[("c5", "crown"), ("e3", "fish")]),
        )

    def _shut_in(self) -> RulePage:
        state = Lesson(Topic.WALK).state._replace(dog="c2", cats=(SOFA, "e4"))
        return RulePage(
            "mark-shut-in",
            self.say("A piece that cannot make its whole move stays put, and the turn ends."),
            self.say(
                "Bello and the bowl block the way. If your cat is shut in, you do not move "
                "Bello either."
            ),
            state,
            Marks(shut_in=at_rest(plan_of(state.board.rows), state).cats[0]),
        )

    def _page_for(self, topic: Topic) -> RulePage:
        lesson = Lesson(Topic.DOG if topic is Topic.SENT_HOME else topic)
        if topic is Topic.SENT_HOME or (lesson.prompt and lesson.prompt.is_roll):
            _take_the_plain_choice(lesson)
        prompt = lesson.prompt
        assert prompt is not None
        state = lesson.state
        still = Still(state, at_rest(plan_of(state.board.rows), state))
        shown: Choice | None = prompt.suggested if prompt.suggested.route else None
        marks = marks_to_choose(still, prompt, shown, None, dog_reach_shown=False)
        small_print = {
            Topic.WALK: self.say(
                "Use every step. Never go diagonally, and never onto the same square twice. "
                "Cats may pass each other and share a square."
            ),
            Topic.EAT: self.say(
                "Passing by or sitting there feeds nobody, and a corner does not count. A "
                "cat may eat from a chair."
            ),
            Topic.CIRCLE: self.say(
                "The bowl goes on any free square of the floor, but not on the rug or the two mats."
            ),
            Topic.DOG: self.say(
                "He leaps over cats on the way, and may not stop on your own cat. He cannot "
                "pass the bowl."
            ),
            Topic.CHAIR: self.say(
                "The sofa and the armchair are safe too. The only way off them is over their mat."
            ),
            Topic.SENT_HOME: self.say("Whoever moved Bello chooses, for each cat that he caught."),
        }[topic]
        return RulePage(
            picture_of(topic), caption_of(topic, self.context.words), small_print, state, marks
        )


def _take_the_plain_choice(lesson: Lesson) -> None:
    assert lesson.prompt is not None
    lesson.choose(lesson.prompt.suggested.action)
    lesson.advance()
