"""The games that are played with these pieces. Each file owns what is particular to one."""
