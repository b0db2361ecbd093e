"""The narrator: what it can say, and when it says it. Nothing here needs a window."""
