"""Counts on the board as a person with the rule book would, with none of the game's own code."""

from minz_game.rules.squares import cell_of, letters, square_at

DOG_LETTERS = ".Brsa"
CAT_LETTERS = DOG_LETTERS + "c"


class Counter:
    """What can be counted where the pieces of this state stand."""

    def __init__(self, state):
        self.state = state
        self.letters = {square_at(cell): letter for cell, letter in letters(state.board.rows)}
        self.exits = {letter: square for square, letter in self.letters.items() if letter in "sa"}

    def next_to(self, place, is_cat):
        if place in ("sofa", "armchair"):
            return [self.exits[place[0]]]
        x, y = cell_of(place)
        cells = (
            cell for cell in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if min(cell) >= 0
        )
        allowed = CAT_LETTERS if is_cat else DOG_LETTERS
        near = [each for each in map(square_at, cells) if self.letters.get(each, "#") in allowed]
        return near + ["armchair"] * (is_cat and place == self.exits["a"])

    def ends(self, way, steps, blocked, is_cat):
        if not steps:
            return {way[-1]}
        onward = (each for each in self.next_to(way[-1], is_cat) if each not in (*way, *blocked))
        return {
            end for each in onward for end in self.ends((*way, each), steps - 1, blocked, is_cat)
        }

    def dog_rolls(self, player):
        state = self.state
        exact = [
            state.cats[player] in self.ends((state.dog,), steps, [state.bowl], False)
            for steps in range(1, 7)
        ]
        return _faces(exact, state.setup.house_rules.dog_stops_early)

    def feeding_rolls(self, player):
        state, beside = self.state, set(self.next_to(self.state.bowl, True))
        if state.setup.house_rules.stay_and_eat and state.cats[player] in beside:
            return 5
        exact = [
            bool(beside & self.ends((state.cats[player],), steps, [state.bowl, state.dog], True))
            for steps in range(1, 6)
        ]
        return _faces(exact, state.setup.seats[player].stops_early)

    def shut_in_rolls(self, player):
        state, beside = self.state, set(self.next_to(self.state.bowl, True))
        if state.setup.house_rules.stay_and_eat and state.cats[player] in beside:
            return 0
        start, blocked = (state.cats[player],), [state.bowl, state.dog]
        ends = [self.ends(start, steps, blocked, True) for steps in range(1, 6)]
        early = beside if state.setup.seats[player].stops_early else set()
        return sum(not (ends[face] or early & set().union(*ends[:face])) for face in range(5))

    def steps(self, player):
        reached, steps = {self.state.cats[player]}, 0
        while self.state.bowl not in reached:
            reached |= {each for place in reached for each in self.next_to(place, True)}
            steps += 1
        return steps

    def is_up(self, player):
        place = self.state.cats[player]
        return place == "armchair" or self.letters.get(place) == "c"


def _faces(exact, may_stop_early):
    return sum(any(exact[: face + 1]) if may_stop_early else hit for face, hit in enumerate(exact))
