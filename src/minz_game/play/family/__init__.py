"""What outlives a game: people, settings, saved games, rooms and presents."""
