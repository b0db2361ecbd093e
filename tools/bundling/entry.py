"""The first code to run in a bundle."""

import os
import sys
from pathlib import Path

from minz_game.cli.main import main

if __name__ == "__main__":
    # A windowed .exe has no standard streams.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115

    sys.exit(main())
