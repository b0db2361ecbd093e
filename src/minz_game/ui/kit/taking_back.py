"""Undo, which asks first if the move is another person's."""

from minz_game.play.session import Session
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, Reaction, ToMessage
from minz_game.words.catalogue import name_of


def take_back(context: Context, session: Session, then: Reaction) -> Destination | None:
    def undo() -> Destination | None:
        session.undo()
        return then()

    player = session.undo_takes_from
    if player is None:
        return undo()
    seat = session.game.setup.seats[player]
    question = context.words.gettext("Take back {name}'s move?").format(name=name_of(seat))
    return ToMessage(f"cat-{seat.cat}-startled", question, undo, badge="icon-undo")
