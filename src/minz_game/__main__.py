"""`python -m minz_game` does what `minz-game` does."""

import sys

from minz_game.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
