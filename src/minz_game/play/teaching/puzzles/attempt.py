"""A puzzle being played: its tries, undo, and the help that the bulb gives. It is saved nowhere."""

from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from minz_game.ai.puzzle_solver import TooManyWaysError, solutions
from minz_game.play.game.playable import Trail
from minz_game.play.game.prompt import Choice, Prompt, Safety, choice_for, plainest
from minz_game.play.game.thinker import Question, Thinker
from minz_game.play.teaching.puzzles.ideas import is_caught
from minz_game.rules.actions import Action, MoveBowl
from minz_game.rules.dog_answer import dog_answer
from minz_game.rules.puzzle import Puzzle
from minz_game.rules.replay import Transition, take_action
from minz_game.rules.setup import Cat, Seat
from minz_game.rules.state import Actor, GameState
from minz_game.rules.turn import legal_actions, who_acts


class Help(Enum):
    """What the bulb shows."""

    BELLO = auto()
    """Where he would go after each move."""
    MOVE = auto()
    UNDO = auto()
    """There is no way on from here."""
    NO_SOLUTION = auto()
    CANNOT_TELL = auto()


class Hint(NamedTuple):
    help: Help
    move: Action | None = None


def next_move(state: GameState, can_undo: bool) -> Hint:
    """Returns the hint that leads on from this state. It is too slow for the window's thread."""
    try:
        found = solutions(state, most=1)
    except TooManyWaysError:
        return Hint(Help.CANNOT_TELL)
    if found:
        return Hint(Help.MOVE, found[0][0])
    return Hint(Help.UNDO if can_undo else Help.NO_SOLUTION)


def seats_of(player: Seat, cats: int) -> tuple[Seat, ...]:
    """Returns the seats for one person who moves every cat, with no aid that changes a rule."""
    own_first = sorted(Cat, key=lambda cat: cat is not player.cat)[:cats]
    return tuple(
        Seat(
            cat,
            name=player.name,
            small_child=player.small_child,
            portrait=player.portrait,
            person=player.person,
        )
        for cat in own_first
    )


class Attempt:
    """What the table plays. The rules judge every try, and no solution is stored."""

    def __init__(
        self, puzzle: Puzzle, player: Seat, thinker: Thinker, is_led: bool = False
    ) -> None:
        """Starts the puzzle. If it `is_led`, each move is hinted unasked, to teach an idea."""
        self.puzzle, self._is_led = puzzle, is_led
        self.has_asked = False
        """Whether the hint, if there is one, was asked for."""
        self.trails: list[Trail] = []
        self._thinker = thinker
        self._earlier: list[GameState] = []
        """The state at each choice that has been made."""
        self._catches: set[tuple[GameState, Action]] = set()
        """The moves that were tried, and got the cat caught."""
        self._chosen: Action | None = None
        self._prompts: dict[Hint | None, Prompt] = {}
        self._question: Question[Hint] | None = None
        self._reach(puzzle.start(seats_of(player, len(puzzle.cats))))

    @property
    def prompt(self) -> Prompt | None:
        if self._chosen or who_acts(self.state) is not Actor.SEAT:
            return None
        hint = self.hint
        if hint not in self._prompts:
            self._prompts[hint] = self._prompt_with(hint)
        return self._prompts[hint]

    @property
    def hint(self) -> Hint | None:
        if self._question and not self.awaits_hint:
            return self._question.answer or Hint(Help.CANNOT_TELL)
        return Hint(Help.BELLO) if self._shows_bello else None

    @property
    def awaits_hint(self) -> bool:
        question = self._question
        return question is not None and question.answer is None and not question.failure

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier) and not self.state.winners

    def choose(self, action: Action) -> None:
        self._chosen = action

    def advance(self) -> Transition | None:
        state, action = self.state, self._chosen
        if action:
            self._earlier.append(state)
            if is_caught(state, action):
                self._catches.add((state, action))
        elif who_acts(state) in (Actor.DICE, Actor.BELLO):
            (action,) = legal_actions(state)
        else:
            return None
        transition = take_action(state, action)
        self._reach(transition.after)
        return transition

    def undo(self) -> None:
        """Takes back one choice. If the bulb has said to, it goes on helping."""
        was_told_to = self.hint == Hint(Help.UNDO)
        self._reach(self._earlier.pop())
        if was_told_to:
            self.has_asked = True
            self._ask_for_the_move()

    def start_over(self) -> None:
        first = self._earlier[0] if self._earlier else self.puzzle.start(self.state.setup.seats)
        self._earlier.clear()
        self._reach(first)

    def ask_for_help(self) -> None:
        """Shows where Bello would go, if he would go anywhere, and at the next call the move."""
        state, self.has_asked = self.state, True
        if self.hint is None and any(dog_answer(state, move) for move in legal_actions(state)):
            self._shows_bello = True
        else:
            self._ask_for_the_move()

    def put_help_away(self) -> None:
        if self._question:
            self._question.stale = True
        self._question, self._shows_bello, self.has_asked = None, False, False

    def _ask_for_the_move(self) -> None:
        if not self._question:
            self._question = self._thinker.ask(partial(next_move, self.state, self.can_undo))

    def _reach(self, state: GameState) -> None:
        self.state = state
        self._chosen = None
        self._prompts.clear()
        self.put_help_away()
        if self._is_led and who_acts(state) is Actor.SEAT:
            self._ask_for_the_move()

    def _prompt_with(self, hint: Hint | None) -> Prompt:
        state = self.state
        known = [choice_for(state, move) for move in legal_actions(state)]
        shown = tuple(
            each if hint or (state, each.action) in self._catches else _with_no_warning(each)
            for each in known
        )
        hinted = [each for each in shown if hint and each.action == hint.move]
        # The plainest move is found without its warnings, or the focus would give them away.
        plain = plainest(state, list(map(_with_no_warning, known))).action
        suggested = hinted[0] if hinted else next(each for each in shown if each.action == plain)
        places = tuple(each for each in hinted if isinstance(each.action, MoveBowl))
        return Prompt(shown, suggested, places)


def _with_no_warning(choice: Choice) -> Choice:
    return choice._replace(answer=None, safety=Safety.CLEAR)
