"""What `tools/bundle.py` builds a bundle from."""
