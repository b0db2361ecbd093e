"""Everything that is shown on the room besides the pieces, as data."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from minz_game.play.game.playable import Trail
from minz_game.play.game.prompt import Choice
from minz_game.rules.paths import Path
from minz_game.rules.squares import Place
from minz_game.ui.board.poses import Pose


@dataclass(frozen=True)
class Marks:
    """The marks of one frame."""

    choices: Sequence[Choice] = ()
    swell: float = 1
    """The size of the choices' marks. They swell to show where one may click."""
    warns: bool = False
    """Whether danger and safety are marked even for a seat that has no `danger_marks`."""
    places: Collection[Place] = ()
    """Of the squares that the bowl may go to, those that have a mark of their own."""
    routes: Sequence[Trail] = ()
    """Drawn as ribbons with their steps counted."""
    dog_route: Path = ()
    """The way that Bello would take by himself, drawn in dots."""
    framed: Collection[Place] = ()
    focused: Place = ""
    """The place with the keyboard's ring, if any."""
    trails: Sequence[Trail] = ()
    """The routes of the last turn, drawn faintly."""
    walked_to: Place = ""
    """Where the piece stands in the middle of a route."""
    reach: Collection[Place] = ()
    mover: Place = ""
    """The place that has the gold pad, under the piece that is to move."""
    shut_in: Pose | None = None
    bubbles: Sequence[tuple[Place, str]] = ()
    """A place, and the sprite to show above it."""
