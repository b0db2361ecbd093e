"""Everything around the room: the cards, the mover and the bowl's count."""

from minz_game.rules.start import food_at_start
from minz_game.ui.board.view import BoardView
from minz_game.ui.paint.boxes import between
from minz_game.ui.paint.easing import arc, ease
from minz_game.ui.paint.painter import Painter
from minz_game.ui.table.cards import fish_strip, paint_card
from minz_game.ui.table.layout import Layout
from minz_game.ui.table.motion.still import Still
from minz_game.ui.table.panels import paint_food, paint_mover


def paint_beside_the_room(painter: Painter, layout: Layout, still: Still, invites: bool) -> None:
    state = still.state
    for player, card in enumerate(layout.cards):
        is_mover = player == state.player and not state.outcome
        paint_card(painter, card, state.setup.seats[player], state.eaten[player], is_mover)
    paint_food(painter, layout.food, state.food, food_at_start(state.setup))
    paint_mover(painter, layout.mover, still, invites)


def paint_flying_fish(
    painter: Painter, layout: Layout, view: BoardView, still: Still, calm: bool
) -> None:
    part = still.flying_fish
    if part is None:
        return
    card = fish_strip(layout.cards[still.state.player]).center
    if calm:
        painter.sprite("fish", card, 56, alpha=part)
        return
    x, y = between(view.box(still.state.bowl).center, card, ease(part))
    width = 48 + 8 * round(4 * arc(part))
    painter.sprite("fish", (x, max(30, y - 90 * arc(part))), width, angle=-15 * round(6 * part))
