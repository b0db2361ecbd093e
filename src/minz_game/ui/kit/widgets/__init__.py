"""A few controls, each focusable and with a picture."""
