"""How fast and light the real window is, on a virtual screen: `python -m benchmarks.window`."""
