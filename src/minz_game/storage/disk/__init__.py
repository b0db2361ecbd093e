"""Whole writes, locks and folders. Nothing here knows what a file holds."""
