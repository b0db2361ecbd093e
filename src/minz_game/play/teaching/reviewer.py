"""A review that fills in turn by turn, while its reader steps through the game."""

from functools import partial

from minz_game.play.game.history import History
from minz_game.play.game.thinker import Question, Thinker
from minz_game.play.teaching.retry import Retry
from minz_game.play.teaching.review import (
    Extreme,
    Summary,
    Verdict,
    extremes,
    judge,
    played_turns,
    summaries,
    turning_points,
)
from minz_game.rules.actions import Action
from minz_game.rules.replay import Transition, replay
from minz_game.rules.state import GameState
from minz_game.storage.formats.saved_game import SavedGame


class Reviewer:
    """Holds a game's turns, and gathers the computer's verdict on each."""

    def __init__(self, game: SavedGame, thinker: Thinker) -> None:
        self.game = game
        self.turns = played_turns(game.setup, game.actions[: game.cursor])
        self.verdicts: list[Verdict] = []
        self.turning_points: list[int] = []
        self.extremes: dict[int, Extreme] = {}
        """In Together, the team's best and worst turns. They are its turning points."""
        self.summaries: list[Summary] = summaries(self.turns, [], len(game.setup.seats))
        self._thinker = thinker
        self._asked: Question[Verdict] | None = None
        self._last_state = History(game).state
        if self.turns and not self._last_state.outcome:
            self._last_state = self.turns[-1].end

    @property
    def is_complete(self) -> bool:
        return len(self.verdicts) == len(self.turns) or bool(self.failure)

    @property
    def failure(self) -> str:
        """Why the computer could not judge the remaining turns. It is empty if nothing failed."""
        return self._asked.failure if self._asked else ""

    @property
    def weak_turns(self) -> list[int]:
        return [number for number, verdict in enumerate(self.verdicts) if verdict.better]

    @property
    def chances(self) -> list[tuple[float, ...]]:
        """The players' shares of the win, before the first turn and after each judged one."""
        chances = [verdict.before for verdict in self.verdicts[:1]]
        chances += [verdict.after for verdict in self.verdicts]
        if (outcome := self._last_state.outcome) and 0 < len(self.verdicts) == len(self.turns):
            chances[-1] = outcome.shares
        return chances

    def update(self) -> None:
        """Takes in a verdict and asks for the next, so that leaving holds up no other question."""
        if self._asked is not None and self._asked.answer is not None:
            self.verdicts.append(self._asked.answer)
            self._asked = None
            if self.is_complete:
                self._sum_up()
        if self._asked is None and not self.is_complete:
            self._asked = self._thinker.ask(partial(judge, self.turns[len(self.verdicts)]))

    def verdict(self, number: int) -> Verdict | None:
        return self.verdicts[number] if number < len(self.verdicts) else None

    def state_before(self, number: int) -> GameState:
        """Returns the state before this turn. One past the last turn gives the game's end."""
        return self.turns[number].before if number < len(self.turns) else self._last_state

    def transitions(self, number: int, moves: tuple[Action, ...] | None = None) -> list[Transition]:
        """Returns the turn as it was played, or with other moves after the same roll."""
        turn = self.turns[number]
        return list(replay(turn.before, (turn.dice, *(turn.moves if moves is None else moves))))

    def retry(self, number: int) -> Retry:
        return Retry(self.turns[number], self.verdicts[number], self._thinker)

    def actions_before(self, number: int) -> tuple[Action, ...]:
        return self.game.actions[: self.state_before(number).actions_taken]

    def _sum_up(self) -> None:
        self.summaries = summaries(self.turns, self.verdicts, len(self.game.setup.seats))
        if self.game.setup.together:
            self.extremes = extremes(self.verdicts)
            self.turning_points = sorted(self.extremes)
        else:
            self.turning_points = turning_points(self.verdicts)
