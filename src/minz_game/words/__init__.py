"""The game's wording, in each of its languages."""
