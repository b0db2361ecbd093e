"""The log of unexpected errors."""

import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from minz_game.version import __version__


def log_error(error: BaseException, log: Path) -> Path | None:
    """Adds the error to the log, or else to a temporary file, and returns where it went."""
    heading = f"{datetime.now().isoformat(timespec='seconds')} {__version__} {sys.platform}\n"
    for path in (log, Path(tempfile.gettempdir()) / "minz-game.log"):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(heading + "".join(traceback.format_exception(error)) + "\n")
            return path
    return None
