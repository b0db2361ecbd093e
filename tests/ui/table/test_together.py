"""Together at the table: the cards, the marks, Bello's own move, and what is said of it."""

from dataclasses import replace
from itertools import groupby

import pytest

from benchmarks import together_marks
from minz_game.play.game.escapes import Escape
from minz_game.play.game.prompt import Mark, Safety
from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveCat, Roll
from minz_game.rules.outcome import Ending
from minz_game.rules.setup import Cat, Temper
from minz_game.ui.paint.palette import LIT
from minz_game.words.narration import game_lines as lines
from tests.ui.senses.reading import SeenRoom, card_of, dice, number_in
from tests.ui.stories import roll
from tests.ui.table.team import BIG_ZOE, OPENING, PAPA, ZOE, ZOE_TO_WALK, play
from tools.puppet import Puppet

ADVICE = {*lines.NEXT_TIME.values(), lines.NEXT_TIME_NO_SIGN}


@pytest.fixture
def child(tmp_path, quick_disk):
    with Puppet(tmp_path / "home", narration=Narration.ALWAYS) as puppet:
        yield puppet


def heard_after(child, click):
    child.listen().clear()
    child.click(click)
    while child.scene.table.prompt is None:
        child.tick(0.1)
    return child.listen()


def dots(room):
    return list(dict.fromkeys(room.square(dot.at) for dot in room.sight.cards("#8A4526")))


def test_the_marks_are_true_and_bello_is_quick_in_random_games():
    report = together_marks.run(games=8, seed=3)
    assert (report.untrue, report.endings) == (0, {Ending.BOWL_EMPTY: 8})
    assert report.marks.keys() == set(Safety)
    assert 1 < report.slowest_move <= 1.5


def test_the_team_has_one_tray_and_bello_his_own_with_his_temper(watcher):
    play(watcher, (*ZOE_TO_WALK, MoveCat("f5")), (replace(ZOE, head_start=1), PAPA))
    team, bello = (card_of(watcher.screen, name) for name in ("Papa", "Bello"))
    assert team.words() == ["3", "Zoe", "Minz", "Papa", "Luna"]
    assert (len(team.sprites("fish")), len(bello.sprites("fish")), number_in(bello)) == (3, 1, 1)
    assert bello.names("temper-*") == ["temper-playful"]


def test_danger_is_a_warning_sign_with_the_frightened_cat_and_a_friend_is_a_heart(watcher):
    play(watcher, ZOE_TO_WALK)
    room = SeenRoom(watcher.screen)
    assert room.squares("mark-danger") == room.squares("face-minz-startled") == ["f3", "f5"]
    assert set(room.squares("mark-friend")) == {"e4"}
    assert room.squares("mark-paw-*") == ["e4", "g2", "g6", "h3", "h5", "i4"]


def test_pointing_at_an_end_shows_where_bello_would_go(watcher):
    session = play(watcher, ZOE_TO_WALK)
    watcher.point_at("g6")
    room = SeenRoom(watcher.screen)
    (end,) = room.squares("mark-dog-ends")
    assert (dots(room)[0], dots(room)[-1]) == ("d4", end)
    watcher.click("g6")
    watcher.wait(0.2)
    assert session.state.dog == end


def test_a_bigger_player_is_shown_none_of_it(watcher):
    play(watcher, ZOE_TO_WALK, (BIG_ZOE, PAPA))
    watcher.point_at("f5")
    room = SeenRoom(watcher.screen)
    assert not room.sight.sprites("mark-danger", "mark-friend", "mark-dog-ends") + dots(room)
    assert "f5" in room.squares("mark-paw-*")


def test_bellos_reach_is_where_he_would_catch_with_this_roll_and_temper(watch):
    watcher = watch(show_dog_reach=True)
    for temper, face, reach in (
        (Temper.PLAYFUL, 1, ["c6", "d5", "d7", "e6"]),
        (Temper.SLEEPY, 4, []),
        (Temper.HUNGRY, 2, ["c6", "c7", "d4", "d5", "d7", "d8", "e5", "e6", "e7", "f6"]),
    ):
        play(watcher, (Roll(2, face),), (BIG_ZOE,), temper)
        assert SeenRoom(watcher.screen).squares("mark-reach") == reach


