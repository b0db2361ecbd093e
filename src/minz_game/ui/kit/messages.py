"""Messages and questions that more than one scene brings up."""

from gettext import NullTranslations

from minz_game.play.game.session import Session
from minz_game.storage.problems import FileError
from minz_game.ui.kit.destinations import Destination, Reaction, To, ToGate, ToMessage
from minz_game.words.catalogue import name_of
from minz_game.words.narration.line import Line
from minz_game.words.narration.screen_lines import TAKE_BACK
from minz_game.words.problems import describe


def question(
    words: NullTranslations, picture: str, line: Line, on_yes: Reaction, badge: str = ""
) -> ToMessage:
    """Returns a question that is written and spoken in the same words."""
    return ToMessage(picture, line.written(words), on_yes, badge, line)


def trouble(error: FileError, words: NullTranslations, what_now: str = "") -> ToMessage:
    lines = describe(error, words, between="\n"), what_now
    return ToMessage("icon-warning", "\n".join(lines).strip())


def after_keeping_room(words: NullTranslations, is_saved: bool) -> To | ToMessage:
    sorry = words.gettext("The room could not be saved. You can still play in it.")
    return To.HOME if is_saved else ToMessage("icon-not-saved", sorry)


def take_back(words: NullTranslations, session: Session, then: Reaction) -> Destination | None:
    """Undoes a move. It asks first if that is another person's, or a grown-up's "Finish now"."""

    def undo() -> Destination | None:
        session.undo()
        return then()

    if session.game.finished_early:
        return ToGate(undo)
    player = session.undo_takes_from
    if player is None:
        return undo()
    seat = session.game.setup.seats[player]
    text = words.gettext("Take back {name}'s move?").format(name=name_of(seat))
    if name_of(seat) != (cat := seat.cat.capitalize()):
        # The narrator can only say the cat's name.
        both = words.gettext("Take back {name}'s move with {cat}?")
        text = both.format(name=name_of(seat), cat=cat)
    return ToMessage(f"cat-{seat.cat}-startled", text, undo, "icon-undo", TAKE_BACK.of(seat.cat))
