"""What the narrator says while fish are counted, presents are unwrapped and cats are dressed."""

from minz_game.play.game.fish_count import Count
from minz_game.rules.state import GameState
from minz_game.words.narration.game_lines import WIN_TOGETHER, WINS
from minz_game.words.narration.line import Line, number

COUNT_FIRST = Line("Let's count {cat}'s fish.")
COUNT_NEXT = Line("And now {cat}'s fish.")
NO_FISH = Line("No fish this time.")

A_PRESENT_FOR = Line("A present for {cat}! Press it to open it.")
PRESS_THE_PARCEL = Line("Press the parcel, and see what is inside.")
LOOKS_LOVELY = Line("How lovely you look!")
ALL_FOUND = Line("You have found all the presents!")
PLAY_AGAIN = Line("Shall we play again? Press the big yellow button.")

WHAT_TO_WEAR = Line("What shall your cat wear? Press a present.")
HOW_TO_EARN = Line("Play a game to the last fish, and you get a present.")


def called(count: Count, end: GameState) -> tuple[Line, ...]:
    """What is said at this moment of the counting."""
    if count.number:
        return (number(count.number),)
    whose = (COUNT_NEXT if count.player else COUNT_FIRST).of(end.setup.seats[count.player].cat)
    return (whose,) if end.eaten[count.player] else (whose, NO_FISH)


def crowning(end: GameState) -> Line:
    winner, *others = end.winners
    return WIN_TOGETHER if others else WINS.of(end.setup.seats[winner].cat)
