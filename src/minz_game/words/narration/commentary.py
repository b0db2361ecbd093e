"""What the narrator says of a game: at a prompt, of an event, and while a piece hops."""

from minz_game.play.game.alone import lone_person
from minz_game.play.game.escapes import Escape, escape_in
from minz_game.play.game.prompt import Mark, Prompt, Safety
from minz_game.rules import events
from minz_game.rules.outcome import Ending
from minz_game.rules.replay import Transition
from minz_game.rules.setup import Setup
from minz_game.rules.state import GameState, Phase
from minz_game.words.narration import game_lines as lines
from minz_game.words.narration.guide import Guide
from minz_game.words.narration.line import Line, number
from minz_game.words.narration.narrator import Narrator

TIMES_EXPLAINED = 2
# The game waits for no line, so one that cannot begin while it is fresh is left out.
ROLL_SECONDS = 1.1
NEWS_SECONDS = 2.0
# Kind words to whoever is caught are worth waiting for.
COMFORT_SECONDS = 6.0


class Commentary:
    """Follows one game, and has the narrator say what is asked and what happens."""

    def __init__(self, narrator: Narrator, announces: bool = True) -> None:
        """Starts afresh. Without `announces` it is quiet at a prompt, as in a lesson."""
        self._narrator = narrator
        self._announces = announces
        self.what_to_do = _what_to_do
        """Gives the lines of help for a prompt. A puzzle has its own, which urge no move."""
        self._guide = Guide(narrator)
        self._asked: tuple[GameState, Prompt] | None = None
        self._announced: GameState | None = None
        self._last_choice: GameState | None = None
        """Where a person last had to choose a move."""

    @property
    def is_on(self) -> bool:
        return self._narrator.is_on

    def follow(self, state: GameState, prompt: Prompt | None, seconds: float) -> None:
        """Asks about the prompt that is on the screen, if it is new. Call it on each frame."""
        asked = (state, prompt) if prompt and self._narrator.is_on else None
        if asked != self._asked:
            self._asked = asked
            self._guide.drop()
            if asked:
                self._ask(*asked)
        self._guide.update(seconds)

    def advise(self, why: Line) -> None:
        """Says the reason for a hint. Further help only names the paw, which follows the hint."""
        self._narrator.hush()
        self._guide.ask((why,), (lines.FOLLOW_THE_PAW,))

    def wrong_click(self) -> None:
        self._guide.help()

    def moved_on(self) -> None:
        """Falls silent, because a person has chosen or is in a hurry."""
        self._narrator.hush()

    def start_afresh(self) -> None:
        """Forgets what was announced, so that after undo or a pause it is said again."""
        self.moved_on()
        self._asked = self._announced = None

    def counts(self, transition: Transition) -> bool:
        """Returns whether this move is counted aloud, as one that a person chose is."""
        return self._narrator.is_on and self._announced == transition.before

    def count(self, hop: int) -> None:
        self._narrator.say(number(hop))

    def seconds_to_tell(self, event: events.Event, transition: Transition) -> float:
        return sum(map(self._narrator.seconds_of, _news(event, transition)))

    def tell(self, event: events.Event, transition: Transition) -> None:
        """Says the news of an event that is beginning to be shown."""
        if isinstance(event, events.Ate | events.DogAte):
            self._narrator.take_back(lines.ONE_FISH_LEFT)
        within = ROLL_SECONDS if isinstance(event, events.Rolled) else NEWS_SECONDS
        if isinstance(event, events.CatSent | events.DogAte) and _is_for_a_person(
            event, transition
        ):
            within = COMFORT_SECONDS
        for line in _news(event, transition):
            # Where a rival is sent matters less than the next roll, which it would crowd out.
            self._narrator.add(line, within=0 if line in lines.SENT_TO.values() else within)
        if isinstance(event, events.DogAte):
            self._say_what_was_safe(transition)

    def _say_what_was_safe(self, catch: Transition) -> None:
        """Tells a person who was caught how to escape, the first times only."""
        chosen_in = self._last_choice
        is_this_turn = chosen_in and chosen_in.actions_taken + 1 == catch.before.actions_taken
        if not (chosen_in and is_this_turn and self._announces) or catch.after.outcome:
            return
        advice = [*lines.NEXT_TIME.values(), lines.NEXT_TIME_NO_SIGN]
        if sum(map(self._narrator.times_said, advice)) < TIMES_EXPLAINED:
            escape = escape_in(chosen_in)
            is_marked = escape is Escape.OUT_OF_REACH and chosen_in.seat.danger_marks
            self._narrator.add(lines.NEXT_TIME_NO_SIGN if is_marked else lines.NEXT_TIME[escape])

    def _ask(self, state: GameState, prompt: Prompt) -> None:
        said = []
        help_ = [*self.what_to_do(state, prompt)]
        # A child who walks square by square is asked again and again about one move.
        if self._announces and state != self._announced:
            is_same_mover = self._announced is not None and self._announced.player == state.player
            said = _announcement(state, is_same_mover)
            is_new = self._narrator.times_said(help_[0]) < TIMES_EXPLAINED
            if (is_new and lines.WHO_STARTS not in said) or not said:
                said.append(help_.pop(0))
            said += self._new_marks(state, prompt)
        self._announced = state
        self._last_choice = None if prompt.is_roll else state
        self._guide.ask(tuple(said), tuple(help_))

    def _new_marks(self, state: GameState, prompt: Prompt) -> list[Line]:
        """Returns the lines that explain the warning sign and the heart, the first times."""
        if not state.seat.danger_marks or prompt.places or _has_only_warnings(state, prompt):
            return []
        shown = {choice.safety for choice in prompt.choices}
        marks = (Safety.DANGER, lines.MIND_THE_SIGN), (Safety.FRIEND, lines.SAFE_ON_THE_HEART)
        return [
            line
            for safety, line in marks
            if safety in shown and self._narrator.times_said(line) < TIMES_EXPLAINED
        ]


