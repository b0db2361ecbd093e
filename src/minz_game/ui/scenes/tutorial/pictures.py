"""What a lesson shows besides the table: its caption, what that is about, and the win."""

from pygame import FRect

from minz_game.play.game.fish_count import piles_of
from minz_game.play.teaching.lessons import Lessons
from minz_game.play.teaching.scripts import LEARNER, Cue
from minz_game.rules.state import GameState
from minz_game.ui.board.figures import FEET
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, GOLD, INK, SAND
from minz_game.ui.table.table import Table
from minz_game.words.lessons import CAPTIONS

DOTS_ACROSS = 3


def paint_banner(painter: Painter, banner: FRect, lessons: Lessons, text: str) -> None:
    """Paints the caption, and a dot for each lesson that is ticked once it is over."""
    painter.card(banner, CREAM, 26)
    painter.sprite(CAPTIONS[lessons.cue].picture, (banner.x + 52, banner.centery), 66)
    words = FRect(banner.x + 98, banner.y + 4, banner.w - 236, banner.h - 8)
    painter.text(text, words, 26, align="left")
    down = len(lessons.script.lessons) // DOTS_ACROSS
    dots = boxes.grid(FRect(banner.right - 134, banner.y + 8, 120, 76), DOTS_ACROSS, down, 4)
    for index, box in enumerate(dots):
        is_learnt = index < lessons.learnt
        painter.card(boxes.around(box.center, 34), GOLD if is_learnt else SAND, 17, 2)
        if is_learnt:
            painter.sprite("icon-yes", box.center, 24)


def paint_what_is_meant(painter: Painter, table: Table, cue: Cue) -> None:
    cells = table.view.painter(painter)
    x, y = table.still.cast.cats[LEARNER].feet
    if bubble := CAPTIONS[cue].bubble:
        cells.sprite("mark-bubble", (x, y - 1.16), 0.76)
        cells.sprite(bubble, (x, y - 1.23), 0.52)
    elif cue is Cue.FISH_KEPT:
        cells.sprite("fish", (x - 0.5, y - 0.3), 0.7, angle=-70)
        strip = table.layout().tray(LEARNER).inflate(14, 14)
        painter.card(strip.inflate(4, 4), "none", 22, 11, INK)
        painter.card(strip, "none", 20, 7, GOLD)


def paint_podium(painter: Painter, podium: FRect, end: GameState) -> None:
    """Paints the winners and the loser above their fish, so that a child sees who has more."""
    painter.card(podium, CREAM, 30, 3)
    winners, loser = piles_of(end)
    cats, y = [seat.cat for seat in end.setup.seats], podium.y + 216
    left, right = podium.centerx - 92, podium.right - 96
    for index, player in enumerate(winners.players):
        x = left + (index - (len(winners.players) - 1) / 2) * 150
        painter.sprite(f"mark-turn-{cats[player]}", (x, y - 84), 196)
        painter.sprite(f"cat-{cats[player]}", (x, y), 176, anchor=FEET)
        painter.sprite("crown", (x + 8, y - 170), 68)
    figure = f"cat-{cats[loser.players[0]]}" if loser.players else "dog"
    painter.sprite(figure, (right, y), 136, anchor=FEET)
    for x, pile in ((left, winners), (right, loser)):
        for index in range(pile.fish):
            painter.sprite("fish", (x + (index - (pile.fish - 1) / 2) * 76, y + 46), 72)
