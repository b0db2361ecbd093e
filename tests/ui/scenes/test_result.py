"""Who has won, and by how much."""

from dataclasses import replace

import pygame
import pytest

from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.rules.setup import Cat, PlayedBy, Temper
from minz_game.ui.paint.palette import GOLD
from minz_game.words.narration import result_lines as lines
from minz_game.words.narration.game_lines import WINS
from minz_game.words.narration.line import number
from minz_game.words.narration.present_lines import PLAY_AGAIN, PRESS_THE_PARCEL
from minz_game.words.narration.result_lines import COUNT_FIRST, COUNT_NEXT
from tests.ui import stories
from tests.ui.senses.reading import card_of, number_in
from tests.ui.senses.sight import left_to_right
from tests.ui.stories import play, trio, with_seat
from tests.ui.team_stories import PAIR, finish, team
from tools.families import add_person

PARTY_SECONDS = 30


def result_of(watcher, actions, setup=None, finished_early=True):
    play(watcher, actions, setup, finished_early=finished_early)
    watcher.tick(PARTY_SECONDS)
    assert watcher.scene_name == "result"
    return watcher.screen


def cat_at(screen, thing):
    return min(screen.sprites("cat-*"), key=lambda cat: abs(cat.at.x - thing.at.x)).name.split("-")[
        1
    ]


@pytest.mark.parametrize(
    ("game", "cheer", "crowned"),
    [
        ((stories.ADA_HAS_EATEN,), "Coco wins!", ["coco"]),
        ((stories.OPENING, trio(with_seat(1, head_start=0))), "Zoe wins with Hugo!", ["hugo"]),
        (
            (stories.OPENING, trio(with_seat(0, head_start=3))),
            "Ada and Coco win together!",
            ["maunz", "coco"],
        ),
        ((stories.MINZ_HAS_WON, stories.DUEL, False), "Minz wins!", ["minz"]),
    ],
)
def test_those_who_ate_most_are_named_crowned_and_golden(watcher, game, cheer, crowned):
    screen = result_of(watcher, *game)
    assert screen.words("* win*") == [cheer]
    assert [cat_at(screen, crown) for crown in screen.sprites("crown")] == crowned
    assert screen.names("mark-turn-*") == [f"mark-turn-{cat}" for cat in crowned]
    cards = [screen.card_under(figure) for figure in screen.texts("[0-9]")]
    assert [cat_at(screen, card) for card in cards if card.fill == GOLD] == crowned


def test_each_cat_sits_over_its_own_name_and_its_own_fish(watcher):
    screen = result_of(watcher, stories.ADA_HAS_EATEN)
    for name, cat, eaten in (("Ada", "maunz", 1), ("Coco", "coco", 3), ("Zoe", "hugo", 2)):
        card = card_of(screen, name)
        assert cat_at(screen, card.text(name)) == cat
        assert card.texts(cat.capitalize())
        assert number_in(card) == len(card.sprites("fish")) == eaten
    cushions = [each.name for each in left_to_right(screen.sprites("cushion-*"))]
    assert cushions == ["cushion-maunz", "cushion-coco", "cushion-hugo"]


@pytest.mark.parametrize(("is_calm", "hopping"), [(False, ["coco"]), (True, [])])
def test_the_winner_hops_under_confetti_unless_there_is_to_be_less_motion(watch, is_calm, hopping):
    watcher = watch(reduced_motion=is_calm)
    play(watcher, stories.ADA_HAS_EATEN, finished_early=True)
    frames = watcher.film(2, 0.5)
    cats = "maunz", "coco", "hugo"
    heights = {cat: {frame.sprite(f"cat-{cat}*").at.y for frame in frames} for cat in cats}
    assert [cat for cat in cats if len(heights[cat]) > 1] == hopping
    assert bool(frames[-1].sprites("confetti-*")) != is_calm


def test_each_button_does_what_its_picture_says(watcher):
    for picture, scene in (("undo", "play"), ("menu", "home"), ("review", "review")):
        watcher.click(result_of(watcher, stories.START).sprite(f"icon-{picture}").at)
        assert watcher.scene_name == scene
    watcher.click(result_of(watcher, stories.ADA_HAS_EATEN).sprite("icon-again").at)
    assert [number_in(card_of(watcher.screen, name)) for name in ("Ada", "Coco")] == [0, 3]


