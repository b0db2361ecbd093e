"""What teaches the game: the lessons, the rule book's examples and the review."""
