"""One person's path of puzzles: which are solved, which are open, and which is next."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cache
from typing import Final

from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.rules.puzzle import Puzzle
from minz_game.storage.files.puzzles import shipped_puzzles

OPEN_AHEAD: Final = 3
"""So many of a chapter's unsolved puzzles are open, so that no single one blocks the way."""
OPENS_THE_NEXT: Final = 8
"""So many solved puzzles of a chapter open the one after it."""

Chapters = Mapping[Chapter, tuple[Puzzle, ...]]


@cache
def shipped_chapters() -> Chapters:
    return {Chapter(name): puzzles for name, puzzles in shipped_puzzles().items()}


@dataclass(frozen=True)
class PuzzlePath:
    """The chapters in their order, as one person finds them."""

    chapters: Chapters
    solved: Set[str]
    """The keys of the puzzles that this person has solved, here or anywhere else."""
    is_all_open: bool = False

    def is_solved(self, puzzle: Puzzle) -> bool:
        return puzzle.key in self.solved

    def unsolved(self, chapter: Chapter) -> list[Puzzle]:
        return [puzzle for puzzle in self.chapters[chapter] if not self.is_solved(puzzle)]

    def is_open(self, chapter: Chapter) -> bool:
        """Whether the chapter can be played. One that was begun stays open, even if moved."""
        order = list(self.chapters)
        before = order[: order.index(chapter)]
        is_reached = not before or self._solved_in(before[-1]) >= OPENS_THE_NEXT
        return is_reached or self.is_all_open or self._solved_in(chapter) > 0

    def playable(self, chapter: Chapter) -> list[Puzzle]:
        """Returns the puzzles of this chapter that may be played now, solved ones included."""
        if not self.is_open(chapter):
            return []
        later = [] if self.is_all_open else self.unsolved(chapter)[OPEN_AHEAD:]
        return [puzzle for puzzle in self.chapters[chapter] if puzzle not in later]

    def teaches(self, chapter: Chapter, puzzle: Puzzle) -> bool:
        """Whether this is the chapter's first puzzle, and still unsolved."""
        return puzzle == self.chapters[chapter][0] and not self.is_solved(puzzle)

    @property
    def offers_fresh_ones(self) -> bool:
        """Whether fresh puzzles are offered. They open as one more chapter would."""
        return self.is_all_open or self._solved_in(list(self.chapters)[-1]) >= OPENS_THE_NEXT

    @property
    def current(self) -> Chapter:
        """The farthest chapter that was begun or, once that is done, the next to solve."""
        begun = [chapter for chapter in self.chapters if self._solved_in(chapter)]
        farthest = begun[-1] if begun else next(iter(self.chapters))
        return farthest if self.unsolved(farthest) else self.onward_from(farthest) or farthest

    def onward_from(self, chapter: Chapter) -> Chapter | None:
        """Returns the next open chapter with something left to solve, going round at the end."""
        order = list(self.chapters)
        at = order.index(chapter)
        others = order[at + 1 :] + order[:at]
        return next((each for each in others if self.is_open(each) and self.unsolved(each)), None)

    def _solved_in(self, chapter: Chapter) -> int:
        return sum(map(self.is_solved, self.chapters[chapter]))