def test_each_cats_fish_are_counted_aloud_one_by_one_before_anybody_is_crowned(watch):
    watcher = watch(speed=Speed.NORMAL, narration=Narration.ALWAYS)
    play(watcher, stories.ADA_HAS_EATEN, finished_early=True)
    while watcher.scene_name != "result":
        watcher.tick()
    watcher.said.clear()
    told = []
    while not (screen := watcher.screen).sprites("crown", "confetti-*"):
        assert "fanfare" not in watcher.heard and not screen.words("* win*")
        if len(watcher.said) > len(told):
            plate = screen.within(screen.card_under(face := screen.sprite("face-*")))
            told.append((watcher.said[-1], face.name, len(plate.sprites("fish"))))
        watcher.tick(0.2)
    assert told == [
        (number(fish) if fish else naming.of(cat), f"face-{cat}", fish)
        for naming, cat, eaten in (
            (COUNT_FIRST, Cat.MAUNZ, 1),
            (COUNT_NEXT, Cat.COCO, 3),
            (COUNT_NEXT, Cat.HUGO, 2),
        )
        for fish in range(eaten + 1)
    ]
    watcher.listen()
    assert watcher.said[len(told) :] == [
        WINS.of(Cat.COCO),
        lines.CAT_HAS_FISH.of(Cat.MAUNZ),
        lines.CAT_WAS_CLOSE.of(Cat.HUGO),
        PLAY_AGAIN,
    ]


def test_the_counting_can_be_skipped_and_the_paw_does_not_ask_for_that(watch):
    watcher = watch(speed=Speed.SLOW)
    play(watcher, stories.ADA_HAS_EATEN, finished_early=True)
    watcher.wait(5)
    assert watcher.screen.names("crown", "pointer") == []
    watcher.click(watcher.screen.sprite("icon-skip").at)
    assert watcher.screen.words("* win*") == ["Coco wins!"]


def test_while_one_cat_is_counted_it_is_lit_and_no_later_card_gives_its_fish_away(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, stories.ADA_TO_WALK, finished_early=True)
    assert watcher.scene_name == "result"
    watcher.tick()
    screen = watcher.screen
    assert screen.text_in(screen.card_under(screen.sprite("face-maunz"))) == ["0"]
    for _ in range(3):
        watcher.tick(2)
    screen = watcher.screen
    assert screen.names("face-*", "mark-turn-*") == ["face-coco", "mark-turn-coco"]
    figures = [card_of(screen, name).words("[0-9]") for name in ("Ada", "Coco", "Zoe")]
    assert figures == [["0"], ["2"], []]


def test_a_click_or_a_key_that_was_meant_for_the_last_move_starts_no_new_game(watcher):
    play(watcher, stories.ADA_HAS_EATEN, finished_early=True)
    watcher.click("again")
    watcher.press(pygame.K_RETURN)
    assert watcher.screen.texts("Coco wins!")


@pytest.mark.parametrize("small_child", [False, True])
def test_the_winner_is_named_aloud_if_a_small_child_has_played(watcher, small_child):
    setup = trio(with_seat(2, small_child=small_child))
    play(watcher, stories.ADA_HAS_EATEN, setup, finished_early=True)
    assert (WINS.of(Cat.COCO) in watcher.listen()) is small_child
    assert watcher.heard == ["fanfare"]


def test_the_teams_fish_are_counted_as_one_pile_and_then_bellos(watch):
    watcher = watch(speed=Speed.FAST, narration=Narration.ALWAYS)
    end = finish(watcher, team(temper=Temper.SLEEPY), careful=True)
    watcher.said.clear()
    while not watcher.scene.lines:
        watcher.tick(0.5)
    assert min(end.eaten) > 0
    counted = [
        *(lines.COUNT_THE_TEAMS, *map(number, range(1, sum(end.eaten) + 1))),
        *(
            lines.COUNT_BELLOS,
            *(map(number, range(1, end.dog_eaten + 1)) if end.dog_eaten else [lines.NO_FISH]),
        ),
    ]
    assert watcher.listen()[: len(counted) + 1] == [*counted, lines.THE_TEAM_WINS]
    screen = watcher.screen
    assert screen.words("* win*") == ["The cats win together!"]
    assert [cat_at(screen, crown) for crown in screen.sprites("crown")] == ["luna", "coco"]
    assert number_in(card_of(screen, "Ada")) == sum(end.eaten)
    assert number_in(card_of(screen, "Bello")) == end.dog_eaten


def test_when_bello_wins_he_sleeps_the_cats_curl_up_by_him_and_again_is_gold(watch):
    watcher = watch(narration=Narration.ALWAYS)
    end = finish(watcher, team(), careful=False)
    assert watcher.listen()[-4:-1] == [lines.BELLO_WINS, lines.A_CUDDLE, lines.A_GOOD_TEAM]
    screen = watcher.screen
    assert screen.words("* win*") == ["Bello wins!"]
    assert screen.names("cat-*", "crown", "confetti-*") == ["cat-luna-curled", "cat-coco-curled"]
    assert all(
        cat.rect.colliderect(screen.sprite("dog-asleep").rect) for cat in screen.sprites("cat-*")
    )
    assert number_in(card_of(screen, "Bello")) == end.dog_eaten > sum(end.eaten)
    assert len(screen.sprites("parcel")) == len(PAIR)
    assert screen.card_under(screen.sprite("icon-again")).fill == GOLD
    assert "fanfare" not in watcher.heard


