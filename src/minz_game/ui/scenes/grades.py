"""Every player's game side by side: skill told from luck, and how the dice fell."""

from collections.abc import Mapping

from pygame import FRect

from minz_game.play.teaching.review import Luck, Skill, Summary
from minz_game.play.teaching.reviewer import Reviewer
from minz_game.rules.actions import CatFace
from minz_game.rules.setup import Seat
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.page import Page
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, SAND, TEAL
from minz_game.ui.table.advice import paint_beside_picture, short_name
from minz_game.ui.table.dice import Animal, paint_die
from minz_game.words.controls import Control
from minz_game.words.figures import points

HEADING = 44
FOOTNOTE = 40
TALLEST_ROW = 150
# How the width is shared by the player, the skill, the luck and the rolls.
COLUMNS = 0.13, 0.41, 0.21, 0.25
FAINT = 0.2


class GradesScene(Page):
    """A row for each player, with a grade for skill, one for luck, and a count of each face."""

    title = Control.GRADES

    def __init__(self, context: Context, reviewer: Reviewer) -> None:
        super().__init__(context)
        self.reviewer = reviewer

    @property
    def paw_key(self) -> WidgetKey | None:
        return None

    @property
    def is_moving(self) -> bool:
        return not self.reviewer.is_complete

    def update(self, seconds: float) -> None:
        self.reviewer.update()

    def widgets(self) -> list[Widget]:
        return [self.back_button()]

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        reviewer, body, translate = self.reviewer, self.body, self.translate
        seats = reviewer.game.setup.seats
        tall = min(body.h - HEADING - FOOTNOTE, TALLEST_ROW * len(seats))
        card = FRect(body.topleft, (body.w, tall + HEADING + FOOTNOTE))
        painter.card(card)
        heading = FRect(card.x + 10, card.y, card.w - 20, HEADING)
        titles = "", translate("Skill"), translate("Luck of the dice"), translate("Rolls")
        for title, box in zip(titles, _columns(heading), strict=True):
            painter.text(title, box, 24)
        rows = boxes.rows(FRect(heading.bottomleft, (heading.w, tall)), len(seats), 4)
        for seat, summary, row in zip(seats, reviewer.summaries, rows, strict=True):
            self._paint_row(painter, row, seat, summary)
        self._paint_foot(painter, FRect(rows[-1].bottomleft, (heading.w, FOOTNOTE)))

    def _paint_row(self, painter: Painter, row: FRect, seat: Seat, summary: Summary) -> None:
        painter.card(row, SAND, 14, 0)
        who, skill, luck, rolls = _columns(boxes.around(row.center, row.w, 100))
        painter.sprite(f"face-{seat.cat}", (who.centerx, who.y + 37), 68)
        painter.label(short_name(painter, seat, who.w - 8), (who.centerx, who.bottom - 16), 22)
        cat_row, dog_row = boxes.rows(rolls.inflate(-12, 0), 2)
        _paint_counts(painter, cat_row, Animal.CAT, summary.cat_faces)
        _paint_counts(painter, dog_row, Animal.DOG, dict[CatFace, int](summary.dog_faces.items()))
        reviewer = self.reviewer
        if reviewer.is_complete and not reviewer.failure and any(summary.dog_faces.values()):
            self._paint_skill(painter, skill, summary)
            self._paint_luck(painter, luck, summary)

    def _paint_skill(self, painter: Painter, box: FRect, summary: Summary) -> None:
        words = self.context.words
        grade = {
            Skill.EXCELLENT: words.gettext("Excellent"),
            Skill.GOOD: words.gettext("Good"),
            Skill.FAIR: words.gettext("Fair"),
            Skill.LEARNING: words.gettext("Still learning"),
        }[summary.skill]
        left = box.centerx - 164
        for level in Skill:
            at, alpha = (left + 38 * level - 19, box.y + 32), 1 if level <= summary.skill else FAINT
            painter.sprite("icon-best-move", at, 46, alpha=alpha)
        painter.text(grade, FRect(left + 160, box.y + 10, 174, 44), 26, align="left")
        figures = words.gettext("{total} points lost ({each} a turn)").format(
            total=points(summary.loss, words), each=points(summary.mean_loss, words)
        )
        painter.text(figures, FRect(box.x, box.y + 60, box.w, 32), 22)

    def _paint_luck(self, painter: Painter, box: FRect, summary: Summary) -> None:
        words = self.context.words
        grade = {
            Luck.LUCKY: words.gettext("Lucky"),
            Luck.EVEN: words.gettext("Average"),
            Luck.UNLUCKY: words.gettext("Unlucky"),
        }[summary.luck_grade]
        for level in Luck:
            at = box.centerx + 42 * (level - Luck.EVEN), box.y + 28
            painter.sprite("icon-luck", at, 40, alpha=1 if level <= summary.luck_grade else FAINT)
        figure = points(summary.luck, words, signed=True)
        painter.text(f"{grade}  {figure}", FRect(box.x, box.y + 48, box.w, 52), 22)

    def _paint_foot(self, painter: Painter, foot: FRect) -> None:
        reviewer = self.reviewer
        if reviewer.failure:
            sorry = self.translate("The computer could not judge this game.")
            box = boxes.around(foot.center, painter.text_width(sorry, 22) + 70, foot.h)
            paint_beside_picture(painter, box, "icon-warning", sorry)
        elif reviewer.is_complete:
            team = self.translate("If the team's chance goes from 40% to 43%, that is 3 points.")
            own = self.translate("If your share of the win goes from 40% to 43%, that is 3 points.")
            painter.text(team if reviewer.game.setup.together else own, foot, 22)
        else:
            label, rest = boxes.columns(foot, 2, 20)
            painter.text(self.translate("Looking at every turn…"), label, 22, align="right")
            bar = FRect(rest.x, rest.centery - 11, 300, 22)
            done = len(reviewer.verdicts) / len(reviewer.turns)
            painter.card(bar, SAND, 11, 2)
            painter.card(FRect(bar.topleft, (max(22, bar.w * done), bar.h)), TEAL, 11, 2)


def _columns(row: FRect) -> list[FRect]:
    return [
        FRect(row.x + row.w * sum(COLUMNS[:index]), row.y, row.w * part, row.h)
        for index, part in enumerate(COLUMNS)
    ]


def _paint_counts(
    painter: Painter, row: FRect, animal: Animal, counts: Mapping[CatFace, int]
) -> None:
    painter.card(row.inflate(6, -2), CREAM, 8, 0)
    for (face, count), box in zip(counts.items(), boxes.columns(row, len(counts)), strict=True):
        paint_die(painter, animal, face, (box.centerx, box.y + 16), 26)
        painter.label(str(count), (box.centerx, box.bottom - 12), 22)
