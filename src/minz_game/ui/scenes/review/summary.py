"""A player's game in a few kind words, with luck told from skill, and how the dice fell."""

from collections.abc import Mapping
from gettext import NullTranslations

from pygame import FRect

from minz_game.play.review import Luck, Skill, Summary
from minz_game.play.reviewer import Reviewer
from minz_game.rules.actions import CatFace
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import SAND, TEAL
from minz_game.ui.table.dice import Animal, paint_die


def paint_summary(
    painter: Painter, card: FRect, reviewer: Reviewer, player: int, words: NullTranslations
) -> None:
    """The top of the card is left for the players' faces."""
    painter.card(card)
    summary, is_wide = reviewer.summaries[player], card.w > card.h
    tall = 68 if is_wide else 140
    dice = FRect(card.x + 12, card.bottom - tall - 8, card.w - 24, tall)
    grades = FRect(dice.x, card.y + 76, dice.w, dice.y - card.y - 80)
    if not reviewer.is_complete:
        _paint_progress(painter, grades, len(reviewer.verdicts) / len(reviewer.turns), words)
    elif any(summary.dog_faces.values()):
        _paint_grades(painter, grades, summary, words)
    cat_row, dog_row = boxes.columns(dice, 2, 14) if is_wide else boxes.rows(dice, 2, 4)
    _paint_counts(painter, cat_row, Animal.CAT, summary.cat_faces)
    _paint_counts(painter, dog_row, Animal.DOG, dict[CatFace, int](summary.dog_faces.items()))


def _paint_progress(painter: Painter, rect: FRect, done: float, words: NullTranslations) -> None:
    painter.text(
        words.gettext("Looking at every turn…"), FRect(rect.topleft, (rect.w, rect.h * 0.6))
    )
    bar = FRect(rect.x + 16, rect.y + rect.h * 0.62, rect.w - 32, 22)
    painter.card(bar, SAND, 11, 2)
    painter.card(FRect(bar.topleft, (max(22, bar.w * done), bar.h)), TEAL, 11, 2)


def _paint_grades(painter: Painter, rect: FRect, summary: Summary, words: NullTranslations) -> None:
    skill = {
        Skill.EXCELLENT: words.gettext("Played superbly."),
        Skill.GOOD: words.gettext("Played well."),
        Skill.FAIR: words.gettext("Found many good moves."),
        Skill.LEARNING: words.gettext("Played boldly."),
    }[summary.skill]
    if summary.weak_moves:
        count = summary.weak_moves
        more = words.ngettext("{count} turn to learn from.", "{count} turns to learn from.", count)
        skill += " " + more.format(count=count)
    luck = {
        Luck.LUCKY: words.gettext("The dice were kind."),
        Luck.EVEN: words.gettext("The dice were fair."),
        Luck.UNLUCKY: words.gettext("The dice were unkind."),
    }[summary.luck_grade]
    top = FRect(rect.topleft, (rect.w, rect.h * 0.58))
    bottom = FRect(top.bottomleft, (rect.w, rect.h - top.h))
    for row, icon, text in ((top, "icon-skill", skill), (bottom, "icon-luck", luck)):
        painter.sprite(icon, (row.x + 22, row.centery), 42)
        painter.text(text, FRect(row.x + 52, row.y, row.w - 52, row.h), 22, align="left")


def _paint_counts(
    painter: Painter, row: FRect, animal: Animal, counts: Mapping[CatFace, int]
) -> None:
    for (face, count), box in zip(counts.items(), boxes.columns(row, len(counts)), strict=True):
        paint_die(painter, animal, face, (box.centerx, box.y + 20), 38)
        painter.label(str(count), (box.centerx, box.bottom - 14), 22)
