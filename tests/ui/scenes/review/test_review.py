"""The review shows the turns that were played, and the verdicts that were given on them."""

from dataclasses import replace

import pygame
import pytest

from minz_game.ai.reasons import Reason, Why
from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveBowl, MoveCat, MoveDog, Roll, SendCat
from minz_game.ui.paint.palette import GOLD, SAND, WHITE
from tests.ui import stories
from tests.ui.scenes.review.verdicts import CHANCES, VERDICTS
from tests.ui.senses.reading import COLOURS, SeenRoom, bright, card_of, dice, scores
from tests.ui.stories import saved


def turn_card(watcher):
    return card_of(watcher.screen, "Turn * of *")


def chances(card):
    """Each figure, by the words on its left."""
    return {
        next(
            each.text for each in card.texts("*[a-z]") if abs(each.at.y - figure.at.y) < 5
        ): figure.text
        for figure in card.texts("*%")
    }


def plot(watcher):
    """The graph, and a function from a point in it to a turn and a chance."""
    graph = watcher.on("graph")
    bottom, top = graph.text("0%").at.y, graph.text("100%").at.y
    line = max(
        (card for card in graph.cards() if card.rect.h < 4), key=lambda card: card.rect.w
    ).rect
    assert top < graph.text("50%").at.y < bottom
    return graph, lambda at: ((at.x - line.x) / line.w * 5, (bottom - at.y) / (bottom - top))


def test_each_turn_shows_its_number_its_player_its_dice_and_the_score_before_it(review):
    watcher = review()
    for number, cat, faces, ada in (
        (1, "maunz", (5, 1), 0),
        (2, "coco", (3, 2), 0),
        (3, "hugo", (2, 1), 0),
        (4, "maunz", (1, 2), 0),
        (5, "coco", ("circle", 1), 1),
    ):
        card = turn_card(watcher)
        assert card.words("Turn *") == [f"Turn {number} of 5"]
        assert max(card.sprites("face-*"), key=lambda face: face.rect.w).name == f"face-{cat}"
        assert dice(card) == [("cat", faces[0]), ("dog", faces[1])]
        assert scores(card.within(card.cards(SAND)[0])) == [
            ("maunz", ada),
            ("coco", 3),
            ("hugo", 2),
        ]
        watcher.click("next")


def test_the_room_shows_the_position_before_the_turn_and_the_routes_that_were_taken(review):
    room = SeenRoom(review(turn=4).screen)
    assert room.pieces == {"maunz": "e6", "coco": "f3", "hugo": "d2", "dog": "d4", "bowl": "e8"}
    assert (room.ribbon("maunz"), room.ribbon("dog")) == (["e6", "e7"], ["d2", "d3", "d4"])
    assert room.squares("mark-fish") == ["e7"]


def test_a_turn_with_the_circle_shows_where_the_bowl_was_put(review):
    assert SeenRoom(review(turn=5).screen).pieces["bowl"] == "h4"


def test_a_turn_that_was_lost_shows_who_was_shut_in(review):
    game = saved((*stories.COCO_IS_BLOCKED, Roll(3, 1)))
    room = SeenRoom(review(turn=2, verdicts=(), game=game).screen)
    assert room.sight.sprite("mark-shut-in").at.y < room.box("e1").top


def test_a_turn_tells_whose_chance_it_gives_before_and_after(review):
    card = turn_card(review(turn=3))
    assert card.texts("Zoe's share of the win")
    assert card.texts("A win counts as 100%, a two-way tie as 50%.")
    assert chances(card) == {"Before the roll": "31%", "After the turn": "29%"}


def test_a_weak_turn_says_how_much_better_the_better_move_is_and_why(review):
    card = turn_card(review(turn=2))
    assert chances(card) == {"Before the roll": "48%", "Move played": "43%", "Better move": "51%"}
    assert card.texts("Bello will have 1 chance in 6 of catching Coco.?With the move*was 3.")
    assert card.sprites("icon-safety")
    for sign, words in (("mark-played", "Move played"), ("icon-hint", "Better move")):
        assert abs(card.sprite(sign).at.y - card.text(words).at.y) < 5


