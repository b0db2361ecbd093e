"""The picture and the sentence of each house rule and aid."""

from typing import NamedTuple

from minz_game.play.teaching.topics import FOOD, Topic
from minz_game.rules.house_rules import HouseRule
from minz_game.words.catalogue import translatable as _


class RuleWords(NamedTuple):
    """How a house rule is shown."""

    picture: str
    sentence: str
    changes: tuple[Topic, ...] = ()
    """The pages of the rule book that mention it while it is on."""


RULE_WORDS = {
    "short_game": RuleWords("icon-short-game", _("The short game: fewer fish"), FOOD),
    "dog_always_moves": RuleWords(
        "icon-dog-always", _("Bello moves even if the cat is shut in"), (Topic.SHUT_IN,)
    ),
    "dog_stops_early": RuleWords(
        "icon-dog-stops-early", _("Bello needs no exact roll to catch a cat"), (Topic.DOG,)
    ),
    "stay_and_eat": RuleWords(
        "icon-stay-and-eat", _("A cat beside the bowl may stay and eat"), (Topic.WALK, Topic.EAT)
    ),
    "real_dice": RuleWords("icon-real-dice", _("Real dice: roll your own")),
    "stops_early": RuleWords(
        "icon-stop-early", _("May stop early beside the bowl, and eat"), (Topic.WALK, Topic.EAT)
    ),
    "head_start": RuleWords("icon-head-start", _("A head start of up to three fish"), FOOD),
    "helper": RuleWords(
        "icon-helper",
        _("A helper moves Bello when he can catch nobody, and sends caught cats home"),
        (Topic.DOG, Topic.CAUGHT),
    ),
    "danger_marks": RuleWords(
        "mark-danger", _("In Together, signs show where Bello would catch the cat")
    ),
}


def picture_and_words(rule: HouseRule) -> tuple[str, str]:
    words = RULE_WORDS[rule.key]
    return words.picture, words.sentence
