import hashlib
import random
from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from minz_game.ai.hint import hint
from minz_game.play.game.dice import roll
from minz_game.play.game.history import History, new_saved_game
from minz_game.play.game.session import Session
from minz_game.play.game.thinker import Question, Thinker
from minz_game.rules.actions import ROLLS, Roll
from minz_game.rules.movement import farther_refuge
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup
from minz_game.rules.start import first_state, seats_for
from minz_game.rules.state import Phase
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.files.reading import read_game
from minz_game.storage.files.shelf import Shelf
from minz_game.storage.formats.rooms import living_room

quick = settings(max_examples=25, derandomize=True, deadline=None, database=None)
tables = st.lists(st.sampled_from([PlayedBy.PERSON, PlayedBy.EASY]), min_size=1, max_size=4)


class Saver:
    busy = False

    def __init__(self):
        self.saved = []

    def save(self, game):
        self.saved.append(game)


def begin(others, seed=0, saver=None, thinker=None):
    setup = Setup(living_room(), tuple(map(Seat, Cat, [PlayedBy.PERSON, *others])))
    return Session(new_saved_game(setup, seed), thinker or Thinker(), saver or Saver())


def play(session, choices, rng):
    """Makes so many choices at random, and stops where a person is to act again."""
    for left in range(choices, -1, -1):
        while session.advance():
            pass
        if left and session.prompt:
            session.choose(rng.choice(session.prompt.choices).action)


def dice_to_come(game):
    session = Session(game, Thinker(), Saver())
    play(session, 12, random.Random(0))
    return session.game.actions[: session.game.cursor]


@quick
@given(tables, st.integers(), st.integers(1, 60), st.integers(1, 8))
def test_undo_then_redo_gives_the_same_game_and_the_same_dice_to_come(others, seed, choices, undos):
    session = begin(others, seed)
    play(session, choices, random.Random(seed))
    before, state = session.game, session.state
    done = 0
    while done < undos and session.can_undo:
        session.undo()
        done += 1
    for _ in range(done):
        session.redo()
    assert (session.state, session.game.actions) == (state, before.actions)
    assert dice_to_come(session.game) == dice_to_come(before)


@quick
@given(tables, st.integers(), st.integers(1, 60), st.booleans())
def test_save_then_load_gives_the_same_game_and_the_same_dice_to_come(
    tmp_path_factory, others, seed, choices, undone
):
    session = begin(others, seed)
    play(session, choices, random.Random(seed))
    if undone:
        session.undo()
    folders = folders_in(tmp_path_factory.mktemp("home"))
    shelf = Shelf(folders)
    shelf.save(session.game)
    shelf.close()
    loaded = read_game(folders.autosave)
    assert History(loaded).state == session.state
    assert loaded.actions == session.game.actions
    assert dice_to_come(loaded) == dice_to_come(session.game)


@quick
@given(tables, st.integers())
def test_undo_never_buys_a_new_roll(others, seed):
    def rolls():
        return [action for action in session.game.actions if isinstance(action, Roll)]

    session = begin(others, seed)
    play(session, 30, random.Random(1))
    first = rolls()
    while session.can_undo:
        session.undo()
    assert session.state == first_state(session.game.setup)
    play(session, 30, random.Random(2))
    shared = min(len(first), len(rolls()))
    assert rolls()[:shared] == first[:shared]


def test_undo_goes_past_the_computers_turns_to_the_persons_last_choice():
    session = begin([PlayedBy.EASY, PlayedBy.EASY])
    play(session, 10, random.Random(0))
    while session.state.phase is not Phase.MOVE_DOG:
        play(session, 1, random.Random(0))
    at_the_dog = session.state
    session.choose(
        next(c.action for c in session.prompt.choices if c.target not in at_the_dog.cats)
    )
    play(session, 0, None)
    assert session.game.cursor > at_the_dog.actions_taken + 2
    assert session.undo_takes_from is None
    session.undo()
    assert session.state == at_the_dog


def test_the_next_action_waits_until_the_last_save_has_landed():
    saver = Saver()
    session = begin([PlayedBy.EASY], saver=saver)
    session.choose(session.prompt.suggested.action)
    assert session.advance()
    saver.busy = True
    assert session.advance() is None
    saver.busy = False
    assert session.advance()
    assert [game.cursor for game in saver.saved] == [1, 2]


def test_an_answer_that_comes_after_undo_is_dropped():
    asked = []

    class Slow(Thinker):
        def ask(self, work):
            asked.append(Question(work))
            return asked[-1]

    session = begin([PlayedBy.EASY], thinker=Slow())
    while not asked:
        play(session, 1, random.Random(0))
    session.undo()
    state = session.state
    asked[0].answer = asked[0].work()
    assert asked[0].stale
    assert session.advance() is None
    assert session.state == state


def test_the_trails_are_the_routes_of_the_last_whole_turn():
    session = begin([PlayedBy.PERSON])
    while not (session.state.phase is Phase.MOVE_CAT and len(session.trails) == 2):
        play(session, 1, random.Random(0))
    dog, cat = session.trails
    assert (dog.player, dog.route[-1]) == (None, session.state.dog)
    assert cat.route[-1] == session.state.cats[cat.player]


