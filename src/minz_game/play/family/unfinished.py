"""Finds the game that the people who are awake have left unfinished."""

import time
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from minz_game.play.family.saved_games import SavedGames
from minz_game.play.family.seating import as_they_are_now, who_sits, with_ids
from minz_game.play.game.history import state_of
from minz_game.storage.files.game_labels import GameLabels, Label
from minz_game.storage.files.snapshot import Snapshot
from minz_game.storage.formats.people import People
from minz_game.storage.formats.saved_game import SavedGame


class Unfinished(NamedTuple):
    game: SavedGame
    """With its people as they are now."""
    file: Snapshot | None
    """None for a game that has been played in this run."""


class UnfinishedGames:
    """Looks through the shelf, and remembers its answers until a game or a person changes."""

    def __init__(self, games: SavedGames, labels: GameLabels) -> None:
        self._games, self._labels = games, labels
        self._shelf_as_of: object = None
        self._candidates: list[tuple[Label, SavedGame | Path]] = []
        self._people: People | None = None
        self._answers: dict[bool, Unfinished | None] = {}

    def of(self, people: People, together: bool) -> Unfinished | None:
        """Returns the race, or the game of Together, of exactly the people who are awake."""
        shelf = self._games.running, len(self._games.played), self._labels.shelf_changed_at()
        if shelf != self._shelf_as_of:
            self._shelf_as_of, self._candidates, self._people = (
                shelf,
                self._last_played_first(),
                None,
            )
        if people != self._people:
            self._people, self._answers = people, {}
        if together not in self._answers:
            self._answers[together] = self._find(people, together)
        return self._answers[together]

    def _last_played_first(self) -> list[tuple[Label, SavedGame | Path]]:
        """Lists the files, and this run's games, which may be ahead of them."""
        played = {game.id: (_label_of(game), game) for game in self._games.played.values()}
        stored = [
            (label, path)
            for path, label in self._labels.read().items()
            if label.id not in played or label.changed > played[label.id][0].changed
        ]
        now = time.time()
        candidates: list[tuple[Label, SavedGame | Path]] = [*played.values(), *stored]
        return sorted(candidates, key=lambda each: (each[0].changed > now, -each[0].changed))

    def _find(self, people: People, together: bool) -> Unfinished | None:
        """Returns the latest unfinished game, unless a newer one was played to its end."""
        given_up_before = 0.0
        for label, source in self._candidates:
            if label.is_together != together or not _is_of_the_awake(label, people):
                continue
            if label.changed < given_up_before:
                return None
            file = self._games.read(source) if isinstance(source, Path) else None
            game = file.game if file else source
            if not isinstance(game, SavedGame) or game.id != label.id:
                continue
            if not state_of(game).outcome:
                setup = as_they_are_now(people, with_ids(people, game.setup))
                return Unfinished(replace(game, setup=setup), file)
            if not game.inherited:
                given_up_before = max(given_up_before, game.started.timestamp())
        return None


def _label_of(game: SavedGame) -> Label:
    changed, setup = game.changed.timestamp(), game.setup
    return Label(game.id, changed, bool(setup.together), game.is_shared_copy, setup.seats)


def _is_of_the_awake(label: Label, people: People) -> bool:
    """Whether exactly those awake sit in this game. One that a friend has sent is nobody's."""
    sitting = {person.id for person in who_sits(people, label.seats) if person}
    return not label.is_shared_copy and sitting == {person.id for person in people.awake_people}
