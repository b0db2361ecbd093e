"""A game being played: its history, its dice, what a person may choose, and who thinks."""
