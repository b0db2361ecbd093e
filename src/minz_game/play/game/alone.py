"""Who plays alone, and so is called "you"."""

from minz_game.rules.setup import Setup


def lone_person(setup: Setup) -> int | None:
    """Returns the player who is the game's only person, or None if there are more or none."""
    people = [at for at, seat in enumerate(setup.seats) if seat.is_person]
    return people[0] if len(people) == 1 else None