def test_a_catch_is_shown_whole_in_a_second_and_a_half(watch):
    watcher = watch(speed=Speed.NORMAL, narration=Narration.NEVER)
    session = play(watcher, ZOE_TO_WALK, (BIG_ZOE, PAPA))
    watcher.click("f5")
    while not session.state.dog_eaten:
        watcher.tick()
    frames = watcher.film(1.5, 0.1)
    assert watcher.scene.table.prompt
    rooms = [SeenRoom(frame) for frame in frames]
    assert any(room.sight.sprites("cat-minz-startled") for room in rooms)
    carrying = rooms[-4].sight
    assert carrying.within(carrying.sprite("dog*")).sprites("fish")
    assert (rooms[-1].pieces["minz"], rooms[-1].squares("dog*")) == ("sofa", ["d6"])
    assert [number_in(card_of(frames[at], "Bello")) for at in (0, -4, -1)] == [0, 0, 1]
    assert {"bark", "whoosh", "munch"} <= set(watcher.heard)


def test_each_temper_has_its_own_costume_sound_and_pace(watch):
    watcher, frames = watch(speed=Speed.NORMAL), []
    for temper, sound in zip(Temper, ("yawn", "yip", "sniff"), strict=True):
        session = play(watcher, (Roll(1, 3),), (BIG_ZOE,), temper)
        assert SeenRoom(watcher.screen).sight.names("dog*") == [f"dog+{temper}"]
        watcher.played.clear()
        watcher.click("e2")
        frames.append(0)
        while not watcher.scene.table.prompt:
            watcher.tick()
            frames[-1] += 1
        assert session.state.dog == "d3"
        assert {"yawn", "yip", "sniff"} & set(watcher.heard) == {sound}
    assert frames[0] > frames[1] > frames[2]


def test_on_a_high_roll_sleepy_bello_lies_down_and_snores(watch):
    watcher = watch(speed=Speed.NORMAL, narration=Narration.ALWAYS)
    play(watcher, (Roll(1, 5),), (BIG_ZOE,), Temper.SLEEPY)
    assert watcher.screen.sprites("dog-asleep+sleepy")
    watcher.click("e2")
    watcher.wait(1.5)
    assert watcher.screen.sprites("snore")
    assert "snore" in watcher.heard and lines.BELLO_NAPS in watcher.said
    watcher.wait(1)
    assert SeenRoom(watcher.screen).squares("dog+sleepy") == ["d6"]


def test_undo_takes_back_the_cats_move_and_bellos_with_it(watcher):
    play(watcher, ZOE_TO_WALK[:2], (BIG_ZOE,))
    watcher.click("undo")
    room = SeenRoom(watcher.screen)
    assert (room.pieces["minz"], room.squares("dog*")) == ("sofa", ["d6"])
    assert "g4" in watcher.widgets


def test_real_dice_are_entered_and_then_counted_step_by_step(watcher):
    session = play(watcher, OPENING, real_dice=True)
    roll(watcher, 2, 3)
    assert sorted(SeenRoom(watcher.screen).steps) == [(1, "f4"), (1, "g3"), (1, "g5"), (1, "h4")]
    for square in ("f4", "e4"):
        watcher.click(square)
    assert session.state.cats == ("e4", "e4")


def test_the_sign_and_the_heart_are_explained_twice_and_only_to_whoever_sees_them(child):
    explained = []
    for seat in (BIG_ZOE, ZOE, ZOE, ZOE):
        child.said.clear()
        play(child, ZOE_TO_WALK, (seat, PAPA))
        said = child.listen()
        explained.append((lines.MIND_THE_SIGN in said, lines.SAFE_ON_THE_HEART in said))
    assert explained == [(False, False), (True, True), (True, True), (False, False)]


