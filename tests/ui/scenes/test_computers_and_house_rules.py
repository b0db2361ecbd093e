from minz_game.play.game.history import new_saved_game
from minz_game.play.game.thinker import Question
from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveCat, MoveDog, Roll, RollForStart
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup
from minz_game.rules.start import seats_for
from minz_game.rules.state import Phase
from minz_game.storage.formats.rooms import living_room
from minz_game.ui.kit.destinations import ToPlay
from tests.ui.senses.reading import SeenRoom
from tests.ui.stories import centre

# Minz has eaten on e7, Maunz is on g2 and Bello on f3. Minz is to roll.
AT_THE_BOWL = (
    *(Roll(4, 1), MoveCat("e5"), MoveDog("d5"), Roll(1, 1), MoveCat("e2"), MoveDog("d4")),
    *(Roll(2, 1), MoveCat("e7"), MoveDog("d3"), Roll(2, 2), MoveCat("g2"), MoveDog("f3")),
)


def begin(watcher, seats, *actions, **rules):
    setup = Setup(living_room(), seats, HouseRules(**rules))
    game = new_saved_game(setup, 0, (RollForStart(6), RollForStart(1), *actions))
    session = watcher.household.host.resume(game)
    watcher.app.go(ToPlay(session))
    watcher.tick()
    return session


def test_a_click_on_the_cats_own_square_stays_and_eats(watch):
    watcher = watch(speed=Speed.FAST)
    session = begin(watcher, seats_for(2), *AT_THE_BOWL, Roll(5, 1), stay_and_eat=True)
    assert "e7" in SeenRoom(watcher.screen).squares("mark-fish")
    watcher.click(centre(watcher, "e7"))
    watcher.film(3, every=0.25)
    state = session.state
    assert (state.cat, state.eaten, state.phase) == ("e7", (2, 0), Phase.MOVE_DOG)
    assert any("munch" in name or "eat" in name for name in watcher.heard)


def test_a_click_on_a_rival_within_bellos_roll_catches_it(watcher):
    moves = *AT_THE_BOWL, Roll(1, 5), MoveCat("e6")
    session = begin(watcher, seats_for(2), *moves, dog_stops_early=True)
    watcher.click(centre(watcher, "g2"))
    assert session.state.caught == (1,)


def test_where_a_level_cannot_load_the_game_says_so_once_and_plays_on(watcher):
    thinker = watcher.household.thinker
    ask = thinker.ask
    thinker.ask = lambda work: (
        Question(work, failure="no numpy") if PlayedBy.HARD in work.args else ask(work)
    )
    session = begin(watcher, (Seat(Cat.MINZ, PlayedBy.HARD), Seat(Cat.MAUNZ, PlayedBy.HARD)))
    watcher.film(0.3, every=0.1)
    assert "Medium plays in its place" in " ".join(watcher.screen.words())
    watcher.click("all right")
    watcher.film(1, every=0.1)
    assert session.game.cursor > 10 and watcher.scene_name != "message"


def test_the_cause_of_a_failure_to_think_is_logged(watcher):
    watcher.household.thinker.on_failure("no numpy")
    watcher.household.autosaver.flush()
    assert "no numpy" in watcher.household.folders.log.read_text(encoding="utf-8")