def test_a_reason_with_no_number_says_which_move_it_is_not_about(review):
    weak = VERDICTS[1]._replace(reason=Reason(Why.CATCHES, 2))
    card = turn_card(review(turn=2, verdicts=(VERDICTS[0], weak)))
    assert card.texts("Bello catches Zoe.?Not so with the move played.")


def test_the_better_moves_have_bulbs_and_the_played_ones_grey_rings(review):
    room = SeenRoom(review(turn=2).screen)
    assert room.ribbon("coco") == ["e1", "e2", "f2", "g2"]
    assert room.beside("icon-hint") == ["f7", "g2"]
    assert room.squares("mark-played") == ["d5", "f3"]
    assert (room.squares("face-coco"), room.squares("face-dog")) == (["f3"], ["d5"])


def test_the_played_bowl_is_drawn_too_and_a_move_that_both_share_has_no_sign(review):
    weak = VERDICTS[4]._replace(loss=0.1, better=(MoveBowl("g6"), MoveDog("c2")))
    room = SeenRoom(review(turn=5, verdicts=(*VERDICTS[:4], weak)).screen)
    assert room.squares("bowl") == ["g6", "h4"]
    assert (room.beside("icon-hint"), room.squares("mark-played")) == (["g6"], ["h4"])


def test_the_ring_where_a_caught_cat_was_sent_shows_that_cat(review):
    better = MoveCat("e7"), MoveDog("d2"), SendCat("sofa")
    weak = VERDICTS[3]._replace(loss=0.1, better=better)
    room = SeenRoom(review(turn=4, verdicts=(*VERDICTS[:3], weak, VERDICTS[4])).screen)
    assert (room.squares("mark-played"), room.squares("face-hugo")) == (["j8"], ["j8"])


def test_the_wheel_steps_through_the_turns_and_stops_at_both_ends(review):
    watcher = review()
    for steps, heading in (
        (1, "Turn 2 of 5"),
        (9, "The end"),
        (-1, "Turn 5 of 5"),
        (-9, "Turn 1 of 5"),
    ):
        watcher.wheel(steps)
        assert watcher.screen.texts(heading)


def test_a_turn_that_the_computer_could_not_judge_says_so(review):
    watcher = review(turn=3, verdicts=VERDICTS[:2])
    watcher.thinker.asked[-1].failure = "ImportError"
    watcher.wheel(0)
    assert turn_card(watcher).texts("The computer could not judge this turn.")


def test_the_end_names_the_winner_and_gives_the_last_score(review):
    watcher = review(verdicts=(), game=saved(stories.MINZ_HAS_WON, stories.DUEL))
    watcher.click("last")
    card = card_of(watcher.screen, "Minz wins!")
    assert scores(card) == [("luna", 3), ("minz", 4)]
    assert card.names("cat-*", "dog-*") == ["cat-minz-happy"]
    assert bright(watcher, "branch") == []


def test_the_graph_draws_each_cats_chances_in_its_colour_with_its_badges(review):
    graph, read = plot(review())
    lines = {curve.colour: curve for curve in graph.curves()}
    for player, cat in enumerate(("maunz", "coco", "hugo")):
        points = lines[COLOURS[cat]].points
        assert [read(point) for point in points] == [
            pytest.approx((turn, chances[player]), abs=0.02) for turn, chances in enumerate(CHANCES)
        ]
        assert graph.sprites(f"badge-{cat}")
        for badge in graph.sprites(f"badge-{cat}"):
            assert min(badge.at.distance_to(point) for point in points) < 2


def test_the_graph_marks_the_turn_that_is_shown_the_turning_points_and_the_weak_turns(review):
    watcher = review(turn=3)
    graph, read = plot(watcher)
    assert [round(read(card.at)[0], 1) for card in graph.cards(GOLD)] == [2]
    for sign, button, turn in (("icon-turning-point", "point", 4), ("icon-hint", "weak turn", 2)):
        assert [round(read(each.at)[0], 1) for each in graph.sprites(sign)] == [turn - 1]
        assert watcher.on(button).names() == [sign]
        watcher.click(button)
        assert turn_card(watcher).texts(f"Turn {turn} of 5")


