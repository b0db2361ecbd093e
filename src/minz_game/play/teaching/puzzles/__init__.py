"""Puzzles: making them, their path, and playing one."""
