"""Eyes and ears for tests: what the real game paints and plays, as things to assert on."""
