"""The pages behind the grown-ups' door."""
