"""A picture and a sentence for each switch on the page of house rules."""

from minz_game.rules.house_rules import HouseRule
from minz_game.words.catalogue import translatable as _


def picture_and_words(rule: HouseRule) -> tuple[str, str]:
    return {
        "short_game": ("icon-short-game", _("The short game: half the food")),
        "dog_always_moves": ("icon-dog-always", _("Bello moves even if the cat is shut in")),
        "dog_stops_early": ("icon-dog-stops-early", _("Bello needs no exact roll to catch a cat")),
        "stay_and_eat": ("icon-stay-and-eat", _("A cat beside the bowl may stay and eat")),
        "real_dice": ("icon-real-dice", _("Real dice: roll your own")),
        "stops_early": ("icon-stop-early", _("May stop early beside the bowl, and eat")),
        "head_start": ("icon-head-start", _("A head start of up to three fish")),
        "helper": (
            "icon-helper",
            _("A helper moves Bello when he can catch nobody, and sends caught cats home"),
        ),
    }[rule.key]
