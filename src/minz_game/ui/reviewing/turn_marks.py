"""Draws a whole turn on the board at once: where the cat, the bowl and the dog went."""

from minz_game.play.history import Step
from minz_game.play.playable import Trail
from minz_game.rules.events import (
    Ate,
    BowlMoved,
    CatSent,
    CatShutIn,
    CatWalked,
    DogShutIn,
    DogWalked,
)
from minz_game.rules.squares import Place
from minz_game.ui.board.marks import Marks


def turn_marks(steps: list[Step], badge: str = "") -> Marks:
    """`badge` is shown where each piece ends, to tell a better turn from the played one."""
    routes: list[Trail] = []
    ends: dict[Place, str] = {}
    for step in steps:
        for event in step.events:
            match event:
                case CatWalked(player, route):
                    routes.append(Trail(player, route))
                    ends[route[-1]] = badge
                case Ate():
                    ends[routes[-1].route[-1]] = badge or "fish"
                case DogWalked(route):
                    routes.append(Trail(None, route))
                    ends[route[-1]] = badge
                case BowlMoved(_, end):
                    ends[end] = "mark-bowl"
                case CatSent(player, _, end):
                    ends[end] = f"face-{step.before.setup.seats[player].cat}"
                case CatShutIn():
                    ends[step.before.cat] = "mark-shut-in"
                case DogShutIn():
                    ends[step.before.dog] = "mark-shut-in"
    bubbles = [(place, sprite) for place, sprite in ends.items() if sprite]
    return Marks(routes=routes, framed=list(ends), bubbles=bubbles)
