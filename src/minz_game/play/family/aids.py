"""The house rules and aids in force.

Whether a small child's game is short is stored apart from the family's own house rules, so these
are back as they were when the child goes to sleep.
"""

from dataclasses import replace

from minz_game.play.game.switched_on import REAL_DICE
from minz_game.rules.house_rules import HouseRule, HouseRules, rules_of
from minz_game.rules.setup import Cat, Seat
from minz_game.storage.formats.people import AIDS, Computer, People, Person
from minz_game.storage.formats.settings import Settings


def aids_for(player: Person | Computer) -> list[HouseRule]:
    """Returns the aids that can be switched on. A computer has only those that change a rule."""
    return list(AIDS) if isinstance(player, Person) else rules_of(Seat)


def table_rules(settings: Settings, people: People) -> HouseRules:
    """Returns the house rules of the next game."""
    if not people.small_child_is_awake:
        return settings.house_rules
    return replace(settings.house_rules, short_game=settings.childs_short_game)


def switched(settings: Settings, people: People, rule: HouseRule) -> Settings:
    """Returns the settings after a grown-up's click on a rule of the whole game."""
    if people.small_child_is_awake and rule.key == "short_game":
        return replace(settings, childs_short_game=not settings.childs_short_game)
    if rule == REAL_DICE:
        return rule.with_next_value(settings)
    return replace(settings, house_rules=rule.with_next_value(settings.house_rules))


def with_next_aid(people: People, cat: Cat, aid: HouseRule) -> People:
    """Returns the people after a grown-up's click on an aid of whoever plays this cat."""
    value = aid.value_in(aid.with_next_value(people.seat_of(cat)))
    aids = people.player_of(cat).aids | {aid.key: value}
    return people.with_player(cat, aids={key: each for key, each in aids.items() if each})
