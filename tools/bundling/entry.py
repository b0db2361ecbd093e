"""The first code to run in a bundle."""

import multiprocessing
import sys

from minz_game.cli.main import main

if __name__ == "__main__":
    # A bundle starts its thinker's process by starting itself again.
    multiprocessing.freeze_support()
    sys.exit(main())
