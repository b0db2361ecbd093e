"""The two panels beside the room: the dice, and what is left in the bowl."""

from math import ceil

from pygame import FRect

from minz_game.rules.actions import CIRCLE
from minz_game.rules.state import GameState, Phase
from minz_game.ui.board.figures import ROW, paint_bowl
from minz_game.ui.board.poses import Pose
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, GOLD, LIT, PANEL
from minz_game.ui.table.dice import Animal, paint_die, paint_rolled_die
from minz_game.ui.table.motion.still import Still

DIE = 86


def paint_dice_panel(painter: Painter, rect: FRect, still: Still, invites: bool) -> None:
    """Paints the dice. The panel is a gold button while it `invites` a person to roll."""
    state = still.state
    painter.card(rect, GOLD if invites and not state.setup.real_dice else CREAM)
    if invites and state.setup.real_dice:
        # The faces to pick from lie here.
        return
    if state.dice is not None:
        _paint_trays(painter, rect.inflate(-14, -14), still)
    elif not state.outcome:
        _paint_cup(painter, rect, still, invites)


def start_faces(state: GameState) -> dict[int, int]:
    """Returns what each player has rolled so far in this round for the start."""
    return dict(zip(state.contenders, state.start_faces, strict=False))


def paint_food(painter: Painter, rect: FRect, food: int, at_first: int) -> None:
    """Paints the bowl with its number, and every fish: those that are gone in outline."""

    def paint(inner: Painter) -> None:
        inner.card(rect, PANEL, 20, 0)
        head = min(88, rect.h * 0.44)
        y = rect.top + head / 2 + 6
        paint_bowl(inner, Pose((rect.centerx - 38, y + head * 0.4), head * 1.05), min(food, ROW))
        inner.label(str(food), (rect.centerx + 48, y + 4), min(56, head * 0.8))
        shoal = FRect(rect.x + 10, rect.y + head + 10, rect.w - 20, rect.h - head - 16)
        lines = max(range(1, 5), key=lambda count: _fish_length(shoal, at_first, count))
        length = _fish_length(shoal, at_first, lines)
        across = ceil(at_first / lines)
        shoal = boxes.around(shoal.center, across * length * 0.66, lines * length)
        for index, box in enumerate(boxes.grid(shoal, across, lines)[:at_first]):
            inner.sprite("fish" if index < food else "fish-eaten", box.center, length, angle=-90)

    painter.baked(("food", food, at_first), rect, paint, fleeting=True)


def _fish_length(shoal: FRect, count: int, lines: int) -> float:
    return min(44, shoal.h / lines, shoal.w / ceil(count / lines) / 0.66)


def _paint_cup(painter: Painter, box: FRect, still: Still, invites: bool) -> None:
    """Paints whose roll it is, above the unrolled dice or the one that decides who starts."""
    state, x, y = still.state, box.centerx, box.centery + 22
    painter.sprite(f"face-{state.seat.cat}", (x, box.top + 56), 104)
    if (rolled := start_faces(state).get(state.player)) is not None:
        paint_rolled_die(painter, Animal.DOG, rolled, (x, y + 14), DIE, still.tumble)
    elif state.phase is Phase.ROLL_FOR_START:
        paint_die(painter, Animal.DOG, 5, (x, y), DIE, 18)
    else:
        paint_die(painter, Animal.CAT, 3, (x - 41, y - 6), 82, 20)
        paint_die(painter, Animal.DOG, 5, (x + 41, y + 4), 82, -16)
    if invites:
        button = boxes.around((x, box.bottom - 36), 52)
        painter.card(button, CREAM, 26)
        painter.sprite("icon-play", button.center, 38)


def _paint_trays(painter: Painter, box: FRect, still: Still) -> None:
    """Paints each die beside what it moves. The one in use is lit."""
    state = still.state
    assert state.dice is not None
    for tray, animal in zip(boxes.rows(box, 2, 6), (Animal.CAT, Animal.DOG), strict=True):
        is_dogs_part = state.phase in (Phase.MOVE_DOG, Phase.SEND_CAT)
        in_use = is_dogs_part == (animal is Animal.DOG) and still.tumble is None
        if in_use:
            painter.card(tray, LIT, 15, 0)
        left, right = (tray.x + 42, tray.centery), (tray.right - DIE / 2 - 6, tray.centery)
        if animal is Animal.DOG and state.phase is Phase.SEND_CAT and state.caught:
            caught = state.setup.seats[state.caught[0]].cat
            painter.sprite(f"face-{caught}-startled", left, 78)
            painter.sprite("mark-home", right, 70)
            continue
        if animal is Animal.DOG:
            painter.sprite("face-dog", left, 76)
        elif state.dice.cat == CIRCLE and still.tumble is None:
            paint_bowl(painter, Pose((left[0], left[1] + 28), 74))
        else:
            painter.sprite(f"face-{state.seat.cat}", left, 78)
        face = state.dice.cat if animal is Animal.CAT else state.dice.dog
        paint_rolled_die(painter, animal, face, right, DIE, still.tumble)
        if in_use and still.is_shut_in:
            painter.sprite("mark-shut-in", (left[0] + 20, tray.top + 24), 48)
