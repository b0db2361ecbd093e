"""Makes the hard level's weights. docs/computer.md tells how to run it."""

# First, so that numpy is loaded with one BLAS thread, as in the game.
import minz_game.ai.hard  # noqa: F401
