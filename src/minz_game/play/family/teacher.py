"""Remembers who has had which lessons, and which temper suits each team."""

from dataclasses import replace
from typing import Any

from minz_game.play.family.saving.kept import Kept
from minz_game.play.teaching.lessons import Lessons
from minz_game.play.teaching.scripts import race_script, together_script
from minz_game.play.teaching.tempers import RUN, Suggestion, suggest
from minz_game.rules.outcome import Ending
from minz_game.rules.setup import Seat, Setup
from minz_game.rules.state import GameState
from minz_game.storage.formats.learning import Learning, TeamResult
from minz_game.storage.formats.saved_game import SavedGame


class Teacher:
    """Chooses lessons and tempers for a game's set-up, and stores what has been learnt."""

    def __init__(self, kept: Kept[Learning]) -> None:
        self._kept = kept

    @property
    def race_lessons_due(self) -> bool:
        return self._learning.race_lessons_due

    def offer_race_lessons(self) -> None:
        """Puts the lessons before a small child's next race, until they are over or skipped."""
        self._change(race_lessons_due=True)

    def has_lessons_before(self, game: Setup) -> bool:
        if game.together:
            return bool(self._newcomers(game))
        return self.race_lessons_due and game.has_small_child

    def lessons_for(self, game: Setup) -> Lessons:
        """Returns the lessons of this kind of game, where they were left."""
        if not game.together:
            return Lessons(race_script(), self._learning.race_beat)
        learner = self._learner(game)
        beat = self._learning.together_beats.get(learner.person, 0)
        return Lessons(together_script(learner), beat)

    def keep_place(self, game: Setup, beat: int) -> None:
        if game.together:
            beats = self._learning.together_beats | {self._learner(game).person: beat}
            self._change(together_beats={person: at for person, at in beats.items() if at})
        else:
            self._change(race_beat=beat)

    def pass_lessons(self, game: Setup) -> None:
        """Notes that the people of this game need its lessons no more."""
        if game.together:
            people = {seat.person for seat in _people(game)}
            self._change(know_together=self._learning.know_together | people)
        else:
            self._change(race_lessons_due=False)

    def suggestion_for(self, game: Setup) -> Suggestion:
        results = self._learning.last_results.get(_team(game), ())
        return suggest(results, game.has_small_child)

    def note_result(self, game: SavedGame, end: GameState) -> None:
        """Remembers a game of Together that was played to the last fish."""
        temper, team = game.setup.together, _team(game.setup)
        if temper and end.outcome and end.outcome.ending is Ending.BOWL_EMPTY:
            results = self._learning.last_results
            earlier = [each for each in results.get(team, ()) if each.game != game.id]
            latest = (*earlier, TeamResult(game.id, temper, bool(end.winners)))[-RUN:]
            self._change(last_results=results | {team: latest})

    @property
    def _learning(self) -> Learning:
        return self._kept.value

    def _change(self, **changes: Any) -> None:
        if (changed := replace(self._learning, **changes)) != self._learning:
            self._kept.change(changed)

    def _newcomers(self, game: Setup) -> list[Seat]:
        return [seat for seat in _people(game) if seat.person not in self._learning.know_together]

    def _learner(self, game: Setup) -> Seat:
        return (self._newcomers(game) or _people(game) or game.seats)[0]


def _people(game: Setup) -> list[Seat]:
    return [seat for seat in game.seats if seat.is_person]


def _team(game: Setup) -> str:
    return " ".join(sorted(seat.person for seat in _people(game)))
