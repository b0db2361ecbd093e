"""Motion and sound that catch up with a state that has already changed."""
