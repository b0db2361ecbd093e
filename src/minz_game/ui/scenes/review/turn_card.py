"""Says whose turn is shown, what was rolled, how the score stood and how good the move was."""

from gettext import NullTranslations

from pygame import FRect

from minz_game.play.review import Verdict
from minz_game.play.reviewer import Reviewer
from minz_game.rules.state import GameState
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import GOLD, SAND
from minz_game.ui.table.cards import winners_names
from minz_game.ui.table.dice import Animal, paint_die
from minz_game.words.catalogue import cheer_for


def paint_turn_card(
    painter: Painter, card: FRect, reviewer: Reviewer, number: int, words: NullTranslations
) -> None:
    painter.card(card)
    state, turns = reviewer.state_before(number), reviewer.turns
    # The heading stands beside the dice in a wide card, and above them in a narrow one.
    if card.w > 2 * card.h:
        heading, x, y = (
            FRect(card.x + 8, card.y + 8, card.w - 280, 80),
            card.right - 146,
            card.y + 48,
        )
    else:
        heading, x, y = FRect(card.x, card.y + 6, card.w, 40), card.centerx, card.y + 86
    score = FRect(card.x + 10, y + 44, card.w - 20, 44)
    _paint_score(painter, score, state)
    below = FRect(score.x, score.bottom + 8, score.w, card.bottom - score.bottom - 18)
    if number == len(turns):
        painter.text(words.gettext("The end"), heading, 28)
        painter.sprite("icon-finish", (x, y), 72)
        if state.winners:
            painter.text(cheer_for(winners_names(painter, state), words), below, 28, any_text=True)
        return
    text = words.gettext("Turn {number} of {count}").format(number=number + 1, count=len(turns))
    painter.text(text, heading, 28)
    painter.sprite(f"face-{state.seat.cat}", (x - 88, y), 80)
    paint_die(painter, Animal.CAT, turns[number].dice.cat, (x + 10, y + 2), 68, 4)
    paint_die(painter, Animal.DOG, turns[number].dice.dog, (x + 92, y + 2), 68, -4)
    if verdict := reviewer.verdict(number):
        _paint_verdict(painter, below, verdict, state.player, words)


def _paint_score(painter: Painter, row: FRect, state: GameState) -> None:
    painter.card(row, SAND, 14, 0)
    for seat, eaten, box in zip(
        state.setup.seats, state.eaten, boxes.columns(row, len(state.eaten)), strict=True
    ):
        painter.sprite(f"face-{seat.cat}", (box.centerx - 13, box.centery), 36)
        painter.label(str(eaten), (box.centerx + 7, box.centery), 22, anchor=(0, 0.5))


def _paint_verdict(
    painter: Painter, box: FRect, verdict: Verdict, player: int, words: NullTranslations
) -> None:
    before, after = (round(shares[player] * 100) for shares in (verdict.before, verdict.after))
    if not verdict.better:
        text = words.gettext("Chance of winning: {before}% before this turn, {after}% after it.")
        painter.text(text.format(before=before, after=after), box, 22)
        return
    painter.card(box, GOLD, 14, 2)
    painter.sprite("icon-hint", (box.x + 26, box.centery), 42)
    text = words.gettext("The move shown was better: {best}% to win instead of {after}%.")
    best = round((verdict.after[player] + verdict.loss) * 100)
    painter.text(
        text.format(best=min(best, 100), after=after),
        FRect(box.x + 50, box.y, box.w - 56, box.h),
        22,
        align="left",
    )
