"""The Linux bundle offers to join the applications menu, since GNOME runs no script on a click."""

import os
import subprocess
import sys
from contextlib import suppress
from gettext import NullTranslations
from pathlib import Path

from platformdirs import user_data_path

from minz_game.storage.disk.folders import Folders
from minz_game.storage.disk.whole_files import read_bytes, write_atomically
from minz_game.storage.problems import FileError
from minz_game.ui.kit.destinations import ToMessage
from minz_game.ui.kit.other_programs import systems_environment


def offer_menu_entry(folders: Folders, words: NullTranslations) -> ToMessage | None:
    """Returns the question, on the first run of a bundle from its folder."""
    if sys.platform != "linux" or not getattr(sys, "frozen", False):
        return None
    program = Path(sys.executable)
    entry = user_data_path() / "applications" / "minz-game.desktop"
    if any(_mentions(file, program) for file in (folders.menu_offered, entry)):
        return None
    try:
        write_atomically(folders.menu_offered, os.fsencode(program))
    except OSError:
        return None  # It would be asked at every start.

    def install() -> ToMessage | None:
        with suppress(OSError):
            script = program.with_name("install.sh")
            if subprocess.call(["/bin/sh", script], env=systems_environment()) == 0:
                return None
        return ToMessage("icon-warning", words.gettext("The game could not be added to the menu."))

    return ToMessage("app-icon", words.gettext("Add the game to the applications menu?"), install)


def _mentions(file: Path, program: Path) -> bool:
    with suppress(FileError):
        return os.fsencode(program) in read_bytes(file)
    return False