def test_a_catch_blames_nobody_and_what_was_safe_is_said_the_first_times_only(child):
    advised = []
    for _ in range(3):
        play(child, ZOE_TO_WALK)
        said = heard_after(child, "f5")
        assert said[2:4] == [lines.CAUGHT.of(Cat.MINZ), lines.BELLO_TAKES_A_FISH]
        advised.append([line for line in said if line in ADVICE])
    assert advised == [[lines.NEXT_TIME[Escape.FRIEND]]] * 2 + [[]]


@pytest.mark.parametrize(
    ("seat", "actions", "temper", "end", "advice"),
    [
        (BIG_ZOE, (Roll(3, 3),), Temper.PLAYFUL, "e4", lines.NEXT_TIME[Escape.OUT_OF_REACH]),
        (ZOE, (Roll(3, 3),), Temper.PLAYFUL, "e4", lines.NEXT_TIME_NO_SIGN),
        (ZOE, (Roll(1, 5),), Temper.PLAYFUL, "e2", lines.NEXT_TIME[Escape.NONE]),
        (
            ZOE,
            (Roll(3, 1), MoveCat("e4"), Roll(3, 6)),
            Temper.HUNGRY,
            "h4",
            lines.NEXT_TIME[Escape.CHAIR],
        ),
    ],
)
def test_whoever_plays_alone_is_you_and_is_told_what_was_really_safe(
    child, seat, actions, temper, end, advice
):
    play(child, actions, (seat,), temper)
    said = heard_after(child, end)
    assert [line for line in said if line in ADVICE] == [advice]
    assert {lines.TO_YOU[lines.CAUGHT], lines.TO_YOU[lines.YOUR_TURN]} <= set(said)
    assert not [line for line in said if line.cat]


def test_with_a_sign_on_every_end_no_paw_print_is_asked_for(child):
    play(child, (Roll(1, 5),))
    assert child.listen()[-1] == lines.NO_WAY_OUT
    assert lines.WHAT_TO_DO[Mark.PAW][0] not in child.said


def test_on_the_circle_only_places_that_bar_bellos_way_are_suggested_if_any_do(watcher):
    for face, places, signs in ((2, 1, 0), (4, 3, 3)):
        play(watcher, (Roll(5, 1), MoveCat("f5"), Roll("circle", face)), (ZOE,))
        room = SeenRoom(watcher.screen)
        assert len(room.sight.sprites("mark-place")) == places
        assert len(room.sight.sprites("mark-danger")) == signs


def lit(screen):
    names = screen.texts("Zoe", "Papa", "Bello")
    cards = screen.cards(LIT)
    return [name.text for name in names if any(card.rect.collidepoint(name.at) for card in cards)]


def test_the_light_goes_from_the_mover_to_bello_and_on_to_the_next_of_the_team(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, ZOE_TO_WALK, (BIG_ZOE, PAPA))
    watcher.click("g6")
    frames = watcher.film(2, 0.25)
    assert [who for who, _ in groupby(map(lit, frames))] == [["Zoe"], ["Bello"], ["Papa"]]


def test_the_last_roll_lies_beside_the_member_who_rolled_it(watcher):
    play(watcher, OPENING)
    team = card_of(watcher.screen, "Papa")
    assert dice(team) == [("cat", 3), ("dog", 1)]
    assert team.sprite("die-cat").at.y > team.text("Papa").at.y > team.text("Zoe").at.y


def test_a_fish_flies_to_the_teams_tray_and_leaves_bellos_empty(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, (Roll(5, 1), MoveCat("f5"), Roll(3, 1)), (BIG_ZOE,), Temper.SLEEPY)
    watcher.click("e7")
    watcher.tick(1.4)
    screen = watcher.screen
    assert card_of(screen, "Zoe").area.collidepoint(screen.sprites("fish")[-1].at)
    watcher.tick(0.2)
    assert [number_in(card_of(watcher.screen, name)) for name in ("Zoe", "Bello")] == [1, 0]
