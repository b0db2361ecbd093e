"""Getting what the family keeps onto the disk, off the window's thread."""
