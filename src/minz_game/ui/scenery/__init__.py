"""The looks that a room can wear, and the things in them that answer a click."""
