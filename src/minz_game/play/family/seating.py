"""Who sits down to a game: waking cats, the set-up of those awake, and knowing people again."""

from collections.abc import Sequence
from dataclasses import replace

from minz_game.play.family.aids import table_rules
from minz_game.presentation.portraits import Portrait, usual_portrait
from minz_game.rules.board import Board
from minz_game.rules.house_rules import Holder, HouseRules, rules_of
from minz_game.rules.setup import LEVELS, Cat, PlayedBy, Seat, Setup, Temper
from minz_game.storage.formats.people import AIDS, GUEST, People, Person, first_id
from minz_game.storage.formats.settings import Settings


def may_sleep(people: People, cat: Cat) -> bool:
    """Returns False for the cat of the last person who is awake."""
    return [person.cat for person in people.awake_people] != [cat]


def toggled(people: People, cat: Cat) -> People:
    """Returns the people after a click on a cat, which wakes it or puts it to sleep."""
    return replace(people, awake=people.awake ^ {cat}) if may_sleep(people, cat) else people


def awake_seats(people: People) -> tuple[Seat, ...]:
    return tuple(people.seat_of(cat) for cat in Cat if cat in people.awake)


def race_seats(people: People) -> tuple[Seat, ...]:
    """Returns the seats of those awake. A person who is alone gets the friend, on a free cat."""
    seats = awake_seats(people)
    if len(seats) > 1:
        return seats
    cat = next(cat for cat in (*people.free_cats, *Cat) if cat not in people.awake)
    return (*seats, Seat(cat, PlayedBy.FRIEND))


def setup_for(
    people: People, settings: Settings, board: Board, together: Temper | None = None
) -> Setup:
    """Returns the next race of those awake, or their next game of Together against this temper."""
    rules = table_rules(settings, people)
    if together is None:
        return Setup(board, race_seats(people), rules, settings.real_dice)
    seats = tuple(map(_for_together, awake_seats(people)))
    return Setup(board, seats, _for_together(rules), settings.real_dice, together)


def guest_seats(players: Sequence[PlayedBy]) -> tuple[Seat, ...]:
    """Returns seats that belong to none of the family's people, on the first cats."""
    return tuple(
        Seat(cat, played_by, person=GUEST if played_by is PlayedBy.PERSON else "")
        for cat, played_by in zip(Cat, players, strict=False)
    )


def who_sits(people: People, seats: Sequence[Seat]) -> list[Person | None]:
    """Returns the person at each seat, or None for a guest or a computer.

    A game of an earlier release has no ids. There a typed name says who it is, or else the cat.
    """
    if any(seat.person for seat in seats):
        return [people.everyone.get(seat.person) for seat in seats]
    found: list[Person | None] = []
    for seat in seats:
        person = _known_again(people, seat) if seat.is_person else None
        found.append(None if person in found else person)
    return found


def with_ids(people: People, setup: Setup) -> Setup:
    """Returns the set-up with the id of each person who is known in it."""
    seats = zip(setup.seats, who_sits(people, setup.seats), strict=True)
    named = (replace(seat, person=person.id) if person else seat for seat, person in seats)
    return replace(setup, seats=tuple(named))


def as_they_are_now(people: People, setup: Setup) -> Setup:
    """Returns the set-up with each person's present cat, name, portrait and help.

    The house rules of a seat stay as the game began, since its moves depend on them.
    """
    seats = list(setup.seats)
    for index, id_ in enumerate([seat.person for seat in seats]):
        person, old = people.everyone.get(id_), seats[index]
        if person and not person.removed:
            seats = [
                replace(each, cat=old.cat) if each.cat is person.cat else each for each in seats
            ]
            rules = {rule.key: getattr(old, rule.key) for rule in rules_of(Seat)}
            seat = replace(person.seat, played_by=old.played_by, **rules)
            seats[index] = _for_together(seat) if setup.together else seat
    return replace(setup, seats=tuple(seats))


def portrait_of(seat: Seat) -> Portrait:
    return seat.portrait or usual_portrait(list(Cat).index(seat.cat))


def next_level(played_by: PlayedBy | None) -> PlayedBy:
    """Returns what a click on the robot gives: each level in turn."""
    if played_by is None or played_by not in LEVELS:
        return LEVELS[0]
    return LEVELS[(LEVELS.index(played_by) + 1) % len(LEVELS)]


def _known_again(people: People, seat: Seat) -> Person | None:
    first = people.everyone.get(first_id(seat.cat))
    if not seat.name or (first and first.name == seat.name):
        return first
    namesakes = (person for person in people.everyone.values() if person.name == seat.name)
    return next(namesakes, first if first and not first.name else None)


def _for_together(holder: Holder) -> Holder:
    """Returns the house rules, or the seat, with all that is only for the race switched off."""
    rules = rules_of(HouseRules) if isinstance(holder, HouseRules) else AIDS
    return replace(holder, **{rule.key: rule.values[0] for rule in rules if rule.race_only})
