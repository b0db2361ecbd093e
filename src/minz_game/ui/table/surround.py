"""Everything around the room: the cards, the house rules, and a fish on its way."""

from minz_game.play.game.playable import LastRoll
from minz_game.rules.state import Phase
from minz_game.ui.board.view import BoardView
from minz_game.ui.paint.boxes import between
from minz_game.ui.paint.easing import arc, ease
from minz_game.ui.paint.painter import Painter
from minz_game.ui.table import cards
from minz_game.ui.table.layout import Layout, fish_strip
from minz_game.ui.table.motion.still import Still
from minz_game.ui.table.rule_strip import paint_rule_strip


def paint_cards(
    painter: Painter, layout: Layout, still: Still, last: LastRoll | None = None
) -> None:
    """Paints the players' cards, in Together Bello's too, and the house rules under them."""
    state, setup = still.state, still.state.setup
    is_bellos_move = layout.dog is not None and state.phase is Phase.MOVE_DOG
    if layout.team and layout.dog and setup.together:
        cards.paint_team_card(painter, layout.team)
        cards.paint_tray(painter, fish_strip(layout.team), sum(state.eaten))
        cards.paint_dog_card(painter, layout.dog, setup.together, is_bellos_move)
        cards.paint_tray(painter, fish_strip(layout.dog), state.dog_eaten)
    for player, (seat, card) in enumerate(zip(setup.seats, layout.cards, strict=True)):
        is_mover = player == state.player and not (state.outcome or is_bellos_move)
        # Beside a player's new roll, their old one would only confuse.
        has_rolled_again = player == state.player and state.dice
        roll = last.dice if last and last.player == player and not has_rolled_again else None
        if layout.team:
            cards.paint_team_member(painter, card, seat, is_mover, roll)
        else:
            cards.paint_card(painter, card, seat, is_mover, roll)
            cards.paint_tray(painter, fish_strip(card), state.eaten[player])
    paint_rule_strip(painter, layout.rules, setup)


def paint_flying_fish(
    painter: Painter, layout: Layout, view: BoardView, still: Still, calm: bool
) -> None:
    """Paints the fish on its way from the bowl to the mover's tray."""
    part = still.flying_fish
    if part is None:
        return
    tray = layout.tray(still.state.player).center
    if calm:
        painter.sprite("fish", tray, 56, alpha=part)
        return
    x, y = between(view.box(still.state.bowl).center, tray, ease(part))
    width = 48 + 8 * round(4 * arc(part))
    painter.sprite("fish", (x, max(30, y - 90 * arc(part))), width, angle=-15 * round(6 * part))
