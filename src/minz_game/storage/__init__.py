"""Rooms, saved games and settings on disk: the only user of pydantic."""
