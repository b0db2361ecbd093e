"""The rule book as code. Standard library only."""