def _announcement(state: GameState, is_same_mover: bool) -> list[Line]:
    """Returns the lines that say whose turn it is, and what was rolled."""
    is_news = state.phase is Phase.ROLL or not is_same_mover
    turn = [_about(lines.YOUR_TURN, state.player, state.setup)] if is_news else []
    match state.phase, state.dice:
        case Phase.ROLL_FOR_START, _:
            return turn if state.start_faces and state.setup.real_dice else [lines.WHO_STARTS]
        case Phase.MOVE_CAT | Phase.MOVE_BOWL, dice if dice:
            return [*turn, lines.ROLLED[dice.cat]]
        case Phase.MOVE_DOG, dice if dice:
            return [*turn, lines.BELLO_RUNS[dice.dog]]
    return turn


def _what_to_do(state: GameState, prompt: Prompt) -> tuple[Line, ...]:
    if prompt.is_roll and state.setup.real_dice:
        return lines.REAL_DICE, lines.REAL_DICE_AGAIN
    if prompt.suggested.is_step and state.phase is Phase.MOVE_DOG:
        return (lines.FOLLOW_THE_PAW,)
    if _has_only_warnings(state, prompt):
        return lines.NO_WAY_OUT, lines.FOLLOW_THE_PAW
    mark = prompt.suggested.mark
    if mark is Mark.BACK or (mark is Mark.REFUGE and not _offers_usual_refuges(prompt)):
        return (lines.FOLLOW_THE_PAW,)
    return *lines.WHAT_TO_DO[mark], lines.FOLLOW_THE_PAW


def _has_only_warnings(state: GameState, prompt: Prompt) -> bool:
    """Returns whether a warning sign stands in the place of every paw print and fish."""
    ends = [choice for choice in prompt.choices if choice.mark in (Mark.PAW, Mark.FISH)]
    is_hopeless = prompt.suggested in ends and all(end.safety is Safety.DANGER for end in ends)
    return state.seat.danger_marks and is_hopeless


def _offers_usual_refuges(prompt: Prompt) -> bool:
    return {choice.target for choice in prompt.choices} == set(lines.SENT_TO)


def _news(event: events.Event, transition: Transition) -> list[Line]:
    mover, after, setup = transition.before.seat, transition.after, transition.after.setup
    match event:
        case events.TiedForStart():
            return [lines.TIED]
        case events.WonStart(player):
            return [_about(lines.STARTS, player, setup)]
        case events.Rolled(dice) if not mover.is_person:
            return [lines.COMPUTER_ROLLED[dice.cat].of(mover.cat)]
        case events.Ate(player):
            ate = _about(lines.ATE, player, setup)
            return [] if after.outcome else [ate, *_last_fish(after)]
        case events.BowlMoved():
            return [lines.BOWL_MOVED]
        case events.Caught((player,)):
            return [_about(lines.CAUGHT, player, setup)]
        case events.Caught():
            return [lines.CAUGHT_SEVERAL]
        case events.CatSent() if setup.together:
            return []
        case events.DogAte():
            return [lines.BELLO_TAKES_A_FISH, *_last_fish(after)]
        case events.DogNapped():
            return [lines.BELLO_NAPS]
        case events.CatSent(player) if _is_for_a_person(event, transition):
            keeps_fish = _about(lines.KEEPS_FISH, player, setup)
            return [keeps_fish if after.eaten[player] else lines.NO_HARM]
        case events.CatSent(end=end) if end in lines.SENT_TO:
            return [lines.SENT_TO[end]]
        case events.CatShutIn(player):
            return [_about(lines.CAT_SHUT_IN, player, setup)]
        case events.DogShutIn():
            return [lines.DOG_SHUT_IN]
        case events.GameEnded() if after.outcome and after.outcome.ending is Ending.BOWL_EMPTY:
            return [lines.BOWL_EMPTY]
    return []


def _last_fish(state: GameState) -> list[Line]:
    return [lines.ONE_FISH_LEFT] if state.food == 1 and not state.outcome else []


def _about(line: Line, player: int, setup: Setup) -> Line:
    """Returns the line about this player's cat, or to "you" if that person plays alone."""
    is_you = lone_person(setup) == player
    return lines.TO_YOU[line] if is_you else line.of(setup.seats[player].cat)


def _is_for_a_person(event: events.CatSent | events.DogAte, transition: Transition) -> bool:
    """Returns whether the cat that was caught is a person's."""
    caught = event.player if isinstance(event, events.CatSent) else transition.before.player
    return transition.before.setup.seats[caught].is_person
