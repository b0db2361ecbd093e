"""Says whose turn is shown, what was rolled, how the score stood and how good the move was."""

from gettext import NullTranslations

from pygame import FRect

from minz_game.play.teaching.review import Extreme, PlayedTurn, Verdict
from minz_game.play.teaching.reviewer import Reviewer
from minz_game.rules.state import GameState
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import SAND
from minz_game.ui.scenes.review.turn_marks import BETTER, PLAYED, turning_sign
from minz_game.ui.table.advice import Chance, paint_beside_picture, paint_chances, reason_text
from minz_game.ui.table.cards import winners_names
from minz_game.ui.table.dice import Animal, paint_die
from minz_game.words.catalogue import cheer_for
from minz_game.words.reasons import Against, picture_of


def paint_turn_card(
    painter: Painter, card: FRect, reviewer: Reviewer, number: int, words: NullTranslations
) -> None:
    """Paints the card of this turn. One past the last turn is the end of the game."""
    painter.card(card)
    state, turns = reviewer.state_before(number), reviewer.turns
    # The heading stands beside the dice in a wide card, and above them in a narrow one.
    if card.w > card.h:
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
        if state.outcome:
            _paint_winners(painter, below, state, words)
        return
    text = words.gettext("Turn {number} of {count}").format(number=number + 1, count=len(turns))
    painter.text(text, heading, 28)
    painter.sprite(f"face-{state.seat.cat}", (x - 88, y), 80)
    paint_die(painter, Animal.CAT, turns[number].dice.cat, (x + 10, y + 2), 68, 4)
    paint_die(painter, Animal.DOG, turns[number].dice.dog, (x + 92, y + 2), 68, -4)
    if verdict := reviewer.verdict(number):
        if extreme := reviewer.extremes.get(number):
            below = _paint_extreme(painter, below, extreme, turning_sign(reviewer, number), words)
        _paint_verdict(painter, below, verdict, turns[number], words)
    elif reviewer.failure:
        sorry = words.gettext("The computer could not judge this turn.")
        paint_beside_picture(painter, below, "icon-warning", sorry)
    else:
        painter.text(words.gettext("Looking at every turn…"), below, 22)


def _paint_winners(painter: Painter, box: FRect, end: GameState, words: NullTranslations) -> None:
    """Paints the happy winners, or Bello, above the cheer."""
    figures = [f"cat-{end.setup.seats[player].cat}-happy" for player in end.winners]
    figures = figures or ["dog-wagging"]
    width = min(box.h * 0.5, box.w / len(figures))
    row = boxes.around((box.centerx, box.y + box.h * 0.3), width * len(figures), width)
    for figure, place in zip(figures, boxes.columns(row, len(figures)), strict=True):
        painter.sprite(figure, place.center, width)
    cheer = FRect(box.x + 6, row.bottom + 8, box.w - 12, box.bottom - row.bottom - 8)
    painter.text(cheer_for(winners_names(painter, end), words), cheer, 28, any_text=True)


def _paint_score(painter: Painter, row: FRect, state: GameState) -> None:
    painter.card(row, SAND, 14, 0)
    scores = [
        (str(seat.cat), fish) for seat, fish in zip(state.setup.seats, state.eaten, strict=True)
    ]
    if state.setup.together:
        scores.append(("dog", state.dog_eaten))
    for (who, fish), box in zip(scores, boxes.columns(row, len(scores)), strict=True):
        painter.sprite(f"face-{who}", (box.centerx - 11, box.centery), min(36, box.w * 0.6))
        painter.label(str(fish), (box.centerx + 7, box.centery), 22, anchor=(0, 0.5))


def _paint_extreme(
    painter: Painter, box: FRect, extreme: Extreme, sign: str, words: NullTranslations
) -> FRect:
    """Says that this is the team's best or worst turn. Returns what is left of the box."""
    best, worst = words.gettext("The team's best turn"), words.gettext("The team's worst turn")
    text = best if extreme is Extreme.BEST else worst
    line = boxes.around((box.centerx, box.y + 13), painter.text_width(text, 22) + 38, 30)
    painter.sprite(sign, (line.x + 15, line.centery), 30)
    painter.label(text, line.midright, 22, anchor=(1, 0.5))
    return FRect(box.x, line.bottom, box.w, box.bottom - line.bottom)


def _paint_verdict(
    painter: Painter, box: FRect, verdict: Verdict, turn: PlayedTurn, words: NullTranslations
) -> None:
    translate, state = words.gettext, turn.before
    before, after = verdict.before[state.player], verdict.after[state.player]
    chances = [Chance(translate("Before the roll"), before)]
    if verdict.better:
        chances.append(Chance(translate("Move played"), after, PLAYED))
        chances.append(
            Chance(translate("Better move"), verdict.chance(state.player, 0), BETTER, True)
        )
    else:
        chances.append(Chance(translate("After the turn"), after))
    below = paint_chances(painter, box, state, chances, words)
    if reason := verdict.reason:
        why = reason_text(painter, reason, state.setup, Against.MOVE_PLAYED, words)
        paint_beside_picture(painter, below, picture_of(reason), why)
    elif verdict.better:
        why = translate("The computer prefers it, but there is no simple reason.")
        paint_beside_picture(painter, below, "icon-computer-3", why)
    elif turn.moves:
        painter.text(translate("No move was clearly better."), below, 22)
    else:
        painter.text(translate("There was no move to make."), below, 22)
