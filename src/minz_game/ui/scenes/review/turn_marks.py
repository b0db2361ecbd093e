"""Draws a whole turn on the board at once, and beside a better one the turn that was played."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from minz_game.play.game.playable import Trail
from minz_game.play.game.prompt import Choice, Mark, choice_for
from minz_game.play.teaching.review import Extreme
from minz_game.play.teaching.reviewer import Reviewer
from minz_game.rules.actions import MoveDog
from minz_game.rules.events import CatShutIn, DogNapped, DogShutIn
from minz_game.rules.replay import Transition
from minz_game.rules.state import Actor, GameState
from minz_game.rules.turn import who_acts
from minz_game.ui.board.marks import Marks
from minz_game.ui.board.plan import Plan
from minz_game.ui.paint.boxes import around, between
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import WHITE

PLAYED = "mark-played"
BETTER = "icon-hint"
GREY = "#4A4650"
# In cells. The played way runs off the middle of its squares, so that a ribbon never hides it.
ASIDE = -0.3, 0.3
BEAD = 0.15


def sign_of(reviewer: Reviewer, number: int) -> str:
    """Returns the picture that marks this turn in the list, if it has one."""
    if number in reviewer.turning_points:
        return turning_sign(reviewer, number)
    return BETTER if number in reviewer.weak_turns else ""


def turning_sign(reviewer: Reviewer, number: int) -> str:
    """Returns the picture of a turning point, which for a team says which way it turned."""
    signs = {Extreme.BEST: "icon-best-move", Extreme.WORST: "icon-worst-turn"}
    return signs[reviewer.extremes[number]] if reviewer.extremes else "icon-turning-point"


def turn_marks(turn: list[Transition], instead_of: Sequence[Transition] = ()) -> Marks:
    """Returns a turn's marks. Each choice that differs from `instead_of` gets a bulb."""
    start = turn[0].before
    moves = [choice_for(each.before, each.action) for each in turn[1:]]
    happened = {type(event) for each in turn for event in each.events}
    stuck = [
        place
        for kind, place in ((CatShutIn, start.cat), (DogShutIn, start.dog))
        if kind in happened
    ]
    differing = _differing(turn, instead_of) if instead_of else []
    better = [choice.target for state, choice in differing if who_acts(state) is Actor.SEAT]
    bubbles = [(place, "mark-shut-in") for place in stuck] + [(at, BETTER) for at in better]
    if DogNapped in happened:
        bubbles.append((start.dog, "snore"))
    return Marks(
        choices=moves,
        routes=[
            Trail(None if isinstance(move.action, MoveDog) else start.player, move.route)
            for move in moves
            if move.route
        ],
        framed=[move.target for move in moves],
        bubbles=bubbles,
    )


def position_for(turn: list[Transition]) -> GameState:
    """Returns the state before the turn, with the bowl moved already: Bello's route avoids it."""
    return turn[0].before._replace(bowl=turn[-1].after.bowl)


def paint_played(
    cells: Painter, plan: Plan, played: list[Transition], better: list[Transition]
) -> None:
    """Paints grey beads and a ring for each played move that differs from the better turn."""
    taken = {choice.target for _, choice in _differing(better, ())}
    taken |= {*better[0].before.cats, better[0].before.dog}
    for state, choice in _differing(played, better):
        points = [_aside(plan.centre(place)) for place in choice.route]
        end = plan.centre(choice.target)
        size = 0.66 if choice.target in taken else 0.92
        if choice.target in taken:
            end = _aside(end)
        _paint_beads(cells, points, end, size / 2)
        cells.sprite(PLAYED, end, size)
        cells.sprite(_piece(state, choice), end, size * 0.62, alpha=0.85)


def _differing(
    turn: Sequence[Transition], others: Sequence[Transition]
) -> list[tuple[GameState, Choice]]:
    shared = {(each.action, each.before.caught[:1]) for each in others}
    return [
        (each.before, choice_for(each.before, each.action))
        for each in turn[1:]
        if (each.action, each.before.caught[:1]) not in shared
    ]


def _piece(state: GameState, choice: Choice) -> str:
    if choice.mark is Mark.BOWL:
        return "bowl"
    if isinstance(choice.action, MoveDog):
        return "face-dog"
    player = state.caught[0] if choice.mark is Mark.REFUGE else state.player
    return f"face-{state.setup.seats[player].cat}"


def _aside(point: Point) -> Point:
    return point[0] + ASIDE[0], point[1] + ASIDE[1]


def _paint_beads(cells: Painter, points: list[Point], ring: Point, radius: float) -> None:
    for start, end in pairwise(points):
        beads = max(1, round(4 * dist(start, end)))
        for at in (between(start, end, part / beads) for part in range(beads)):
            if dist(at, ring) > radius:
                cells.card(around(at, BEAD), GREY, BEAD / 2, 0.025, WHITE)
