"""The roll for who starts: one click, and every die to be seen."""

from itertools import groupby

from minz_game.play.game.dice import roll
from minz_game.play.game.history import History
from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import RollForStart
from minz_game.rules.setup import PlayedBy
from minz_game.rules.start import first_state
from minz_game.rules.state import Phase
from minz_game.ui.paint.palette import GOLD
from minz_game.ui.table.who_starts import panel_box
from minz_game.words.narration.game_lines import STARTS, TIED
from tests.ui import stories
from tests.ui.senses.reading import dice
from tests.ui.stories import play, trio


def start_rolls(seed):
    history = History(stories.saved((), seed=seed))
    while history.state.phase is Phase.ROLL_FOR_START:
        history.take(history.next_roll())
    return history.game.actions


def panel(watcher, screen):
    """Its dice from left to right, the cats on gold, and whether it shows a tie."""
    state = first_state(watcher.scene.session.game.setup)._replace(actions_taken=1)
    sight = screen.within(
        panel_box(watcher.scene.table.layout().room, state).inflate(0, 70).move(0, -30)
    )
    golden = [sight.above(card).within(card).sprite("cat-*") for card in sight.cards(GOLD)]
    cats = [cat.name.split("-")[1] for cat in golden]
    return [face for _, face in dice(sight)], cats, bool(sight.sprites("icon-equal"))


def test_one_click_rolls_for_everyone_with_the_seeds_own_dice(puppet):
    for seed in range(8):
        session = play(puppet, (), seed=seed)
        puppet.click("dice")
        puppet.wait_for_prompt()
        assert session.state.phase is Phase.ROLL
        first = first_state(session.game.setup)
        count = len(start_rolls(seed))
        assert session.game.actions == tuple(roll(first, seed, number) for number in range(count))


def test_it_is_still_one_click_when_a_computer_has_the_first_seat(puppet):
    session = play(puppet, (), trio(stories.with_seat(0, played_by=PlayedBy.EASY)))
    puppet.wait_for_prompt()
    assert (session.state.player, session.state.phase) == (1, Phase.ROLL_FOR_START)
    puppet.click("dice")
    puppet.wait_for_prompt()
    assert session.state.phase is not Phase.ROLL_FOR_START


def test_a_tie_is_shown_and_told_and_then_the_winner(watch):
    watcher = watch(speed=Speed.NORMAL, narration=Narration.ALWAYS)
    seed = next(seed for seed in range(99) if len(start_rolls(seed)) == 5)
    faces = [action.dog for action in start_rolls(seed)]
    session = play(watcher, (), seed=seed)
    watcher.click("dice")
    shown = [panel(watcher, frame) for frame in watcher.film(10, 0.7)]
    tie, win = (seen for seen, _ in groupby(shown) if seen[1])
    highest = [face == max(faces[:3]) for face in faces[:3]]
    assert tie == (
        faces[:3],
        [seat.cat for seat, is_in in zip(stories.SEATS, highest, strict=True) if is_in],
        True,
    )
    assert win == (faces[3:], [session.state.seat.cat], False)
    assert watcher.said.index(TIED) < watcher.said.index(STARTS.of(session.state.seat.cat))


def test_real_dice_are_entered_one_at_a_time_and_stay_in_view(watcher):
    session = play(watcher, (), trio(real_dice=True))
    for count, face in enumerate((5, 2), 1):
        watcher.click(f"dog {face}")
        watcher.wait(1)
        assert session.game.cursor == count
    assert panel(watcher, watcher.screen) == ([5, 2], [], False)
    watcher.click("dog 5")
    watcher.click("dog 3")
    assert panel(watcher, watcher.screen) == ([3], [], True)
    assert session.game.actions == tuple(map(RollForStart, (5, 2, 5, 3)))


def test_after_a_tie_the_cat_that_is_out_has_faded_and_the_next_die_is_not_its_own(watcher):
    play(watcher, tuple(map(RollForStart, (2, 5, 5, 3))), trio(real_dice=True))
    screen = watcher.screen
    sight = screen.within(panel_box(watcher.scene.table.layout().room, watcher.scene.session.state))
    cats = sight.sprites("cat-*")[-3:]
    assert [cat.name for cat in cats if cat.alpha < 1] == ["cat-maunz"]
    assert abs(sight.sprite("die-dog").at.x - cats[1].at.x) < 10


def test_with_real_dice_the_panel_shows_whose_die_is_asked_for_and_a_digit_enters_it(watcher):
    play(watcher, (), trio(real_dice=True))
    for cat, digit in (("maunz", "6"), ("coco", "2")):
        assert watcher.screen.names("face-*") == [f"face-{cat}"]
        watcher.press(ord(digit))
    assert panel(watcher, watcher.screen) == ([6, 2], [], False)


def test_the_panel_comes_with_the_first_die_and_is_gone_once_the_game_is_under_way(watcher):
    for actions, times in (((), 2), (stories.START[:1], 3), (stories.START, 2)):
        play(watcher, actions, trio(real_dice=True))
        assert len(watcher.screen.sprites("cat-hugo*")) == times


def test_the_first_die_already_tumbles_on_the_panel(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, ())
    watcher.click("dice")
    assert len(panel(watcher, watcher.screen)[0]) == 1
