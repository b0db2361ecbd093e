"""The clips of Bello's own move: his snatch of a fish, his way to the rug, and his nap."""

from collections.abc import Callable

from minz_game.ui.board.poses import Cast, Pose
from minz_game.ui.paint.boxes import between
from minz_game.ui.paint.easing import arc, ease
from minz_game.ui.paint.painter import Point
from minz_game.ui.table.motion import tempers
from minz_game.ui.table.motion.still import Clip, Still


def on_his_own_side(catch: Cast, player: int, heading: float) -> Cast:
    """Returns a catch with Bello on the side he came from. `heading` is positive rightwards."""
    cat, dog = catch.cats[player], catch.dog
    if heading * (dog.feet[0] - cat.feet[0]) <= 0:
        return catch
    swapped = dog._replace(feet=(cat.feet[0], dog.feet[1]), mirrored=not dog.mirrored)
    return catch.with_cat(player, cat._replace(feet=(dog.feet[0], cat.feet[1])))._replace(
        dog=swapped
    )


def snatch(bark: Clip, calm: bool) -> Clip:
    """Returns his bark, shortened, while a fish jumps from the bowl into his mouth."""

    def frame(part: float) -> Still:
        # The cat's jump takes the first two thirds of a bark.
        still = bark.frame(part * 2 / 3)
        fish = between(still.cast.bowl.feet, _mouth(still.cast.dog), 1 if calm else ease(part))
        return still._replace(dogs_fish=fish)

    return bark._replace(seconds=tempers.SNATCH_SECONDS, frame=frame)


def carry_off(before: Still, cast_at: Callable[[float], Cast]) -> Clip:
    """Returns the clip in which the cast moves so, and he has the fish in his mouth."""

    def frame(part: float) -> Still:
        cast = cast_at(part)
        return before._replace(cast=cast, is_catch=True, dogs_fish=_mouth(cast.dog))

    return Clip(tempers.WAY_TO_THE_RUG_SECONDS, frame, ((0, "whoosh"), (0.9, "munch")))


def nap(still: Still, calm: bool) -> Clip:
    """Returns one breath and one snore."""

    def frame(part: float) -> Still:
        if calm:
            return still._replace(snore=1)
        dog = still.cast.dog._replace(stretch=(1, 1 + round(4 * arc(part)) / 50))
        return still._replace(cast=still.cast._replace(dog=dog), snore=part)

    return Clip(tempers.NAP_SECONDS, frame, ((0, "snore"),), is_needed=True)


def _mouth(dog: Pose) -> Point:
    (x, y), ahead = dog.feet, 1 if dog.mirrored else -1
    return x + 0.14 * ahead * dog.size, y - dog.lift - 0.46 * dog.size
