"""The review shows the turns that were played, and the verdicts that were given on them."""

import pytest

from minz_game.play.review import Verdict
from minz_game.rules.actions import MoveCat, MoveDog, Roll
from minz_game.ui.kit.destinations import ToReview
from minz_game.ui.paint.palette import GOLD, SAND, TEAL
from tests.ui import stories
from tests.ui.senses.reading import COLOURS, SeenRoom, bright, card_of, dice, scores
from tests.ui.senses.sight import left_to_right
from tests.ui.stories import Prompter, saved

# Before the first turn, and after each of the five.
CHANCES = (
    (0.20, 0.50, 0.30),
    (0.24, 0.48, 0.28),
    (0.26, 0.43, 0.31),
    (0.27, 0.44, 0.29),
    (0.55, 0.35, 0.10),
    (0.52, 0.37, 0.11),
)
BETTER = MoveCat("g2"), MoveDog("f7")
VERDICTS = (
    Verdict(*CHANCES[0:2], luck=0.1, loss=0, better=()),
    Verdict(*CHANCES[1:3], luck=-0.2, loss=0.08, better=BETTER),
    Verdict(*CHANCES[2:4], luck=0, loss=0.008, better=()),
    Verdict(*CHANCES[3:5], luck=0.1, loss=0, better=()),
    Verdict(*CHANCES[4:6], luck=0, loss=0, better=()),
)


@pytest.fixture
def review(watch):
    def opened(turn=1, verdicts=VERDICTS, game=None, **settings):
        watcher = watch(thinker=(thinker := Prompter()), **settings)
        watcher.app.go(ToReview(game or saved(stories.ZOE_TO_ROLL)))
        watcher.tick()
        thinker.answer(watcher, *verdicts)
        for _ in range(turn - 1):
            watcher.click("next")
        return watcher

    return opened


def turn_card(watcher):
    return card_of(watcher.screen, "Turn * of *")


def summary(watcher):
    screen = watcher.screen
    largest = max(screen.cards(), key=lambda card: (card.rect.right // 10, card.rect.bottom))
    return screen.within(largest)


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


def test_a_turn_tells_its_own_players_chance_before_and_after(review):
    assert turn_card(review(turn=3)).texts("*31% before*29% after*")


def test_a_weak_turn_shows_the_better_move_with_the_played_one_faint(review):
    watcher = review(turn=2)
    assert turn_card(watcher).texts("*51% to win instead of 43%*")
    room = SeenRoom(watcher.screen)
    assert room.ribbon("coco") == ["e1", "e2", "f2", "g2"]
    assert (room.beside("icon-hint"), room.trail("coco")[-1]) == (["g2"], "f3")


def test_the_end_names_the_winner_and_gives_the_last_score(review):
    watcher = review(verdicts=(), game=saved(stories.MINZ_HAS_WON, stories.DUEL))
    watcher.click("last")
    card = card_of(watcher.screen, "Minz wins!")
    assert scores(card) == [("luna", 3), ("minz", 4)]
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


def test_the_graph_marks_the_turn_that_is_shown_and_the_turning_points(review):
    watcher = review(turn=3)
    graph, read = plot(watcher)
    assert [round(read(card.at)[0], 1) for card in graph.cards(GOLD)] == [2]
    assert [round(read(star.at)[0], 1) for star in graph.sprites("icon-skill")] == [1, 3]
    for number in (4, 2):
        watcher.click("point")
        assert turn_card(watcher).texts(f"Turn {number} of 5")


def test_each_player_is_graded_on_their_own_turns(review):
    watcher = review()
    for cat, skill, luck in (
        ("coco", "Played boldly. 1 turn to learn from.", "The dice were unkind."),
        ("hugo", "Played well.", "The dice were fair."),
        ("maunz", "Played superbly.", "The dice were kind."),
    ):
        watcher.click(summary(watcher).sprite(f"face-{cat}").at)
        card = summary(watcher)
        assert [face.name for face in card.sprites("face-*") if face.alpha == 1] == [f"face-{cat}"]
        assert abs(card.text(skill).at.y - card.sprite("icon-skill").at.y) < 5
        assert abs(card.text(luck).at.y - card.sprite("icon-luck").at.y) < 5


def test_under_each_face_of_the_dice_stands_how_often_the_player_rolled_it(review):
    watcher = review()
    watcher.click(summary(watcher).sprite("face-coco").at)
    card = summary(watcher)
    counts = [int(each.text) for each in left_to_right(card.texts("[0-9]"))]
    rolled = {face: count for face, count in zip(dice(card), counts, strict=True) if count}
    assert rolled == {("cat", 3): 1, ("cat", "circle"): 1, ("dog", 1): 1, ("dog", 2): 1}


def test_until_every_turn_is_judged_a_bar_shows_how_far_and_nobody_is_graded(review):
    card = summary(review(verdicts=VERDICTS[:2]))
    whole = max(card.cards(SAND), key=lambda each: each.rect.w)
    assert card.cards(TEAL)[0].rect.w / whole.rect.w == pytest.approx(2 / 5, abs=0.01)
    assert not card.texts("Played *", "The dice *")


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


def test_a_player_who_had_no_turn_is_not_graded(review):
    watcher = review(verdicts=VERDICTS[:1], game=saved(stories.OPENING[:6]))
    assert summary(watcher).texts("Played *")
    watcher.click(summary(watcher).sprite("face-hugo").at)
    assert not summary(watcher).texts("Played *", "The dice *")