@pytest.mark.parametrize(
    ("person", "written", "said"),
    [
        (1, "You win!", [lines.YOU_WIN]),
        (2, "Coco wins!", [WINS.of(Cat.COCO), lines.SO_CLOSE]),
        (0, "Coco wins!", [WINS.of(Cat.COCO), lines.YOU_KEPT_GOING]),
    ],
)
def test_a_person_who_plays_alone_is_you(watch, person, written, said):
    watcher = watch(narration=Narration.ALWAYS)
    seats = [replace(seat, played_by=PlayedBy.EASY) for seat in stories.SEATS]
    seats[person] = stories.SEATS[person]
    play(watcher, stories.OPENING, trio(tuple(seats)), finished_early=True)
    assert watcher.listen()[-len(said) - 1 : -1] == said
    assert watcher.screen.words("* win*") == [written]


def test_no_words_cover_the_winner_while_her_parcel_is_pointed_at(watcher):
    finish(watcher, team(PAIR[:1], Temper.SLEEPY), careful=True)
    watcher.wait(1)
    watcher.point_at(watcher.first_focus)
    screen = watcher.screen
    cat = screen.sprite("cat-luna*").rect
    assert screen.sprite("parcel") and not any(
        text.rect.colliderect(cat) for text in screen.texts()
    )


def test_each_fish_has_the_next_note_and_the_fanfare_comes_when_all_are_counted(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, stories.ADA_HAS_EATEN, finished_early=True)
    for _ in range(30):
        watcher.tick(0.5)
    assert watcher.heard == [*(f"step-{note}" for note in (1, 1, 2, 3, 1, 2)), "fanfare"]


def test_after_skipping_the_count_the_paw_and_the_keys_wait_for_the_winner_to_be_seen(watch):
    watcher = watch(speed=Speed.SLOW, narration=Narration.ALWAYS)
    play(watcher, stories.ADA_HAS_EATEN, finished_early=True)
    watcher.tick(1)
    assert WINS.of(Cat.COCO) not in watcher.listen()
    assert not watcher.screen.cards(GOLD)
    watcher.press(pygame.K_RETURN)
    watcher.press(pygame.K_RETURN)
    assert watcher.screen.texts("Coco wins!")
    assert watcher.heard[-1] == "fanfare"
    assert watcher.listen().count(WINS.of(Cat.COCO)) == 1


def test_the_paw_does_not_hurry_on_as_the_winner_is_crowned(watch):
    watcher = watch(speed=Speed.SLOW)
    play(watcher, stories.ADA_HAS_EATEN, finished_early=True)
    while "fanfare" not in watcher.heard:
        watcher.tick(1)
    assert watcher.screen.names("crown", "pointer") == ["crown"]


def test_again_turns_gold_and_is_asked_for_once_the_winners_parcel_is_open(watch):
    watcher = watch(narration=Narration.ALWAYS)
    finish(watcher, team(PAIR[:1], Temper.SLEEPY), careful=True)
    for is_gold, reminder in ((False, PRESS_THE_PARCEL), (True, PLAY_AGAIN)):
        watcher.listen().clear()
        watcher.tick(7)
        assert watcher.listen() == [reminder]
        assert bool(watcher.on("again").cards(GOLD)) == is_gold
        watcher.press(pygame.K_RETURN)
        watcher.press(pygame.K_ESCAPE)


@pytest.mark.parametrize(
    ("temper", "careful", "golden", "sound"),
    [(Temper.SLEEPY, True, "Ada", "fanfare"), (Temper.HUNGRY, False, "Bello", "snore")],
)
def test_the_team_or_bello_has_the_gold_card_and_its_own_sound(
    watcher, temper, careful, golden, sound
):
    finish(watcher, team(temper=temper), careful)
    screen = watcher.screen
    names = screen.texts("Ada", "Bello")
    assert [name.text for name in names if screen.card_under(name).fill == GOLD] == [golden]
    assert watcher.heard[-1] == sound
    assert bool(screen.sprites("cat-*-running")) != careful


def test_a_game_that_ran_to_its_end_has_no_padlock_on_undo_and_the_keys_undo_too(watcher):
    add_person(watcher, Cat.HUGO, small_child=True)
    result_of(watcher, stories.MINZ_HAS_WON, stories.DUEL, finished_early=False)
    assert watcher.on("undo").names() == ["icon-undo"]
    watcher.press(pygame.K_z, pygame.KMOD_CTRL)
    watcher.click("yes")
    assert (watcher.scene_name, "d2" in watcher.widgets) == ("play", True)


def test_where_there_is_no_gate_finishing_early_is_undone_with_no_padlock(watcher):
    result_of(watcher, stories.OPENING)
    assert watcher.on("undo").names() == ["icon-undo"]


def test_in_a_family_with_a_small_child_only_a_grown_up_undoes_finishing_early(watcher):
    add_person(watcher, Cat.HUGO, small_child=True)
    result_of(watcher, stories.OPENING)
    assert watcher.on("undo").sprites("icon-gate")
    watcher.click("undo")
    assert watcher.scene_name == "gate"
    watcher.press(pygame.K_ESCAPE)
    watcher.press(pygame.K_z, pygame.KMOD_CTRL)
    assert watcher.scene_name == "gate"
