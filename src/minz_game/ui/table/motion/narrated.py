"""Keeps the narrator in time with the clips."""

from functools import partial

from minz_game.presentation.speeds import Speed
from minz_game.rules.events import CatWalked, DogWalked, GameEnded, TiedForStart
from minz_game.rules.replay import Transition
from minz_game.ui.table.motion.still import Clip
from minz_game.words.narration.commentary import Commentary

# Long enough for any step's number, in any language.
COUNTED_HOP_SECONDS = 0.5
UNHURRIED = Speed.SLOW, Speed.NORMAL


def narrated(clip: Clip, transition: Transition, commentary: Commentary, speed: Speed) -> Clip:
    """Returns the clip, telling of its event. A move that is counted aloud takes its time."""
    event = clip.event
    if event is None:
        return clip
    if (
        isinstance(event, CatWalked | DogWalked)
        and speed in UNHURRIED
        and commentary.counts(transition)
    ):
        return counted(clip, range(1, len(event.route)), commentary, speed)
    if isinstance(event, TiedForStart | GameEnded):
        # The next round, or the result, would cut the line short.
        clip = clip._replace(
            seconds=max(clip.seconds, commentary.seconds_to_tell(event, transition))
        )
    return clip._replace(speech=((0, partial(commentary.tell, event, transition)),))


def counted(clip: Clip, hops: range, commentary: Commentary, speed: Speed) -> Clip:
    """Returns the clip, with each hop's number. A single step is counted at any speed."""
    if len(hops) == 1:
        return clip._replace(speech=((0, partial(commentary.count, hops[0])),))
    if not hops or speed not in UNHURRIED or not commentary.is_on:
        return clip
    counts = tuple((at / len(hops), partial(commentary.count, hop)) for at, hop in enumerate(hops))
    return clip._replace(seconds=COUNTED_HOP_SECONDS * len(hops), speech=counts)
