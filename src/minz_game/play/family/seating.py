"""Who plays which cat: what the clicks on the start screen do."""

from dataclasses import replace

from minz_game.presentation.portraits import Portrait
from minz_game.rules.limits import MIN_PLAYERS
from minz_game.rules.setup import LEVELS, Cat, PlayedBy, Seat
from minz_game.storage.formats.settings import Settings


def awake_seats(settings: Settings) -> list[Seat]:
    return [seat for seat in settings.seats if seat.cat not in settings.asleep]


def peoples_seats(settings: Settings) -> list[Seat]:
    return [seat for seat in awake_seats(settings) if seat.played_by is PlayedBy.PERSON]


def has_small_child(settings: Settings) -> bool:
    return any(seat.is_small_child for seat in awake_seats(settings))


def portrait_of(seat: Seat) -> Portrait:
    return seat.face or list(Portrait)[list(Cat).index(seat.cat)]


def with_seat(settings: Settings, seat: Seat) -> Settings:
    seats = tuple(seat if old.cat is seat.cat else old for old in settings.seats)
    return replace(settings, seats=seats)


def woken(settings: Settings, seat: Seat, played_by: PlayedBy, child: bool = False) -> Settings:
    """The gate stays up after a small child leaves the seat, since the child may do that."""
    settings = with_seat(settings, replace(seat, played_by=played_by, small_child=child))
    return replace(settings, asleep=settings.asleep - {seat.cat}, gate=settings.gate or child)


def for_person(settings: Settings, seat: Seat, child: bool) -> Settings:
    """Gives the cat to a small child or a bigger player. Another click gives them another face."""
    if seat in peoples_seats(settings) and seat.small_child == child:
        faces = list(Portrait)
        seat = replace(seat, face=faces[(faces.index(portrait_of(seat)) + 1) % len(faces)])
    return woken(settings, seat, PlayedBy.PERSON, child)


def for_small_child(settings: Settings) -> Settings:
    """The first person at the table becomes a small child."""
    seat = (peoples_seats(settings) or awake_seats(settings))[0]
    return woken(settings, seat, PlayedBy.PERSON, child=True)


def may_sleep(settings: Settings, cat: Cat) -> bool:
    return len(Cat) - len(settings.asleep | {cat}) >= MIN_PLAYERS


def put_to_sleep(settings: Settings, cat: Cat) -> Settings:
    return replace(settings, asleep=settings.asleep | {cat})


def next_choice(settings: Settings, seat: Seat) -> Settings:
    """A click on a cat: person, then computer, then asleep, unless that would leave one cat alone.

    But a lone player, and any small child, clicks a cat to pick it, not to give it away.
    """
    people, is_asleep = peoples_seats(settings), seat.cat in settings.asleep
    if people == [seat] or (seat in people and seat.is_small_child):
        return settings
    if len(people) == 1 and (is_asleep or people[0].is_small_child):
        return _changed_cats(settings, people[0], seat)
    if seat in people:
        return woken(settings, seat, LEVELS[0])
    if not is_asleep and may_sleep(settings, seat.cat):
        return put_to_sleep(settings, seat.cat)
    return woken(settings, seat, PlayedBy.PERSON)


def next_level(played_by: PlayedBy | None) -> PlayedBy:
    """What a click on the robot gives: each level in turn."""
    if played_by is None or played_by not in LEVELS:
        return LEVELS[0]
    return LEVELS[(LEVELS.index(played_by) + 1) % len(LEVELS)]


def _changed_cats(settings: Settings, own: Seat, other: Seat) -> Settings:
    """The player's name, face and aids go along to the other cat."""
    settings = with_seat(settings, replace(own, cat=other.cat, face=portrait_of(own)))
    settings = with_seat(settings, replace(other, cat=own.cat))
    if other.cat in settings.asleep:
        return replace(settings, asleep=settings.asleep - {other.cat} | {own.cat})
    return settings
