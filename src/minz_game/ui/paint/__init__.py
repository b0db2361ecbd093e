"""From names and numbers to pixels."""
