"""The hint at the table: what is seen and heard, and that it can be followed."""

import pygame
import pytest

from minz_game.ai.hint import Hint
from minz_game.ai.reasons import Reason, Why
from minz_game.presentation.languages import Language
from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveBowl, MoveCat, MoveDog, Roll
from minz_game.ui.paint.painter import Painter
from minz_game.ui.table.advice import paint_note, reason_text
from minz_game.ui.table.layout import table_layout
from minz_game.words.catalogue import words_in
from minz_game.words.narration.game_lines import FOLLOW_THE_PAW
from minz_game.words.reasons import SIGNS, Against, line_of
from tests.ui import stories
from tests.ui.senses.reading import COLOURS, SeenRoom, bright
from tests.ui.stories import Prompter, play
from tests.ui.table import team

SAFER = Reason(Why.SAFER, 0, 1, (1, 3))


@pytest.fixture
def asked(watch):
    """Ada can eat on e7, but the hint is f6."""

    def ask(setup=None, by_keys=False, **settings):
        watcher = watch(thinker=(thinker := Prompter()), **settings)
        play(watcher, stories.ADA_TO_WALK, setup)
        if by_keys:
            watcher.tab_to("hint")
            watcher.press(pygame.K_RETURN)
        else:
            watcher.click("hint")
        watcher.give = lambda reason: thinker.answer(watcher, Hint(MoveCat("f6"), reason))
        watcher.question = thinker.asked[-1]
        return watcher

    return ask


def maunz(watcher):
    return SeenRoom(watcher.screen).pieces["maunz"]


def test_while_the_computer_thinks_the_button_shows_it_and_enter_plays_nothing(asked):
    watcher = asked()
    assert watcher.on("hint").names() == ["icon-computer-3"]
    watcher.press(pygame.K_RETURN)
    assert maunz(watcher) == "e6"


@pytest.mark.parametrize("by_keys", [False, True])
def test_enter_plays_the_hinted_move_and_the_hint_is_then_gone(asked, by_keys):
    watcher = asked(by_keys=by_keys)
    watcher.give(SAFER)
    watcher.press(pygame.K_RETURN)
    assert maunz(watcher) == "f6"
    assert not watcher.screen.sprites("icon-safety", "pointer")


def test_a_hint_frames_its_move_and_the_paw_points_there_at_once(asked):
    watcher = asked()
    watcher.give(SAFER)
    room = SeenRoom(watcher.screen)
    assert (room.frames(COLOURS["maunz"]), room.steps) == (["f6"], [(1, "f6")])
    assert room.squares("pointer") == ["f6"]


@pytest.mark.parametrize(
    ("reason", "picture", "sentence"),
    [
        (
            SAFER,
            "icon-safety",
            "Bello will have 1 chance in 6 of catching Ada.?Elsewhere it is 1 to 3.",
        ),
        (Reason(Why.HINDERS, 2, 0, (2, 2)), "icon-block", "Zoe won't be able to eat next turn."),
        (Reason(Why.SAFER, 0, 0, (1, 2)), "icon-safety", "Bello won't be able to catch Ada."),
        (Reason(Why.FEEDS, 0, 3, (2, 2)), "icon-nearer", "Ada*3 chances*Elsewhere it is 2."),
        (Reason(Why.NEARER, 0, 4, (6, 8)), "icon-nearer", "Ada will be 4 steps from*6 to 8."),
        (Reason(Why.CATCHES, 1), "dog-barking", "Bello catches Coco."),
        (Reason(Why.ALL_EQUAL, 0, 3), "icon-equal", "All the moves are about equal here."),
        (None, "icon-hint", "*no simple reason."),
    ],
)
def test_the_reason_is_a_sentence_and_a_picture(asked, reason, picture, sentence):
    watcher = asked()
    watcher.give(reason)
    assert watcher.screen.texts(sentence)
    assert "f6" in SeenRoom(watcher.screen).beside(picture)
    assert watcher.on("hint").names() == [picture]


@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (1920, 1080)])
def test_the_sentence_covers_neither_the_room_nor_the_dice(asked, size):
    watcher = asked(size=size)
    watcher.give(SAFER)
    screen = watcher.screen
    note = screen.card_under(screen.text("Bello will*")).rect
    assert not [each for each in screen.sprites("*floor-*", "die-*") if each.rect.colliderect(note)]


@pytest.mark.parametrize("language", Language)
def test_every_sentence_fits_the_smallest_note_with_a_long_name(watcher, language):
    setup = stories.trio(stories.with_seat(0, name="Wilhelmine-Marie"))
    layout = table_layout((0, 0, 960, 720), 3, setup.board.rows)
    painter = Painter(watcher.app.supplies, 800 / 960)
    for why in Why:
        instead = (10, 12) if why in (Why.NEARER, Why.FARTHER) else (2, 5)
        is_counted = Why.SAFER.value <= why.value <= Why.FARTHER.value
        reason = Reason(why, 0, instead[0], instead if is_counted else None)
        text = reason_text(painter, reason, setup, Against.OTHER_MOVES, words_in(language))
        paint_note(painter, layout, SIGNS[why][0], text)
    assert not painter.supplies.overflowed


def test_a_small_child_hears_why_once_and_is_led_to_the_move(asked):
    watcher = asked(stories.trio(stories.with_seat(0, small_child=True)))
    watcher.said.clear()
    watcher.give(SAFER)
    watcher.listen()
    watcher.tick(7)
    assert watcher.listen() == [line_of(SAFER), FOLLOW_THE_PAW]
    watcher.click(watcher.screen.sprite("pointer").at)
    assert maunz(watcher) == "f6"


