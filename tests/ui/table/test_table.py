import pygame

from minz_game.play.game.prompt import Mark
from minz_game.rules.actions import MoveBowl, MoveCat, MoveDog, Roll
from minz_game.rules.setup import Cat, Seat
from minz_game.rules.start import seats_for
from minz_game.rules.state import Phase
from minz_game.ui.kit.attention import paw_box
from minz_game.ui.paint.palette import GOLD, WHITE
from tests.ui.stories import centre, stage

# Minz walks to e5 and the dog to d7; Maunz walks to e2 and the dog to c7. Minz is to roll.
OPENING = Roll(4, 1), MoveCat("e5"), MoveDog("d7"), Roll(1, 1), MoveCat("e2"), MoveDog("c7")
# Then Minz can eat on e7 alone, or catch Maunz with the dog.
HUNGRY = *OPENING, Roll(2, 1)
CAUGHT = Roll(4, 1), MoveCat("e5"), MoveDog("d7"), Roll(1, 3), MoveCat("e2"), MoveDog("e5")


def test_dragging_the_cat_moves_it(puppet):
    session = stage(puppet, *HUNGRY)
    puppet.drag(centre(puppet, "e5"), centre(puppet, "f5"), centre(puppet, "g5"))
    assert session.state.cats[0] == "g5"


def test_a_cat_dropped_on_a_wrong_square_goes_back(puppet):
    session = stage(puppet, *HUNGRY)
    before = session.state
    puppet.drag(centre(puppet, "e5"), centre(puppet, "f5"))
    assert session.state == before


def test_clicking_the_bowl_feeds_the_cat_when_one_move_does(puppet):
    session = stage(puppet, *HUNGRY)
    puppet.click(centre(puppet, "e8"))
    assert (session.state.cats[0], session.state.eaten) == ("e7", (1, 0))


def test_a_wrong_click_changes_nothing_and_shows_where_to_click(puppet):
    session = stage(puppet, *HUNGRY)
    before, picture = session.state, puppet.picture().copy()
    puppet.click(centre(puppet, "i2"))
    assert session.state == before
    assert puppet.scene.attention.is_pointing
    assert pygame.image.tobytes(puppet.picture(), "RGB") != pygame.image.tobytes(picture, "RGB")


def test_a_caught_cat_goes_where_the_mover_clicks(puppet):
    session = stage(puppet, *CAUGHT)
    assert {choice.mark for choice in puppet.scene.table.prompt.choices} == {Mark.REFUGE}
    puppet.click(centre(puppet, "armchair"))
    assert session.state.cats == ("armchair", "e2")


def test_a_double_click_never_sends_two_cats(puppet):
    both = Roll(1, 1), MoveCat("e2"), MoveDog("d5"), Roll(1, 1), MoveCat("e2"), MoveDog("d4")
    catch = Roll("circle", 3), MoveBowl("h5"), MoveDog("e2")
    session = stage(puppet, *both, *catch, seats=seats_for(3))
    puppet.click("sofa")
    puppet.click("sofa", at_once=True)
    assert session.state.caught == (1,)


def test_the_rest_of_a_double_click_does_not_land_on_the_next_scene(puppet):
    under = puppet.widgets["rooms"].rect
    puppet.click("door")
    at = puppet.widgets["back"].rect.clip(under).center
    puppet.click(at)
    puppet.click(at, at_once=True)
    assert puppet.scene_name == "home"


def test_a_click_during_an_animation_hurries_it_and_is_no_move(lively):
    session = stage(lively, Roll(5, 1))
    lively.click("e6")
    assert lively.scene.table.is_animating
    lively.click(centre(lively, "d5"))
    lively.wait(0.3)
    assert not lively.scene.table.is_animating
    assert (session.state.phase, session.state.dog) == (Phase.MOVE_DOG, "d6")


def test_a_shut_in_cat_is_shown_even_at_instant_speed_and_play_goes_on(puppet):
    session = stage(puppet, Roll("circle", 5), MoveBowl("h5"), MoveDog("e2"))
    puppet.click("dice")
    assert session.game.actions[-1].cat != "circle"
    assert puppet.scene.table.is_animating
    assert puppet.wait_for_prompt()
    assert (session.state.player, session.state.cats) == (0, ("sofa", "sofa"))


def test_taking_back_another_persons_move_asks_first(puppet):
    session = stage(puppet, *OPENING)
    before = session.state
    puppet.press(pygame.K_z, pygame.KMOD_CTRL)
    assert (puppet.scene_name, session.state) == ("message", before)
    puppet.click("yes")
    assert (puppet.scene_name, session.state.player, session.state.dog) == ("play", 1, "d7")
    puppet.press(pygame.K_z, pygame.KMOD_CTRL)
    assert (puppet.scene_name, session.state.phase) == ("play", Phase.MOVE_CAT)
    puppet.press(pygame.K_y, pygame.KMOD_CTRL)
    puppet.press(pygame.K_y, pygame.KMOD_CTRL)
    assert session.state == before


