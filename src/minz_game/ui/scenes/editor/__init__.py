"""The room editor."""
