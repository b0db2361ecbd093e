"""The names of the chapters of puzzles."""

from typing import Final

from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.words.catalogue import translatable as _

TITLES: Final = {
    Chapter.COUNTING: _("Count to the fish"),
    Chapter.DETOURS: _("The long way round"),
    Chapter.TWO_ROLLS: _("Two rolls"),
    Chapter.TRAPS: _("Bello wakes up"),
    Chapter.CHAIRS: _("Chairs are safe"),
    Chapter.CIRCLE: _("The circle"),
    Chapter.TWO_CATS: _("Two cats"),
    Chapter.HUNGRY: _("Hungry Bello"),
}
