"""Beside the room: whose turn it is with the dice, and what is left in the bowl."""

from math import ceil

from pygame import FRect

from minz_game.rules.actions import CIRCLE
from minz_game.rules.state import GameState, Phase
from minz_game.ui.board.figures import FEET, ROW, paint_bowl
from minz_game.ui.board.poses import Pose
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, GOLD, INK, WHITE
from minz_game.ui.table.cards import paint_lit_card
from minz_game.ui.table.dice import Animal, paint_die, paint_rolled_die
from minz_game.ui.table.motion.still import Still

IDLE_TRAY = "#DCC6A4"


def dice_box(mover: FRect) -> FRect:
    height = min(196, mover.h * 0.52)
    return FRect(mover.x + 9, mover.bottom - height - 9, mover.w - 18, height)


def paint_mover(painter: Painter, rect: FRect, still: Still, invites: bool) -> None:
    """`invites` when it is for a person to roll."""
    state, dice = still.state, dice_box(rect)
    cat = state.seat.cat

    def portrait(inner: Painter) -> None:
        height = dice.top - rect.top - 8
        centre = rect.centerx, rect.top + height / 2 + 5
        paint_lit_card(inner, rect, cat, centre)
        inner.card(boxes.around(centre, min(height, 196) * 0.86), "#FFF3C9", 99)
        feet = centre[0], centre[1] + min(height, 206) * 0.46
        inner.sprite(f"cat-{cat}", feet, min(height, 206) * 0.98, anchor=FEET)

    painter.baked(("mover", cat), rect.inflate(10, 10), portrait)
    if state.dice is not None:
        _paint_trays(painter, dice, still)
    elif not state.outcome:
        _paint_cup(painter, dice, still, invites)


def start_faces(state: GameState) -> dict[int, int]:
    return dict(zip(state.contenders, state.start_faces, strict=False))


def paint_food(painter: Painter, rect: FRect, food: int, at_first: int) -> None:
    def paint(inner: Painter) -> None:
        inner.card(rect)
        foot = min(76, rect.h * 0.4)
        shoal = FRect(rect.x + 12, rect.y + 8, rect.w - 24, rect.h - foot - 10)
        lines = max(range(1, 5), key=lambda count: _fish_length(shoal, at_first, count))
        length = _fish_length(shoal, at_first, lines)
        for index, box in enumerate(boxes.grid(shoal, ceil(at_first / lines), lines)[:at_first]):
            inner.sprite("fish" if index < food else "fish-eaten", box.center, length, angle=-90)
        y = rect.bottom - foot / 2 - 4
        bowl = Pose((rect.centerx - 40, y + foot * 0.33), foot * 1.16)
        paint_bowl(inner, bowl, min(food, ROW))
        inner.label(str(food), (rect.centerx + 48, y), foot * 0.8)

    painter.baked(("food", food, at_first), rect, paint, fleeting=True)


def _fish_length(shoal: FRect, count: int, lines: int) -> float:
    return min(44, shoal.h / lines, shoal.w / ceil(count / lines) / 0.66)


def _paint_cup(painter: Painter, box: FRect, still: Still, invites: bool) -> None:
    """The dice before they are rolled, and the one die that decides who starts."""
    state = still.state
    rolled = start_faces(state).get(state.player)
    by_hand = invites and state.setup.real_dice
    painter.card(box, GOLD if invites and not by_hand else CREAM, 18)
    side = min(box.h * 0.56, 90)
    if rolled is not None:
        paint_rolled_die(painter, Animal.DOG, rolled, box.center, side * 1.2, still.tumble)
        return
    if by_hand:
        painter.sprite("icon-real-dice", box.center, side * 1.4)
        return
    x, y = box.center
    if state.phase is Phase.ROLL_FOR_START:
        paint_die(painter, Animal.DOG, 5, (x, y - 4), side * 1.1, 18)
    else:
        paint_die(painter, Animal.CAT, 3, (x - side * 0.46, y - side * 0.16), side * 0.92, 20)
        paint_die(painter, Animal.DOG, 5, (x + side * 0.46, y - side * 0.02), side * 0.92, -16)
    if invites:
        button = boxes.around((x, box.bottom - 29), 46)
        painter.card(button, CREAM, 23)
        painter.sprite("icon-play", button.center, 34)


def _paint_trays(painter: Painter, box: FRect, still: Still) -> None:
    state = still.state
    assert state.dice is not None
    for tray, animal in zip(boxes.rows(box, 2, 7), (Animal.CAT, Animal.DOG), strict=True):
        is_dogs_part = state.phase in (Phase.MOVE_DOG, Phase.SEND_CAT)
        in_use = is_dogs_part == (animal is Animal.DOG) and still.tumble is None
        painter.card(tray, WHITE if in_use else IDLE_TRAY, 16, 4 if in_use else 2, INK)
        side = tray.h * 0.8
        left, right = (tray.x + tray.w * 0.26, tray.centery), (tray.x + tray.w * 0.73, tray.centery)
        if animal is Animal.DOG and state.caught:
            caught = state.setup.seats[state.caught[0]].cat
            painter.sprite(f"cat-{caught}-startled", left, side)
            painter.sprite("sofa", (right[0], right[1] - tray.h * 0.22), tray.h * 0.86)
            painter.sprite("armchair", (right[0], right[1] + tray.h * 0.2), tray.h * 0.34)
            continue
        if animal is Animal.CAT and state.dice.cat == CIRCLE and still.tumble is None:
            paint_bowl(painter, Pose((left[0], left[1] + side * 0.34), side))
        else:
            painter.sprite(
                "face-dog" if animal is Animal.DOG else f"face-{state.seat.cat}", left, side
            )
        face = state.dice.cat if animal is Animal.CAT else state.dice.dog
        paint_rolled_die(painter, animal, face, right, side, still.tumble)
        if in_use and still.is_shut_in:
            painter.sprite("mark-shut-in", (tray.centerx, tray.top + 10), 60)
