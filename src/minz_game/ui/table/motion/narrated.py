"""Keeps the narrator in time with the clips."""

from functools import partial

from minz_game.play.history import Step
from minz_game.rules.events import CatWalked, DogWalked
from minz_game.storage.settings import Speed
from minz_game.ui.table.motion.still import Clip
from minz_game.words.narration.commentary import Commentary

# Long enough for any step's number, in any language.
COUNTED_HOP_SECONDS = 0.5


def narrated(clip: Clip, step: Step, commentary: Commentary, speed: Speed) -> Clip:
    """The clip, telling of its event. A move that is counted aloud takes its time."""
    if clip.event is None:
        return clip
    is_unhurried = speed in (Speed.SLOW, Speed.NORMAL)
    if isinstance(clip.event, CatWalked | DogWalked) and is_unhurried and commentary.counts(step):
        hops = len(clip.event.route) - 1
        counts = tuple((hop / hops, partial(commentary.count, hop + 1)) for hop in range(hops))
        return clip._replace(seconds=COUNTED_HOP_SECONDS * hops, speech=counts)
    return clip._replace(speech=((0, partial(commentary.tell, clip.event, step)),))
