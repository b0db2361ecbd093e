"""What the rule book is about, and which of its pages a game needs."""

from enum import Enum, auto

from minz_game.rules.setup import Setup


class Topic(Enum):
    """The subject of one page of the rule book."""

    GOAL = auto()
    SETTING_UP = auto()
    FOOD = auto()
    WALK = auto()
    DINING_TABLE = auto()
    SOFA = auto()
    EAT = auto()
    CIRCLE = auto()
    DOG = auto()
    CHAIR = auto()
    CAUGHT = auto()
    SHUT_IN = auto()
    ROOM = auto()
    TEAM = auto()
    TEAM_FOOD = auto()
    CHASE = auto()
    DANGER = auto()
    FRIENDS = auto()
    SNACK = auto()
    TEMPERS = auto()
    PUZZLE = auto()


TOGETHER = (
    Topic.TEAM,
    Topic.TEAM_FOOD,
    Topic.CHASE,
    Topic.DANGER,
    Topic.FRIENDS,
    Topic.SNACK,
    Topic.TEMPERS,
)
"""The pages of our own game."""
FOOD = Topic.FOOD, Topic.TEAM_FOOD
BOTH_GAMES = Topic.WALK, Topic.DINING_TABLE, Topic.SOFA, Topic.EAT, Topic.CIRCLE, Topic.CHAIR


def topics_for(setup: Setup | None) -> tuple[Topic, ...]:
    """Returns the pages in order. A game of Together gets its own first, and none of the race's."""
    if setup and setup.given and setup.together:
        return Topic.PUZZLE, Topic.CHASE, Topic.DANGER, Topic.FRIENDS, Topic.TEMPERS, *BOTH_GAMES
    return (*TOGETHER, *BOTH_GAMES) if setup and setup.together else tuple(Topic)
