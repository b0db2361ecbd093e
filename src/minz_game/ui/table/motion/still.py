"""One frame of the table, and the clips that frames come from."""

from collections.abc import Callable
from typing import NamedTuple

from minz_game.play.game.playable import Trail
from minz_game.rules.events import Event
from minz_game.rules.state import GameState
from minz_game.ui.board.poses import Cast
from minz_game.ui.paint.painter import Point


class Still(NamedTuple):
    """What the table shows in one frame."""

    state: GameState
    """The game as far as it has been shown, which lags behind the real one."""
    cast: Cast
    walked: Trail | None = None
    """The steps counted so far."""
    tumble: float | None = None
    """How far the dice are through their roll, from 0 to 1."""
    flying_fish: float | None = None
    """How far the fish is from the bowl to its owner's card."""
    is_shut_in: bool = False
    """Whether the piece that is to move cannot."""
    is_catch: bool = False
    """Whether a catch, or what follows it, is being shown."""
    dogs_fish: Point | None = None
    """Where the fish is that Bello takes, in cells."""
    snore: float | None = None
    """How far Bello is through his nap, from 0 to 1."""
    highest: tuple[int, ...] = ()
    """Who rolled highest for the start, once everyone has rolled."""


class Clip(NamedTuple):
    """A short film, with its sounds and words."""

    seconds: float
    frame: Callable[[float], Still]
    """The picture at any part of the clip, from 0 to 1."""
    cues: tuple[tuple[float, str], ...] = ()
    """The sounds, each with the part of the clip at which it starts."""
    is_needed: bool = False
    """Shown even at instant speed, because nothing else on the table would tell of it."""
    is_step: bool = False
    """A hop of a move that is being walked. The next step need not wait for it."""
    event: Event | None = None
    """The event that begins with this clip."""
    speech: tuple[tuple[float, Callable[[], None]], ...] = ()
    """The narrator's cues, timed as the sounds are."""