def test_the_hint_shows_a_legal_move_and_makes_none(puppet):
    session = stage(puppet, *HUNGRY)
    before = session.state
    puppet.click("hint")
    assert session.hint.move == MoveCat("e7")
    assert session.state == before


def test_the_pause_menu_hands_a_seat_to_the_computer_and_back(puppet):
    session = stage(puppet, *HUNGRY)
    puppet.press(pygame.K_ESCAPE)
    for key in ("door", "minz computer", "back", "continue"):
        puppet.click(key)
    puppet.wait_for_prompt()
    assert session.state.player == 1
    for key in ("menu", "door", "minz person", "back", "continue"):
        puppet.click(key)
    assert session.game.setup.seats == seats_for(2)


def test_finishing_early_counts_the_food_and_can_be_undone(puppet):
    session = stage(puppet, *HUNGRY, MoveCat("e7"))
    for key in ("menu", "door", "finish", "yes"):
        puppet.click(key)
    assert (puppet.scene_name, session.state.winners) == ("result", (0,))
    puppet.wait(1)
    puppet.click("undo")
    assert (puppet.scene_name, session.state.phase) == ("play", Phase.MOVE_DOG)


def test_left_alone_the_paw_points_and_the_game_comes_to_rest(lively):
    stage(lively, *HUNGRY)
    assert not lively.scene.attention.is_pointing
    lively.wait(10)
    lively.picture()
    assert lively.scene.attention.is_pointing
    assert not lively.app.is_moving


def test_touching_the_pointing_paw_makes_the_move_that_it_points_at(puppet):
    puppet.click("race")
    for _ in range(30):
        puppet.wait_for_prompt()
        session = puppet.scene.session
        puppet.wait(4.2)
        suggested, cursor = session.prompt.suggested, session.game.cursor
        puppet.click(paw_box(puppet.widgets[puppet.paw_key].rect, is_move=True).center)
        assert session.game.actions[cursor] == suggested.action


def test_a_double_click_switches_a_switch_once(puppet):
    puppet.click("sound")
    puppet.click("sound", at_once=True)
    assert puppet.context.settings.muted


def test_the_last_person_is_not_made_a_computer_by_a_click_on_the_cat(puppet):
    for key in ("minz", "race"):
        puppet.click(key)
    seats = puppet.scene.session.game.setup.seats
    assert [seat.played_by for seat in seats] == ["person", "friend"]


def test_with_several_ways_to_eat_the_bowl_takes_one_for_a_small_child_only(puppet):
    for stops_early, eaten in ((False, 0), (True, 1)):
        seats = (Seat(Cat.MINZ, stops_early=stops_early), Seat(Cat.MAUNZ))
        session = stage(puppet, *OPENING, Roll(4, 1), seats=seats)
        puppet.click(centre(puppet, "e8"))
        assert session.state.eaten[0] == eaten


def test_a_piece_in_hand_is_put_back_when_the_menu_opens(puppet):
    session = stage(puppet, Roll("circle", 1))
    before = session.state
    puppet.mouse(pygame.MOUSEBUTTONDOWN, centre(puppet, "e8"))
    puppet.point_at(centre(puppet, "e7"))
    puppet.press(pygame.K_ESCAPE)
    puppet.click("continue")
    assert session.state == before


def test_taking_back_the_last_move_of_a_game_asks_first_too(puppet):
    session = stage(puppet)
    puppet.play_to_the_end()
    puppet.click("undo")
    assert (puppet.scene_name, session.state.food) == ("message", 0)
    puppet.click("yes")
    assert (puppet.scene_name, session.state.food) == ("play", 1)


def test_the_focus_ring_does_not_cover_the_last_number_of_a_route(puppet):
    stage(puppet, *HUNGRY)
    puppet.press(pygame.K_RIGHT)
    view = puppet.scene.table.view
    x, y = view.plan.centre(puppet.focus)
    # Where the ring crosses the number's white disc, beside the figure.
    crossing = [round(each * puppet.context.scale) for each in view.point((x - 0.2, y - 0.52))]
    assert puppet.picture().get_at(crossing) == pygame.Color(WHITE)
    ring = [round(each * puppet.context.scale) for each in view.point((x, y + 0.56))]
    assert puppet.picture().get_at(ring) == pygame.Color(GOLD)


def test_the_focus_ring_leaves_the_room_when_a_button_has_the_focus(puppet):
    stage(puppet, *HUNGRY)
    view = puppet.scene.table.view
    x, y = view.plan.centre(puppet.first_focus)
    for _ in puppet.widgets:
        if puppet.focus != "hint":
            puppet.press(pygame.K_TAB)
    assert puppet.focus == "hint"
    ring = [round(each * puppet.context.scale) for each in view.point((x - 0.56, y))]
    assert puppet.picture().get_at(ring) != pygame.Color(GOLD)
