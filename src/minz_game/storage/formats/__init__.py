"""Bytes to values and back: a file for each format, with its migrations."""
