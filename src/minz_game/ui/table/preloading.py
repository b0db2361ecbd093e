"""Paints what later turns will show, unseen, so that no frame in motion has to wait for it."""

from minz_game.play.game.playable import LastRoll
from minz_game.rules.actions import CAT_FACES, CIRCLE, DOG_FACES, Roll
from minz_game.rules.state import GameState, Phase
from minz_game.ui.board.figures import paint_cat, paint_dog
from minz_game.ui.board.poses import CATCHING_SIZE, Mood, Pose, at_rest
from minz_game.ui.board.view import BoardView
from minz_game.ui.paint.painter import Painter
from minz_game.ui.table.dog_props import paint_dog_props
from minz_game.ui.table.layout import Layout
from minz_game.ui.table.motion.still import Still
from minz_game.ui.table.panels import paint_dice_panel
from minz_game.ui.table.surround import paint_cards


def preload(painter: Painter, layout: Layout, view: BoardView, state: GameState) -> None:
    cast, cells, pose = at_rest(view.plan, state), view.painter(painter), Pose((0, 0))
    temper = state.setup.together
    for cat, dog in zip(CAT_FACES, DOG_FACES, strict=True):
        rolled = state._replace(phase=Phase.MOVE_CAT, dice=Roll(cat, dog))
        paint_dice_panel(painter, layout.mover, Still(rolled, cast), invites=False)
    paint_cards(painter, layout, Still(rolled._replace(phase=Phase.MOVE_DOG), cast))
    for player, seat in enumerate(state.setup.seats):
        for phase, dice in ((Phase.ROLL, None), (Phase.MOVE_CAT, Roll(1, 1))):
            still = Still(state._replace(player=player, phase=phase, dice=dice), cast)
            paint_cards(painter, layout, still, LastRoll(player, Roll(CIRCLE, 1)))
            paint_cards(painter, layout, still, LastRoll(player, Roll(1, 1)))
            paint_dice_panel(painter, layout.mover, still, invites=False)
        for mood in (Mood.HAPPY, Mood.STARTLED):
            paint_cat(cells, pose._replace(mood=mood, lift=1), seat.cat)
    for mood in (Mood.WAGGING, Mood.LEAPING):
        paint_dog(cells, pose._replace(mood=mood), temper)
    for mood in (Mood.PLAIN, Mood.WAGGING, Mood.LEAPING, Mood.BARKING):
        paint_dog(cells, pose._replace(mood=mood, size=CATCHING_SIZE), temper)
    if temper:
        paint_dog(cells, pose._replace(mood=Mood.ASLEEP), temper)
        paint_dog_props(cells, Still(state, cast, dogs_fish=(0, 0), snore=0))
