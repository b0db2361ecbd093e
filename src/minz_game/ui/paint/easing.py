"""The curves that motion follows. Each is given how much of it has passed, from 0 to 1."""


def ease(part: float) -> float:
    part = min(max(part, 0), 1)
    return part * part * (3 - 2 * part)


def arc(part: float) -> float:
    """Rises from 0 to 1 and falls back."""
    return max(0, 4 * part * (1 - part))
