"""The parts of the room editor."""
