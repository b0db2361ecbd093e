"""Puzzles: whose path it is, the path, and one puzzle on the table."""