def test_a_second_press_puts_the_hint_away(asked):
    watcher = asked()
    watcher.give(SAFER)
    watcher.click("hint")
    assert not watcher.screen.texts("Bello will*")
    watcher.press(pygame.K_RETURN)
    assert maunz(watcher) == "e7"


def test_a_computer_that_cannot_think_says_so(asked):
    watcher = asked()
    watcher.question.failure = "ImportError"
    watcher.tick()
    assert watcher.screen.texts("The computer cannot give a hint here.")


def test_a_hint_for_bello_draws_his_route_and_enter_takes_it_instead_of_the_catch(watch):
    watcher = watch(thinker=(thinker := Prompter()))
    play(watcher, stories.ADA_HAS_EATEN)
    watcher.click("hint")
    thinker.answer(watcher, Hint(MoveDog("f4"), SAFER))
    assert SeenRoom(watcher.screen).ribbon("dog") == ["d4", "e4", "f4"]
    watcher.press(pygame.K_RETURN)
    assert SeenRoom(watcher.screen).pieces["dog"] == "f4"


def test_a_hint_in_mid_count_puts_the_cat_back_and_goes_once_she_walks_another_way(watch):
    watcher = watch(thinker=(thinker := Prompter()))
    child = stories.trio(stories.with_seat(0, small_child=True))
    play(watcher, (*stories.OPENING, Roll(3, 1)), child)
    watcher.click("e5")
    watcher.click("hint")
    thinker.answer(watcher, Hint(MoveCat("h6"), SAFER))
    assert maunz(watcher) == "e6"
    assert watcher.screen.texts("Bello will*")
    watcher.click("e5")
    assert not watcher.screen.texts("Bello will*")
    assert watcher.on("hint").names() == ["icon-hint"]


def test_a_hint_before_the_roll_points_at_the_dice(watcher):
    play(watcher, stories.OPENING)
    watcher.click("hint")
    assert watcher.on("dice").sprites("pointer")


def test_a_person_who_plays_alone_reads_of_your_cat(watch):
    watcher = watch(thinker=(thinker := Prompter()))
    team.play(watcher, (Roll(3, 1),), seats=(team.BIG_ZOE,))
    watcher.click("hint")
    thinker.answer(watcher, Hint(MoveCat("e4"), Reason(Why.NEARER, 0, 4, (6, 6))))
    assert watcher.screen.texts("Your cat will be 4 steps from the bowl.?Elsewhere it is 6.")


def test_the_bulb_shows_the_hint_that_the_paw_had_fetched_for_itself(watch):
    watcher = watch(thinker=(thinker := Prompter()), narration=Narration.ALWAYS)
    play(watcher, stories.COCO_HAS_THE_CIRCLE)
    watcher.tick(4.2)
    thinker.answer(watcher, Hint(MoveBowl("h4"), SAFER))
    assert not watcher.screen.texts("Bello will*")
    assert line_of(SAFER) not in watcher.listen()
    watcher.click("hint")
    assert watcher.screen.texts("Bello will*")
    assert line_of(SAFER) in watcher.listen()


def test_the_paws_own_hint_holds_up_no_enter_and_fails_in_silence(watch):
    watcher = watch(thinker=(thinker := Prompter()))
    play(watcher, stories.COCO_HAS_THE_CIRCLE)
    watcher.tick(4.2)
    thinker.asked[-1].failure = "ImportError"
    watcher.tick()
    assert not watcher.screen.texts("*cannot give a hint*")
    for is_shown in (True, False):
        watcher.click("hint")
        watcher.tick(5 if is_shown else 0.1)
        assert bool(watcher.screen.texts("*cannot give a hint*")) == is_shown
    play(watcher, stories.COCO_HAS_THE_CIRCLE)
    watcher.tick(4.2)
    watcher.press(pygame.K_RETURN)
    assert SeenRoom(watcher.screen).pieces["bowl"] != "e8"


def test_a_hint_that_is_put_away_falls_silent_and_is_told_again_when_asked_again(watch):
    watcher = watch(thinker=(thinker := Prompter()), narration=Narration.ALWAYS)
    play(watcher, stories.ADA_TO_WALK)
    for times in (1, 2):
        watcher.click("hint")
        thinker.answer(watcher, Hint(MoveCat("f6"), SAFER))
        watcher.tick()
        assert watcher.said.count(line_of(SAFER)) == times
        watcher.click("hint")
        assert not watcher.context.narrator.is_speaking


def test_the_bulb_is_dim_while_a_move_is_shown(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, stories.ADA_TO_WALK)
    watcher.click("e7")
    assert not bright(watcher, "hint")
    watcher.tick(2)
    assert bright(watcher, "hint")


def test_the_paw_thinks_only_when_it_must_and_never_puts_an_asked_hint_away(watch):
    watcher = watch(thinker=(thinker := Prompter()))
    child = stories.trio(stories.with_seat(1, small_child=True))
    for actions, setup, seconds in (
        (stories.ADA_TO_WALK, None, 5),
        (stories.COCO_HAS_THE_CIRCLE, child, 5),
        (stories.COCO_HAS_THE_CIRCLE, None, 1),
    ):
        play(watcher, actions, setup)
        watcher.tick(seconds)
        assert thinker.asked == []
    watcher.click("hint")
    watcher.tick(5)
    thinker.answer(watcher, Hint(MoveBowl("h4"), SAFER))
    watcher.tick()
    assert watcher.screen.texts("Bello will*")


def test_enter_takes_the_hint_although_the_focus_was_moved_during_the_wait(asked):
    watcher = asked()
    watcher.press(pygame.K_TAB)
    watcher.give(SAFER)
    watcher.press(pygame.K_RETURN)
    assert maunz(watcher) == "f6"
