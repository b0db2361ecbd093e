"""The first code to run in a bundle."""

import sys

from minz_game.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
