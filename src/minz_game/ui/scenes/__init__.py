"""One screen a file. Scenes never import each other."""
