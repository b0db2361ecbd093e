"""What the narrator says of a game: at a prompt, of an event, and while a piece hops."""

from minz_game.play.game.prompt import Prompt
from minz_game.rules import events
from minz_game.rules.replay import Transition
from minz_game.rules.setup import PlayedBy, Seat
from minz_game.rules.state import GameState, Phase
from minz_game.words.narration import game_lines as lines
from minz_game.words.narration.guide import Guide
from minz_game.words.narration.line import Line, number
from minz_game.words.narration.narrator import Narrator

TIMES_EXPLAINED = 2
# The game waits for no line, so one that cannot begin while it is fresh is left out.
ROLL_SECONDS = 1.1
NEWS_SECONDS = 2.0


class Commentary:
    def __init__(self, narrator: Narrator, announces: bool = True) -> None:
        """A lesson announces its own prompts."""
        self._narrator = narrator
        self._announces = announces
        self._guide = Guide(narrator)
        self._asked: tuple[GameState, Prompt] | None = None
        self._announced: GameState | None = None

    @property
    def is_on(self) -> bool:
        return self._narrator.is_on

    def follow(self, state: GameState, prompt: Prompt | None, seconds: float) -> None:
        """Each frame, with the prompt that is on the screen."""
        asked = (state, prompt) if prompt and self._narrator.is_on else None
        if asked != self._asked:
            self._asked = asked
            self._guide.drop()
            if asked:
                self._ask(*asked)
        self._guide.update(seconds)

    def advise(self, why: Line) -> None:
        """The usual help may name another mark than the hint's, so the paw takes its place."""
        self._narrator.hush()
        self._guide.ask((why,), (lines.FOLLOW_THE_PAW,))

    def wrong_click(self) -> None:
        self._guide.help()

    def moved_on(self) -> None:
        """A person has chosen, or is in a hurry."""
        self._narrator.hush()

    def start_afresh(self) -> None:
        """After undo or a pause, it says again whose turn it is."""
        self.moved_on()
        self._asked = self._announced = None

    def counts(self, step: Transition) -> bool:
        """Whether this move is counted aloud: only one that a person chose."""
        return self._narrator.is_on and self._announced == step.before

    def count(self, hop: int) -> None:
        self._narrator.say(number(hop))

    def seconds_to_tell(self, event: events.Event, step: Transition) -> float:
        return sum(map(self._narrator.seconds_of, _news(event, step)))

    def tell(self, event: events.Event, step: Transition) -> None:
        """As the event begins to be shown."""
        if isinstance(event, events.Ate):
            self._narrator.take_back(lines.ONE_FISH_LEFT)
        within = ROLL_SECONDS if isinstance(event, events.Rolled) else NEWS_SECONDS
        for line in _news(event, step):
            # Where a rival is sent matters less than the next roll, which it would crowd out.
            self._narrator.add(line, within=0 if line in lines.SENT_TO.values() else within)

    def _ask(self, state: GameState, prompt: Prompt) -> None:
        said = []
        help_ = [*_what_to_do(state, prompt)]
        # A child who walks square by square is asked again and again about one move.
        if self._announces and state != self._announced:
            is_same_mover = self._announced is not None and self._announced.player == state.player
            said = _announcement(state, is_same_mover)
            is_new = self._narrator.times_said(help_[0]) < TIMES_EXPLAINED
            if (is_new and lines.WHO_STARTS not in said) or not said:
                said.append(help_.pop(0))
        self._announced = state
        self._guide.ask(tuple(said), tuple(help_))


def _announcement(state: GameState, is_same_mover: bool) -> list[Line]:
    """Whose turn it is, and what was rolled."""
    is_news = state.phase is Phase.ROLL or not is_same_mover
    turn = [lines.YOUR_TURN.of(state.seat.cat)] if is_news else []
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
    return *lines.WHAT_TO_DO[prompt.suggested.mark], lines.FOLLOW_THE_PAW


def _news(event: events.Event, step: Transition) -> list[Line]:
    mover, after, seats = step.before.seat, step.after, step.after.setup.seats
    match event:
        case events.TiedForStart():
            return [lines.TIED]
        case events.WonStart(player):
            return [lines.STARTS.of(seats[player].cat)]
        case events.Rolled(dice) if not _is_person(mover):
            return [lines.COMPUTER_ROLLED[dice.cat].of(mover.cat)]
        case events.Ate(player):
            ate = lines.ATE.of(seats[player].cat)
            return {0: [], 1: [ate, lines.ONE_FISH_LEFT]}.get(after.food, [ate])
        case events.BowlMoved():
            return [lines.BOWL_MOVED]
        case events.Caught((player,)):
            return [lines.CAUGHT.of(seats[player].cat)]
        case events.Caught():
            return [lines.CAUGHT_SEVERAL]
        case events.CatSent(player) if _is_person(seats[player]):
            return [lines.KEEPS_FISH if after.eaten[player] else lines.NO_HARM]
        case events.CatSent(end=end):
            return [lines.SENT_TO[end]]
        case events.CatShutIn(player):
            return [lines.CAT_SHUT_IN.of(seats[player].cat)]
        case events.DogShutIn():
            return [lines.DOG_SHUT_IN]
        case events.GameEnded():
            return [lines.BOWL_EMPTY]
    return []


def _is_person(seat: Seat) -> bool:
    return seat.played_by is PlayedBy.PERSON
