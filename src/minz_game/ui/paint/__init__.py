"""From names and numbers to pixels. Nothing here knows the game."""
