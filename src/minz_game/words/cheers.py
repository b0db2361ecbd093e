"""Who has won, in writing."""

from collections.abc import Sequence
from gettext import NullTranslations

from minz_game.play.game.alone import lone_person
from minz_game.rules.state import GameState
from minz_game.words.catalogue import cheer_for, name_of


def headline(end: GameState, words: NullTranslations, names: Sequence[str]) -> str:
    """Says what the narrator says of the result, with the person's name beside the cat's.

    `names` are the winners' names, as far as there is room for them.
    """
    winners = [end.setup.seats[player] for player in end.winners]
    if end.winners == (lone_person(end.setup),):
        return words.gettext("You win!")
    if end.setup.together and winners:
        return words.gettext("The cats win together!")
    if len(winners) == 1 and name_of(winners[0]) != (cat := winners[0].cat.capitalize()):
        return words.gettext("{name} wins with {cat}!").format(name=names[0], cat=cat)
    return cheer_for(names, words)
