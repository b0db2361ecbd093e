"""The scenes that are open, the top one in charge."""

from minz_game.play.family.household import Household
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import (
    BackThen,
    Destination,
    To,
    ToBedtime,
    ToGate,
    ToResult,
    ToScene,
)
from minz_game.ui.kit.inputs import Hover, Input, Key, Press
from minz_game.ui.kit.scene import Scene
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import INK
from minz_game.ui.scenes.home.scene import HomeScene
from minz_game.words.narration.audience import speaks


class SceneStack:
    """Goes where scenes ask, and hands input, speech and painting to the top one."""

    def __init__(self, context: Context, household: Household, first: ToScene) -> None:
        self._context = context
        self._household = household
        self._scenes = [
            self._open(ToBedtime(is_goodbye=False) if context.bedtime.is_asleep else first)
        ]
        self.wants_to_quit = False

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    def go(self, destination: Destination) -> None:
        self._go(destination)
        self._context.has_passed_gate &= self.top.keeps_gate_open

    def _go(self, destination: Destination) -> None:
        self.top.let_go()
        self.top.voice.leave()
        self._context.narrator.hush()
        if destination is To.QUIT:
            self.wants_to_quit = True
        elif isinstance(destination, BackThen):
            self._go(To.BACK)
            if destination.onward is not None:
                self._go(destination.onward)
        elif isinstance(destination, ToGate) and not self._context.is_gate_shut:
            if (onward := destination.behind()) is not None:
                self._go(onward)
        elif destination is To.BACK and len(self._scenes) > 1:
            self._scenes.pop()
        else:
            scene = self._open(destination)
            self._scenes = [scene] if scene.stands_alone else [*self._scenes, scene]

    def handle(self, event: Input) -> Destination | None:
        scene = self.top
        if isinstance(event, Press) or (isinstance(event, Key) and event.confirms):
            scene.voice.use()
        destination = scene.handle(event)
        if isinstance(event, Hover | Key) and self._context.narrator.is_on:
            # The first focus is nothing that the child has pointed at.
            widget = scene.interaction.current(scene.widgets(), None)
            scene.voice.point_at(widget.line if widget else None)
        return destination

    def narrate(self, seconds: float) -> None:
        context = self._context
        wishes = (scene.is_narrated for scene in reversed(self._scenes))
        is_heard = speaks(context.settings, context.people, wishes)
        context.narrator.speak_in(context.language if is_heard else None)
        context.narrator.update(0 if context.sounds.is_about_to_speak else seconds)
        self.top.voice.update(self.top, seconds)

    def paint(self, painter: Painter) -> None:
        lowest = max(index for index, scene in enumerate(self._scenes) if not scene.is_overlay)
        # One overlay at a time: a question hides the menu that asked it.
        if self.top.is_overlay:
            self._scenes[lowest].paint(painter, is_live=False)
            painter.card(self._context.area, INK, 0, 0, alpha=0.6)
        self.top.paint(painter)

    def _open(self, destination: ToScene) -> Scene:
        """Returns the scene. Once the cats are asleep, every way to a game leads to bed."""
        bedtime = self._context.bedtime
        if isinstance(destination, ToResult):
            bedtime.game_has_ended()
        scene = self._scene_at(destination)
        is_ending = isinstance(destination, ToResult | ToBedtime)
        if bedtime.is_asleep and scene.stands_alone and not is_ending:
            return self._scene_at(ToBedtime())
        return scene

    def _scene_at(self, destination: ToScene) -> Scene:
        household = self._household
        if destination in (To.HOME, To.BACK):
            return HomeScene(
                self._context,
                household.host,
                household.rooms,
                household.dressing_room,
                household.teacher,
            )
        # Imported here because waiting for every scene would add a tenth to the launch.
        from minz_game.ui.shell.routes import scene_at

        return scene_at(self._context, household, destination)
