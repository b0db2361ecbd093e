"""Makes the narrator's clips: `python -m tools.voice`. See docs/voice.md."""
