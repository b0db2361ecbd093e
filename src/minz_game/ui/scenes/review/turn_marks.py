"""Draws a whole turn on the board at once: where the cat, the bowl and the dog went."""

from minz_game.play.history import Step
from minz_game.play.playable import Trail
from minz_game.play.prompt import choice_for
from minz_game.rules.actions import MoveDog
from minz_game.rules.events import CatShutIn, DogShutIn
from minz_game.ui.board.marks import Marks


def turn_marks(steps: list[Step], badge: str = "") -> Marks:
    """`badge` is shown on the first move, to tell a better turn from the played one."""
    start = steps[0].before
    moves = [choice_for(step.before, step.action) for step in steps[1:]]
    happened = {type(event) for step in steps for event in step.events}
    stuck = [
        place
        for kind, place in ((CatShutIn, start.cat), (DogShutIn, start.dog))
        if kind in happened
    ]
    bubbles = [(place, "mark-shut-in") for place in stuck]
    return Marks(
        choices=moves,
        routes=[
            Trail(None if isinstance(move.action, MoveDog) else start.player, move.route)
            for move in moves
            if move.route
        ],
        framed=[move.target for move in moves],
        bubbles=bubbles + [(move.target, badge) for move in moves[:1] if badge],
    )
