"""How a game looks and sounds, as plain values. No rule depends on them."""
