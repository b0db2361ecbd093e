"""Making a copy to send, and saying where it is."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from minz_game.play.family.outbox import Outbox
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, ToMessage


def share(context: Context, outbox: Outbox, write_copy: Callable[[], Path]) -> Destination:
    """Writes the copy, and returns the message that offers to show its folder."""
    words = context.words
    try:
        copy = write_copy()
    except OSError as error:
        sorry = words.gettext("The copy could not be written to {folder}")
        return ToMessage(
            "icon-not-saved", f"{sorry.format(folder=outbox.folder)}\n{error.strerror}"
        )

    show_folder = partial(context.other_programs.show_folder, copy.parent, words)
    lines = (
        words.gettext("This copy is ready to send:"),
        copy.name,
        words.gettext("It is in {folder}").format(folder=copy.parent),
        words.gettext("Show that folder?"),
    )
    return ToMessage("icon-share", "\n".join(lines), show_folder, badge="icon-folder")