def test_the_arrows_are_bright_while_they_lead_somewhere_and_lead_where_they_point(review):
    watcher = review()
    back, on = ["first", "previous"], ["next", "last"]
    for picture, heading, usable in (
        ("icon-last", "The end", back),
        ("icon-back", "Turn 5 of 5", back + on),
        ("icon-first", "Turn 1 of 5", on),
        ("icon-next", "Turn 2 of 5", back + on),
    ):
        watcher.click(watcher.screen.sprite(picture).at)
        assert watcher.screen.texts(heading)
        assert bright(watcher, *back, *on) == usable


def test_the_play_button_becomes_a_pause_button_while_the_game_plays_through(review):
    watcher = review()
    watcher.click("replay")
    watcher.wait(0.6)
    assert watcher.on("replay").names() == ["icon-pause"]
    assert turn_card(watcher).texts("Turn 2 of 5")
    watcher.wait(3)
    assert watcher.on("replay").names() == ["icon-play"]


def test_playing_on_starts_from_the_position_that_is_shown(review):
    watcher = review(turn=4)
    shown = SeenRoom(watcher.screen).pieces
    watcher.click("branch")
    assert (watcher.scene_name, SeenRoom(watcher.screen).pieces) == ("play", shown)


def test_the_bulb_goes_from_each_weak_turn_to_the_next_and_round_again(review):
    weak = VERDICTS[4]._replace(loss=0.1, better=(MoveBowl("g6"), MoveDog("c2")))
    watcher = review(verdicts=(*VERDICTS[:4], weak))
    for turn in (2, 5, 2):
        watcher.click("weak turn")
        assert watcher.screen.texts(f"Turn {turn} of 5")


def test_a_good_turn_a_weak_one_with_no_reason_and_a_lost_one_each_have_their_sentence(review):
    verdicts = VERDICTS[0], VERDICTS[1]._replace(reason=None)
    watcher = review(verdicts=verdicts)
    for sentence in (
        "No move was clearly better.",
        "*prefers it, but there is no simple reason.",
        "Looking at*",
    ):
        assert turn_card(watcher).texts(sentence)
        watcher.click("next")
    lost = review(
        turn=2, verdicts=VERDICTS[:1] * 2, game=saved((*stories.COCO_IS_BLOCKED, Roll(3, 1)))
    )
    assert turn_card(lost).texts("There was no move to make.")


def test_each_bar_is_as_long_as_its_chance_and_the_better_move_lies_on_gold(review):
    card = turn_card(review(turn=2))
    bars = zip(card.cards(COLOURS["coco"]), card.cards(WHITE), strict=True)
    assert [bar.rect.w / whole.rect.w for bar, whole in bars] == pytest.approx(
        [0.48, 0.43, 0.51], abs=0.01
    )
    assert [card.text_in(row) for row in card.cards(GOLD)] == [["Better move", "51%"]]


def test_turns_that_were_undone_are_not_reviewed(review):
    game = replace(saved(stories.ZOE_TO_ROLL), cursor=len(stories.OPENING))
    assert review(verdicts=(), game=game).screen.words("Turn *") == ["Turn 1 of 3"]


def test_the_pause_button_and_the_arrows_stop_the_game_playing_through(review):
    watcher = review()
    for stop, heading in (("replay", "Turn 1 of 5"), ("next", "Turn 2 of 5")):
        watcher.click("replay")
        watcher.click(stop)
        watcher.wait(0.6)
        assert watcher.screen.words("Turn *") == [heading]


def test_a_turn_that_plays_through_is_walked_to_its_end_unless_an_arrow_stops_it(review):
    watcher = review(turn=2, speed=Speed.NORMAL)
    before = SeenRoom(watcher.screen).pieces
    watcher.press(pygame.K_RETURN)
    assert bright(watcher, "retry") == [] and not SeenRoom(watcher.screen).squares("mark-played")
    watcher.wait(1.2)
    assert watcher.screen.texts("Turn 2 of 5")
    assert SeenRoom(watcher.screen).pieces["coco"] != before["coco"]
    watcher.click("first")
    assert SeenRoom(watcher.screen).pieces["maunz"] == "sofa"


def test_at_the_end_of_an_unfinished_game_nobody_has_won_and_enter_plays_nothing(review):
    watcher = review()
    watcher.click("last")
    watcher.press(pygame.K_RETURN)
    watcher.wait(0.6)
    card = card_of(watcher.screen, "The end")
    assert not card.sprites("cat-*", "dog-*")
    assert bright(watcher, "replay", "branch") == ["branch"]