def test_the_helper_sends_a_cat_to_the_seat_farther_from_the_bowl():
    state = first_state(Setup(living_room(), seats_for(2)))
    assert farther_refuge(state._replace(bowl="h8")) == "sofa"
    assert farther_refuge(state._replace(bowl="d2")) == "armchair"


def test_the_dice_are_fair():
    state = first_state(Setup(living_room(), seats_for(2)))._replace(phase=Phase.ROLL)
    counts = Counter(roll(state, 7, number) for number in range(36_000))
    assert set(counts) == set(ROLLS)
    # Chi-squared with 35 degrees of freedom passes 66.6 once in a thousand.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 66.6


def test_undo_stops_where_a_game_was_branched():
    session = begin([PlayedBy.PERSON])
    play(session, 20, random.Random(0))
    game = replace(session.game, inherited=session.game.cursor)
    assert not Session(game, Thinker(), Saver()).can_undo


def test_undo_after_a_hand_over_loses_no_move():
    session = begin([PlayedBy.EASY, PlayedBy.PERSON])
    play(session, 40, random.Random(0))
    session.hand_over(0, PlayedBy.MEDIUM)
    played = session.game.actions
    while session.can_undo:
        session.undo()
    play(session, 0, None)
    assert session.game.actions == played
    session.hand_over(2, PlayedBy.EASY)
    assert not session.can_undo


def test_between_two_people_undo_asks_during_a_computers_turn_too():
    session = begin([PlayedBy.EASY, PlayedBy.PERSON])
    play(session, 10, random.Random(0))
    while (session.state.player, session.state.phase) != (0, Phase.MOVE_DOG):
        play(session, 1, random.Random(0))
    while session.state.player == 0:
        session.choose(session.prompt.suggested.action)
        session.advance()
    assert session.undo_takes_from == 0


def test_choosing_the_same_player_again_keeps_redo():
    session = begin([PlayedBy.EASY])
    play(session, 10, random.Random(0))
    session.undo()
    session.hand_over(0, PlayedBy.PERSON)
    assert session.can_redo


def test_undo_ends_where_a_person_was_first_asked():
    session = begin([PlayedBy.PERSON])
    session.hand_over(0, PlayedBy.EASY)
    play(session, 6, random.Random(0))
    for _ in range(6):
        if session.can_undo:
            session.undo()
    assert (session.game.cursor, session.can_undo) == (1, False)


def test_a_game_that_is_over_cannot_be_finished_early():
    session = begin([PlayedBy.EASY])
    play(session, 2000, random.Random(0))
    session.finish_early()
    assert session.state.food == 0
    assert not session.game.finished_early


def test_a_hand_over_keeps_what_was_undone_until_another_move_is_made():
    session = begin([PlayedBy.EASY])
    play(session, 30, random.Random(0))
    played = session.game.actions
    for _ in range(8):
        session.undo()
    for played_by in (PlayedBy.MEDIUM, PlayedBy.PERSON, PlayedBy.MEDIUM):
        session.hand_over(0, played_by)
        assert session.game.actions == played
    while session.can_redo:
        session.advance()
    assert session.game.actions != played


def test_a_person_who_let_the_computer_finish_plays_the_next_game_again():
    session = begin([PlayedBy.EASY])
    session.hand_over(1, PlayedBy.MEDIUM)
    assert session.setup_for_another_game.seats[1].played_by is PlayedBy.MEDIUM
    session.hand_over(0, PlayedBy.EASY)
    assert session.setup_for_another_game.seats[0].played_by is PlayedBy.PERSON


def test_the_dice_of_a_seed_are_the_same_in_every_release():
    state = begin([PlayedBy.PERSON]).state._replace(phase=Phase.ROLL)
    for number in range(20):
        hashed = hashlib.blake2b(f"dice 2025 {number}".encode(), digest_size=8).digest()
        assert roll(state, 2025, number) == ROLLS[int.from_bytes(hashed) % 36]


class Failing(Thinker):
    """Cannot think at these levels, nor give a hint."""

    def __init__(self, *levels):
        self.levels = levels

    def ask(self, work):
        if work.func is hint or set(self.levels).intersection(work.args[1:2]):
            return Question(work, failure="No module named 'numpy'")
        return super().ask(work)


def played_out(session):
    while not session.state.winners:
        session.advance()
        if session.prompt:
            session.choose(session.prompt.suggested.action)
    return session.game.actions


def test_where_hard_cannot_load_medium_plays_on_and_the_cause_is_kept():
    session = begin([PlayedBy.HARD], thinker=Failing(PlayedBy.HARD))
    assert played_out(session) == played_out(begin([PlayedBy.MEDIUM]))
    assert "numpy" in session.failure
    assert session.game.setup.seats[1].played_by is PlayedBy.HARD


def test_with_no_thinker_at_all_the_game_ends_and_no_hint_is_awaited():
    session = begin([PlayedBy.HARD], thinker=Failing(*PlayedBy))
    while not session.prompt or session.prompt.is_roll:
        session.advance()
        if session.prompt and session.prompt.is_roll:
            session.choose(session.prompt.suggested.action)
    session.ask_for_hint()
    assert not session.awaits_hint
    played_out(session)
    assert session.state.food == 0
