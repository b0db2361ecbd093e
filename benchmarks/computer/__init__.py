"""Measures the computer opponents. docs/computer.md has the commands and the figures."""

# First, so that numpy is loaded with one BLAS thread, as in the game.
import minz_game.ai.hard  # noqa: F401
