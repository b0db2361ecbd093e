"""Around the scenes: the launch, the window, and which scene is open."""
