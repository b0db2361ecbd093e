"""What the narrator says at the end: the counting, who has won, and a word for the others."""

from minz_game.play.game.alone import lone_person
from minz_game.play.game.fish_count import Count, Pile, piles_of
from minz_game.rules.setup import Cat, Seat, Setup
from minz_game.rules.state import GameState
from minz_game.words.narration.game_lines import WIN_TOGETHER, WINS
from minz_game.words.narration.line import Line, number
from minz_game.words.narration.present_lines import A_PRESENT_FOR

COUNT_FIRST = Line("Let's count {cat}'s fish.")
COUNT_NEXT = Line("And now {cat}'s fish.")
COUNT_YOURS_FIRST = Line("Let's count your fish.")
COUNT_YOURS_NEXT = Line("And now your fish.")
COUNT_THE_TEAMS = Line("Let's count all the cats' fish.")
COUNT_BELLOS = Line("And now Bello's fish.")
NO_FISH = Line("No fish this time.")

YOU_WIN = Line("You win! Hooray!")
YOU_TIE = Line("It's a tie! You are a winner too. Hooray!")
THE_TEAM_WINS = Line("The cats win together! Hooray!")
A_TIE_IS_ENOUGH = Line("As many fish as Bello, and that's enough!")
BELLO_WINS = Line("Bello has more fish this time. Now he is full, and falls asleep.")
A_CUDDLE = Line("Time for a cuddle!")

SO_CLOSE = Line("That was close! Just one fish behind.")
YOU_HAVE_FISH = Line("You have fish too. Well played!")
YOU_KEPT_GOING = Line("You didn't give up. Well done!")
CAT_WAS_CLOSE = Line("That was close, {cat}!")
CAT_HAS_FISH = Line("You have fish too, {cat}. Well played!")
CAT_KEPT_GOING = Line("You didn't give up, {cat}. Well done!")
A_GOOD_TEAM = Line("You stuck together. What a good team!")

A_PRESENT_FOR_YOU = Line("A present for you! Press it to open it.")


def called(count: Count, end: GameState) -> tuple[Line, ...]:
    """Returns what is said at this moment of the counting."""
    if count.number:
        return (number(count.number),)
    pile = piles_of(end)[count.pile]
    whose = _whose(pile, end.setup, is_first=count.pile == 0)
    return (whose,) if pile.fish else (whose, NO_FISH)


def crowning(end: GameState) -> tuple[Line, ...]:
    """Says who has won, and then something kind and true to each person who has not."""
    if end.setup.together:
        return _teams_result(end)
    alone, seats = lone_person(end.setup), end.setup.seats
    losers = [
        player for player, seat in enumerate(seats) if seat.is_person and player not in end.winners
    ]
    winner, *others = end.winners
    if alone in end.winners:
        return (YOU_TIE if others else YOU_WIN,)
    kind = [
        _kind_word(end.eaten[player], end.eaten[winner], None if player == alone else seats[player])
        for player in losers
    ]
    return (WIN_TOGETHER if others else WINS.of(seats[winner].cat), *kind)


def present_for(cat: Cat, setup: Setup) -> Line:
    return A_PRESENT_FOR.of(cat) if lone_person(setup) is None else A_PRESENT_FOR_YOU


def _whose(pile: Pile, setup: Setup, is_first: bool) -> Line:
    match pile.players:
        case ():
            return COUNT_BELLOS
        case (player,) if player == lone_person(setup):
            return COUNT_YOURS_FIRST if is_first else COUNT_YOURS_NEXT
        case (player,):
            return (COUNT_FIRST if is_first else COUNT_NEXT).of(setup.seats[player].cat)
    return COUNT_THE_TEAMS


def _teams_result(end: GameState) -> tuple[Line, ...]:
    team, bello = piles_of(end)
    is_you = team.players == (lone_person(end.setup),)
    if end.winners:
        cheer = YOU_WIN if is_you else THE_TEAM_WINS
        return (A_TIE_IS_ENOUGH, cheer) if team.fish == bello.fish else (cheer,)
    is_plain = is_you or team.fish + 1 == bello.fish
    kind = _kind_word(team.fish, bello.fish, None) if is_plain else A_GOOD_TEAM
    return BELLO_WINS, A_CUDDLE, kind


def _kind_word(fish: int, winners_fish: int, named: Seat | None) -> Line:
    """Returns a word for a loser with so many fish. It names the cat of `named`, if any."""
    if fish + 1 == winners_fish:
        to_you, to_cat = SO_CLOSE, CAT_WAS_CLOSE
    elif fish:
        to_you, to_cat = YOU_HAVE_FISH, CAT_HAS_FISH
    else:
        to_you, to_cat = YOU_KEPT_GOING, CAT_KEPT_GOING
    return to_cat.of(named.cat) if named else to_you
