"""Turns the events of an action into clips. Skipping them changes nothing."""

from collections.abc import Callable, Iterable

from minz_game.play.game.playable import Trail
from minz_game.play.game.walk import with_piece_on
from minz_game.rules import events
from minz_game.rules.actions import CIRCLE
from minz_game.rules.paths import Path
from minz_game.rules.replay import Transition
from minz_game.rules.state import GameState, Phase
from minz_game.ui.board.plan import Plan
from minz_game.ui.board.poses import Cast, Mood, Pose, alone_on, at_rest
from minz_game.ui.paint.easing import arc, ease
from minz_game.ui.table.motion import gaits, own_move, tempers
from minz_game.ui.table.motion.still import Clip, Still

HOP_SECONDS = 0.25
TROT_SECONDS = 0.19
TUMBLE_SECONDS = 0.5
SHUT_IN_SECONDS = 1.4
# Each step of a move has a higher note. Beyond the last, that one repeats.
FOOTFALL_NOTES = {"step": 5, "trot": 6}
MOVES = events.CatWalked, events.DogWalked, events.BowlMoved, events.CatSent


class Storyboard:
    """Walks through one action's events, keeping the state that has been shown so far."""

    def __init__(self, plan: Plan, transition: Transition, calm: bool) -> None:
        self._plan = plan
        self._transition = transition
        self._calm = calm
        self._shown = transition.before

    def clips(self, has_arrived: bool = False) -> list[Clip]:
        """Returns the action's clips. A piece that `has_arrived` by hand is not moved again."""
        clips = [
            clip if index else clip._replace(event=event)
            for event in self._transition.events
            for index, clip in enumerate(self._clips(event))
        ]
        return [clip for clip in clips if not (has_arrived and isinstance(clip.event, MOVES))]

    def walk(self, route: Path, walked: int) -> Clip:
        """Returns the mover's piece going along a route, after the steps already `walked`."""
        self._shown = with_piece_on(self._shown, route[walked])
        if self._shown.phase is Phase.MOVE_DOG:
            return self._dog_walk(route, walked)
        return self._cat_walk(self._shown.player, route, walked)

    def _clips(self, event: events.Event) -> Iterable[Clip]:
        shown = self._shown
        match event:
            case events.RolledForStart(_, face):
                yield self._tumble(shown._replace(start_faces=(*shown.start_faces, face)))
                yield self.hold(0.2)
            case events.TiedForStart(players):
                yield self._cheer(players, 1.5, "plop")
            case events.WonStart(player):
                self._shown = shown._replace(player=player)
                yield self._cheer((player,), 1.4, "chime")
            case events.Rolled(dice):
                phase = Phase.MOVE_BOWL if dice.cat == CIRCLE else Phase.MOVE_CAT
                yield self._tumble(shown._replace(dice=dice, phase=phase))
            case events.CatWalked(player, route):
                yield self._cat_walk(player, route)
            case events.Ate(player):
                yield self._eat(player)
            case events.BowlMoved():
                yield self._bowl_move()
            case events.DogWalked(route):
                yield self._dog_walk(route)
            case events.Caught(players) if shown.setup.together:
                self._shown = shown._replace(food=self._transition.after.food)
                yield own_move.snatch(self._catch(players), self._calm)
            case events.CatSent() if shown.setup.together:
                # The cat leaps while Bello trots off, in the clip of his fish.
                pass
            case events.DogAte(route):
                yield self._carry_off(route)
            case events.DogNapped():
                self._shown = shown._replace(phase=Phase.MOVE_DOG)
                yield own_move.nap(self._still(), self._calm)
            case events.Caught(players):
                yield self._catch(players)
            case events.CatSent(player):
                yield self._send(player)
            case events.CatShutIn():
                yield self._shut_in()
            case events.DogShutIn():
                self._shown = shown._replace(phase=Phase.MOVE_DOG)
                yield self._shut_in()
            case events.GameEnded():
                yield self.hold(0.6)

    def _still(self) -> Still:
        return Still(self._shown, at_rest(self._plan, self._shown))

    def _change(self, state: GameState) -> tuple[Still, Cast]:
        """Shows this state from now on. Returns the picture before it, and the cast after."""
        before = self._still()
        self._shown = state
        return before, at_rest(self._plan, state)

    def landing(self) -> Clip:
        """Returns the short landing of a piece that was carried to its place."""
        still = Still(self._transition.before, at_rest(self._plan, self._transition.after))
        return Clip(0.15, lambda _: still, ((0, "plop"),))

    def hold(self, seconds: float) -> Clip:
        still = self._still()
        return Clip(seconds, lambda _: still)

    def _tumble(self, state: GameState) -> Clip:
        # The cast stays as it was, or sleepy Bello would give the roll away.
        still = self._still()._replace(state=state)
        self._shown = state
        if self._calm:
            return Clip(TUMBLE_SECONDS, lambda _: still, ((0, "dice"),))
        return Clip(TUMBLE_SECONDS, lambda part: still._replace(tumble=part), ((0, "dice"),))

    def _cheer(self, players: tuple[int, ...], seconds: float, sound: str) -> Clip:
        still = self._still()._replace(highest=players)
        return Clip(seconds, self._jump(still, players), ((0, sound),))

    def _catch(self, players: tuple[int, ...]) -> Clip:
        still, cast = self._still()._replace(is_catch=True), self._cast_of_the_catch()
        barking = cast._replace(dog=cast.dog._replace(mood=Mood.BARKING))
        cues = (0, "bark"), (0.6, f"miaow-{self._shown.setup.seats[players[0]].cat}")
        return Clip(0.6, self._jump(still._replace(cast=barking), players), cues)

    def _cast_of_the_catch(self) -> Cast:
        """Returns Bello nose to nose with his catch, in Together on the side he came from."""
        cast = at_rest(self._plan, self._shown._replace(phase=Phase.SEND_CAT))
        run, player = self._transition.events[0], self._shown.player
        if not (self._shown.setup.together and isinstance(run, events.DogWalked)):
            return cast
        came_from, end = (self._plan.centre(place)[0] for place in run.route[-2:])
        return own_move.on_his_own_side(cast, player, heading=end - came_from)

    def _carry_off(self, route: Path) -> Clip:
        """Returns the cat's leap to safety, while Bello trots along this route with his fish."""
        player, caught = self._shown.player, self._cast_of_the_catch()
        before, end = self._change(self._transition.after)
        flight = self._flight(caught.cats[player], end.cats[player])
        stops = self._stops(caught.dog._replace(size=1), route, end.dog)
        gait = self._gait(stops, lambda part: gaits.trot(stops, part, (), gaits.Stride()))

        def cast_at(part: float) -> Cast:
            cast = _shuffled(caught, end, part).with_cat(player, flight(part))
            return cast._replace(dog=gait(part))

        return own_move.carry_off(before, cast_at)

    def _jump(self, still: Still, players: tuple[int, ...]) -> Callable[[float], Still]:
        def frame(part: float) -> Still:
            cast = still.cast
            lift = 0 if self._calm else 0.45 * arc(min(1, part * 1.5))
            for player in players:
                cast = cast.with_cat(player, cast.cats[player]._replace(lift=lift))
            return still._replace(cast=cast)

        return frame

    def _cat_walk(self, player: int, route: Path, walked: int = 0) -> Clip:
        before, end = self._change(with_piece_on(self._shown, route[-1]))
        stops = self._stops(before.cast.cats[player], route[walked:], end.cats[player])
        gait = self._gait(stops, lambda part: gaits.hop(stops, part))

        def frame(part: float) -> Still:
            cast = _shuffled(before.cast, end, part).with_cat(player, gait(part))
            return before._replace(cast=cast, walked=_counted(player, route, walked, part))

        return Clip(HOP_SECONDS * (len(stops) - 1), frame, _footfalls("step", route, walked))

    def _dog_walk(self, route: Path, walked: int = 0) -> Clip:
        before, end = self._change(self._shown._replace(dog=route[-1]))
        temper = self._shown.setup.together
        manner = tempers.MANNERS[temper] if temper else None
        # A step of a walk may end on a cat that he is only leaping over.
        catches = bool(self._shown.caught) and self._transition.after.phase is not Phase.MOVE_DOG
        if catches:
            end = self._cast_of_the_catch()
        ahead = route[walked:]
        stops = self._stops(before.cast.dog, ahead, end.dog)
        leaps = {stop for stop, place in enumerate(ahead[:-1]) if place in self._shown.cats}
        stride = manner.stride if manner else gaits.Stride()
        gait = self._gait(stops, lambda part: gaits.trot(stops, part, leaps, stride))

        def frame(part: float) -> Still:
            # The cats are startled only as he comes up to them.
            last_leg = max(0, 1 - (1 - part) * (len(stops) - 1))
            cast = _shuffled(before.cast, end, last_leg)._replace(dog=gait(part))
            shown = before.state._replace(dog=self._transition.before.dog)
            return Still(shown, cast, walked=_counted(None, route, walked, part))

        strides, cues = len(stops) - 1 + len(leaps), _footfalls("trot", route, walked)
        if manner is None:
            return Clip(TROT_SECONDS * strides, frame, cues)
        longest = tempers.LONGEST_POUNCE if catches else tempers.LONGEST_RUN
        return Clip(
            min(manner.seconds_a_step * strides, longest), frame, ((0, manner.sound), *cues)
        )

    def _eat(self, player: int) -> Clip:
        self._shown = self._shown._replace(food=self._transition.after.food)
        before, _ = self._change(self._shown._replace(eaten=self._transition.after.eaten))

        def frame(part: float) -> Still:
            munching = int(part * 7) % 2 and not self._calm
            pose = before.cast.cats[player]._replace(
                mood=Mood.HAPPY, stretch=(1.04, 0.95) if munching else (1, 1)
            )
            return before._replace(cast=before.cast.with_cat(player, pose), flying_fish=part)

        return Clip(0.7, frame, ((0, "munch"), (0.7, f"miaow-{self._shown.seat.cat}")))

    def _bowl_move(self) -> Clip:
        before, end = self._change(self._shown._replace(bowl=self._transition.after.bowl))
        flight = self._flight(before.cast.bowl, end.bowl)
        return Clip(
            0.6,
            lambda part: before._replace(cast=end._replace(bowl=flight(part))),
            ((0.85, "plop"),),
        )

    def _send(self, player: int) -> Clip:
        before, end = self._change(self._shown._replace(cats=self._transition.after.cats))
        flight = self._flight(before.cast.cats[player], end.cats[player])

        def frame(part: float) -> Still:
            cast = _shuffled(before.cast, end, part).with_cat(player, flight(part))
            return before._replace(cast=cast)

        return Clip(0.6, frame, ((0, "whoosh"), (0.85, "plop")))

    def _shut_in(self) -> Clip:
        still = self._still()._replace(is_shut_in=True)
        return Clip(SHUT_IN_SECONDS, lambda _: still, ((0, "shut-in"),), is_needed=True)

    def _stops(self, start: Pose, route: Path, end: Pose) -> list[Pose]:
        return [start, *(alone_on(self._plan, place) for place in route[1:-1]), end]

    def _gait(self, stops: list[Pose], lively: Callable[[float], Pose]) -> Callable[[float], Pose]:
        return (lambda part: gaits.fade(stops[0], stops[-1], part)) if self._calm else lively

    def _flight(self, start: Pose, end: Pose) -> Callable[[float], Pose]:
        return self._gait([start, end], lambda part: gaits.fly(start, end, part))


def _shuffled(before: Cast, after: Cast, part: float) -> Cast:
    """Returns the cast while those who share a square make room, or spread out again."""
    along = ease(part * 2 - 1)
    cats = tuple(old.toward(new, along) for old, new in zip(before.cats, after.cats, strict=True))
    return Cast(cats, before.dog.toward(after.dog, along), after.bowl)


def _counted(player: int | None, route: Path, walked: int, part: float) -> Trail:
    """Returns the squares that the piece has left behind, so that their numbers stay in view."""
    return Trail(player, route[: int(walked + part * (len(route) - 1 - walked) - 0.25) + 1])


def _footfalls(sound: str, route: Path, walked: int) -> tuple[tuple[float, str], ...]:
    steps, notes = len(route) - 1 - walked, FOOTFALL_NOTES[sound]
    return tuple(
        ((step - 0.3) / steps, f"{sound}-{min(walked + step, notes)}")
        for step in range(1, steps + 1)
    )
