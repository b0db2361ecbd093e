"""The one picture of a room and its pieces, for play, lessons, review and the editor."""
