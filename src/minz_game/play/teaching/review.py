"""Looking back over a game: what the dice gave each player, and what each made of it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, IntEnum
from statistics import fmean
from typing import Final, NamedTuple

from minz_game.ai.explaining.either_game import reason_over
from minz_game.ai.reasons import Reason
from minz_game.rules.actions import CAT_FACES, DOG_FACES, Action, CatFace, Roll
from minz_game.rules.replay import replay
from minz_game.rules.setup import Setup
from minz_game.rules.start import first_state
from minz_game.rules.state import GameState
from minz_game.rules.turn import apply
from minz_game.rules.whole_turns import Turn, is_mid_turn

# All of these are shares of the win.
WEAK_LOSS: Final = 0.03
TURNING_SWING: Final = 0.1
NOTABLE_LUCK: Final = 0.15
LEAST_SWING: Final = 0.005
"""A smaller change would not show in whole percent."""

MOST_TURNING_POINTS: Final = 3


class PlayedTurn(NamedTuple):
    """One turn of a game, from before its roll to after its last move."""

    before: GameState
    dice: Roll
    moves: tuple[Action, ...]
    end: GameState

    @property
    def rolled(self) -> GameState:
        return apply(self.before, self.dice)[0]


class Verdict(NamedTuple):
    """What the computer thinks of one turn. In Together, every share is the team's chance."""

    before: tuple[float, ...]
    """Each player's share of the win before the roll."""
    after: tuple[float, ...]
    luck: float
    """What the roll gave the mover, against the average roll."""
    loss: float
    """The mover's share after the best turn, less that after the played one."""
    better: tuple[Action, ...]
    """The best turn if the played one was weak, else empty."""
    reason: Reason | None = None
    """What the better turn has over the played one, if that can be counted."""

    def chance(self, mover: int, loss: float) -> float:
        """Returns the mover's share after a turn with the same roll and this loss."""
        return min(max(self.after[mover] + self.loss - loss, 0), 1)


class Skill(IntEnum):
    LEARNING = 1
    FAIR = 2
    GOOD = 3
    EXCELLENT = 4


class Luck(IntEnum):
    UNLUCKY = 1
    EVEN = 2
    LUCKY = 3


# The highest mean loss a turn that earns each grade.
SKILL_LIMITS: Final = ((0.003, Skill.EXCELLENT), (0.01, Skill.GOOD), (0.02, Skill.FAIR))


class Summary(NamedTuple):
    """One player's luck, skill and rolls over a whole game."""

    luck: float
    """The share of the win that this player's own rolls gave, in all."""
    loss: float
    """The share that this player's moves gave away, in all."""
    mean_loss: float
    skill: Skill
    luck_grade: Luck
    cat_faces: dict[CatFace, int]
    dog_faces: dict[int, int]


def played_turns(setup: Setup, actions: Iterable[Action]) -> list[PlayedTurn]:
    """Returns the turns that these actions complete."""
    turns = []
    turn: PlayedTurn | None = None
    for before, action, state, _ in replay(first_state(setup), actions):
        if isinstance(action, Roll):
            turn = PlayedTurn(before, action, (), state)
        elif turn:
            turn = turn._replace(moves=(*turn.moves, action), end=state)
        if turn and not is_mid_turn(state):
            turns.append(turn)
    return turns


def judge(turn: PlayedTurn) -> Verdict:
    """Returns the hard computer's verdict on one turn. It is slow, so ask the thinker for it."""
    # Imported here to keep numpy out of the window's process, whose launch has a budget.
    from minz_game.ai.evaluation import best_and_loss, luck_of, win_shares

    played = Turn(turn.moves, turn.end)
    best, loss = best_and_loss(turn.rolled, played)
    is_weak = loss >= WEAK_LOSS
    return Verdict(
        before=win_shares(turn.before),
        after=win_shares(turn.end),
        luck=luck_of(turn.before, turn.dice),
        loss=loss,
        better=best.actions if is_weak else (),
        reason=reason_over(turn.rolled, best, played) if is_weak else None,
    )


def turning_points(verdicts: Sequence[Verdict]) -> list[int]:
    """Returns the numbers of the turns that changed someone's share most, in order."""
    swings = [
        max(abs(new - old) for old, new in zip(verdict.before, verdict.after, strict=True))
        for verdict in verdicts
    ]
    ranked = sorted(range(len(swings)), key=swings.__getitem__, reverse=True)
    return sorted(turn for turn in ranked[:MOST_TURNING_POINTS] if swings[turn] >= TURNING_SWING)


class Extreme(Enum):
    """The turns that raised and lowered a team's chance most."""

    BEST = 1
    WORST = -1


def extremes(verdicts: Sequence[Verdict]) -> dict[int, Extreme]:
    """Returns the team's best and worst turns by their numbers, if they changed its chance."""
    found = {}
    for extreme in Extreme:
        swings = [extreme.value * (verdict.after[0] - verdict.before[0]) for verdict in verdicts]
        if max(swings, default=0) >= LEAST_SWING:
            found[swings.index(max(swings))] = extreme
    return found


def summaries(
    turns: Sequence[PlayedTurn], verdicts: Sequence[Verdict], players: int
) -> list[Summary]:
    """Returns a summary for each player. The verdicts may cover only the first turns."""
    judged = list(zip(turns, verdicts, strict=False))
    return [
        _summary(
            [turn.dice for turn in turns if turn.before.player == player],
            [verdict for turn, verdict in judged if turn.before.player == player],
        )
        for player in range(players)
    ]


def _summary(rolls: list[Roll], verdicts: list[Verdict]) -> Summary:
    luck = sum(verdict.luck for verdict in verdicts)
    mean_loss = fmean(verdict.loss for verdict in verdicts) if verdicts else 0.0
    cat_faces = Counter(dice.cat for dice in rolls)
    dog_faces = Counter(dice.dog for dice in rolls)
    notable = Luck.LUCKY if luck > 0 else Luck.UNLUCKY
    return Summary(
        luck=luck,
        loss=sum(verdict.loss for verdict in verdicts),
        mean_loss=mean_loss,
        skill=next((skill for most, skill in SKILL_LIMITS if mean_loss <= most), Skill.LEARNING),
        luck_grade=Luck.EVEN if abs(luck) < NOTABLE_LUCK else notable,
        cat_faces={face: cat_faces[face] for face in CAT_FACES},
        dog_faces={face: dog_faces[face] for face in DOG_FACES},
    )
