"""Unwrapping a present, wearing it, and the page for dressing up."""

from dataclasses import replace

import pygame
import pytest

from minz_game.presentation.narration import Narration
from minz_game.rules.setup import Cat
from minz_game.storage.formats.wardrobe import Parcel
from minz_game.ui.kit.destinations import ToPlay
from minz_game.words.narration import present_lines as lines
from minz_game.words.narration.screen_lines import GO_ON
from minz_game.words.presents import PRESENTS, Present
from tests.play.families import PAPA, THREE, TOM, ZOE, with_awake
from tests.play.last_fish import before_the_last_fish, eat_the_last_fish
from tests.ui.senses.reading import card_of
from tests.ui.stories import stage
from tools.families import add_person


def finish_a_game(watcher):
    add_person(watcher, Cat.MAUNZ)
    session = watcher.household.host.resume(before_the_last_fish())
    watcher.app.go(ToPlay(eat_the_last_fish(watcher.household, session)))
    watcher.wait(1.5)
    assert watcher.scene_name == "result"


def have_found(watcher, count):
    for game in range(count):
        watcher.household.dressing_room.unwrap(Parcel(str(game)))


def follow_the_paw(watcher):
    watcher.tick(5)
    watcher.click(watcher.screen.sprite("pointer").at)
    watcher.tick(1)


def test_children_who_follow_the_paw_unwrap_a_present_each_and_play_again_in_it(watch):
    watcher = watch(narration=Narration.ALWAYS)
    finish_a_game(watcher)
    for cat, present, parcels in ((Cat.MINZ, PRESENTS[0], 2), (Cat.MAUNZ, PRESENTS[1], 1)):
        watcher.listen()
        assert watcher.said[-1] == lines.A_PRESENT_FOR.of(cat)
        assert len(watcher.screen.sprites("parcel")) == parcels
        follow_the_paw(watcher)
        watcher.listen()
        watcher.tick(3)
        assert watcher.said[-2:] == [present.line, lines.LOOKS_LOVELY]
        seen = watcher.screen.overlay
        assert seen.names("cat-*", "present-*") == [
            f"cat-{cat}-happy+{present.key}",
            present.picture,
        ]
        assert seen.words() == list(present.line.forms)
        follow_the_paw(watcher)
    assert watcher.said[-1] == lines.PLAY_AGAIN
    follow_the_paw(watcher)
    assert watcher.scene_name == "play"
    assert set(watcher.screen.names("cat-*")) == {"cat-minz+party-hat", "cat-maunz+big-bow"}


def test_a_present_is_worn_even_if_its_unwrapping_is_cut_short(watcher):
    finish_a_game(watcher)
    watcher.click("minz unwrap")
    watcher.press(pygame.K_ESCAPE)
    assert watcher.screen.names("cat-*") == ["cat-minz-happy+party-hat", "cat-maunz-happy"]


def test_a_click_too_many_after_the_unwrapping_does_nothing(watcher):
    finish_a_game(watcher)
    watcher.click("minz unwrap")
    watcher.tick(2)
    at = watcher.widgets["all right"].rect.midbottom
    for _ in range(2):
        watcher.click((at[0], at[1] - 10))
    assert watcher.scene_name == "result"


def test_the_crown_floats_above_a_hat(watch):
    watcher = watch(reduced_motion=True)
    finish_a_game(watcher)
    for cat in Cat:
        watcher.household.dressing_room.dress(cat, "top-hat")
    watcher.point_at((0, 0))
    crown = watcher.screen.sprites("crown")[0]
    cat = min(watcher.screen.sprites("cat-*+top-hat"), key=lambda cat: abs(cat.at.x - crown.at.x))
    assert crown.rect.bottom < cat.rect.top + 0.08 * cat.rect.h


def test_a_parcel_left_wrapped_waits_on_the_home_screen_another_day_for_each_in_turn(watch):
    finish_a_game(watch())
    watcher = watch()
    for found, cat, present in ((1, "minz", "party-hat"), (2, "maunz", "big-bow")):
        watcher.click(watcher.screen.sprite("parcel").at)
        for _ in range(2):
            follow_the_paw(watcher)
        assert watcher.screen.words("* / *") == [f"{found} / {len(PRESENTS)}"]
        assert watcher.screen.names("cat-*") == [f"cat-{cat}+{present}"]
        follow_the_paw(watcher)
    assert watcher.screen.names("parcel", "wardrobe") == []


def test_the_page_shows_what_is_found_and_outlines_that_cannot_be_worn(watcher):
    have_found(watcher, 3)
    watcher.click("wardrobe")
    assert watcher.screen.names("present-*") == [
        *(present.picture for present in PRESENTS[:3]),
        *(f"{present.picture}+outline" for present in PRESENTS[3:]),
    ]
    watcher.click("pirate hat")
    assert watcher.screen.names("cat-*") == ["cat-minz"]


def test_the_paw_dresses_a_bare_cat_in_the_newest_find_and_then_leads_back(watcher):
    have_found(watcher, 3)
    watcher.click("wardrobe")
    follow_the_paw(watcher)
    follow_the_paw(watcher)
    assert watcher.scene_name == "home"
    assert watcher.screen.names("*+*")[0] == "cat-minz+round-glasses"


def test_a_cat_puts_a_present_on_and_takes_it_off_and_is_remembered_so(watch):
    watcher = watch(narration=Narration.ALWAYS)
    have_found(watcher, 3)
    for key in ("wardrobe", "big bow", "hugo", "big bow", "round glasses", "minz", "big bow"):
        watcher.click(key)
    assert Present.ROUND_GLASSES.line in watcher.said
    assert watcher.screen.names("*+[!o]*") == ["face-hugo+round-glasses"]
    assert watch().screen.names("*+*") == ["cat-hugo-curled+round-glasses"]


def test_a_change_of_clothes_shows_on_the_board_and_the_card(watcher):
    stage(watcher)
    bare = watcher.screen.names("cat-minz*")
    watcher.household.dressing_room.dress(Cat.MINZ, "beret")
    watcher.point_at((0, 0))
    assert watcher.screen.names("cat-minz*") == [f"{name}+beret" for name in bare]
    assert len(bare) == 2


def test_the_last_present_is_celebrated_and_there_are_still_parcels_after_it(watch):
    watcher = watch(narration=Narration.ALWAYS)
    have_found(watcher, len(PRESENTS) - 1)
    finish_a_game(watcher)
    for present, praise in ((PRESENTS[-1], lines.ALL_FOUND), (PRESENTS[0], lines.LOOKS_LOVELY)):
        follow_the_paw(watcher)
        watcher.listen()
        assert watcher.said[-2:] == [present.line, praise]
        follow_the_paw(watcher)
    watcher.click("wardrobe")
    assert not watcher.screen.sprites("*+outline")
    assert watcher.screen.texts(*lines.ALL_FOUND.forms)


@pytest.mark.parametrize("text", ['{"format": 1, "wor', '{"format": 99}'])
def test_a_wardrobe_that_cannot_be_read_is_named_at_the_start(watch, tmp_path, text):
    (tmp_path / "wardrobe.json").write_text(text)
    watcher = watch(folder=tmp_path)
    assert watcher.screen.overlay.texts("*wardrobe.json*kept*")


def test_the_presents_are_found_in_the_order_that_stored_wardrobes_rely_on():
    assert " ".join(present.key for present in PRESENTS[:30]) == (
        "party-hat big-bow round-glasses pirate-hat duckling wizard-hat flower-wreath "
        "firefighter-helmet unicorn-horn cowboy-hat sunglasses chef-hat frog-hat butterfly "
        "top-hat strawberry-hat diving-mask bobble-hat antlers sun-hat propeller-cap "
        "toadstool-hat flower-glasses paper-hat bee-feelers viking-helmet cupcake beret rainbow "
        "sunflower"
    )


def test_each_parcel_lies_by_its_own_cat_and_the_second_may_be_opened_first(watcher):
    finish_a_game(watcher)
    screen = watcher.screen
    card = card_of(screen, "Maunz").area
    [parcel] = [each for each in screen.sprites("parcel") if card.left < each.at.x < card.right]
    watcher.click(parcel.at)
    watcher.tick(4)
    assert watcher.screen.overlay.names("cat-*") == ["cat-maunz-happy+party-hat"]
    assert watcher.heard[-3:] == ["rustle", "chime", "miaow-maunz"]
    watcher.click("all right")
    assert watcher.screen.sprite("parcel").at.x < card.left


def test_the_mirror_first_shows_the_cat_that_the_child_plays(watcher):
    add_person(watcher, Cat.HUGO)
    for click in ("minz", "wardrobe"):
        watcher.click(click)
    assert watcher.screen.names("cat-*", "cushion-*") == ["cushion-hugo", "cat-hugo"]


@pytest.fixture
def three(watch):
    """Zoé is on Luna, Tom on Minz and Papa on Hugo. Tom has a parcel, and Papa has two."""
    watcher = watch(narration=Narration.ALWAYS)
    watcher.context.change_people(THREE)
    for person, key in ((TOM, "one"), (PAPA, "one"), (PAPA, "two")):
        watcher.household.dressing_room.grant(person.id, key)
    return watcher


def open_for(watcher, *awake):
    watcher.context.change_people(with_awake(watcher.context.people, *awake))
    watcher.click("wardrobe")
    watcher.listen()


def test_a_present_is_announced_for_its_owners_cat_and_that_cat_gets_it(three):
    open_for(three, ZOE, PAPA)
    assert three.said[-1] == lines.A_PRESENT_FOR.of(Cat.HUGO)
    assert three.screen.texts("A present for Hugo!*")
    follow_the_paw(three)
    follow_the_paw(three)
    assert three.context.people.outfits == THREE.outfits | {Cat.HUGO: "party-hat"}


def test_only_their_own_parcels_are_offered_to_a_person(three):
    open_for(three, TOM, ZOE)
    assert "unwrap" in three.widgets
    for cat in ("coco", "luna", "hugo"):
        three.click(cat)
        assert "unwrap" not in three.widgets


def test_a_present_that_one_has_found_is_there_for_all(three):
    three.household.dressing_room.unwrap(three.household.dressing_room.waiting_for(TOM)[0])
    open_for(three, ZOE)
    three.click("party hat")
    assert three.context.people.outfits[ZOE.cat] == "party-hat"


def test_a_person_changes_to_a_free_cat_with_all_of_theirs_and_the_narrator_says_so(three):
    open_for(three, TOM, PAPA)
    for key in ("hugo", "coco"):
        three.click(key)
    assert three.listen()[-1] == lines.A_FREE_CAT
    assert three.context.people.present == THREE.present and three.paw_key == "back"
    three.click("take cat")
    assert three.listen()[-2:] == [lines.NOW_YOUR_CAT.of(Cat.COCO), lines.ALL_COMES_ALONG]
    assert three.context.people.awake_people == [TOM, replace(PAPA, cat=Cat.COCO)]
    three.click("unwrap")
    three.tick(4)
    assert three.screen.overlay.names("cat-*") == ["cat-coco-happy+party-hat"]


def test_a_parcel_that_another_running_copy_has_opened_gives_no_second_present(three, watch):
    open_for(three, TOM)
    other = watch()
    other.household.dressing_room.unwrap(other.household.dressing_room.waiting[0])
    other.tick()
    three.click("unwrap")
    three.tick()
    assert (three.scene_name, three.screen.words("* / *")) == ("wardrobe", [f"1 / {len(PRESENTS)}"])
    assert three.context.people.outfits == THREE.outfits


def test_a_parcel_that_is_anybodys_dresses_the_cat_of_whoever_opens_it(watcher):
    add_person(watcher, Cat.HUGO)
    watcher.household.dressing_room.grant("nobody", "an earlier release's game")
    for click in ("wardrobe", "hugo", "unwrap"):
        watcher.click(click)
    watcher.tick(4)
    assert watcher.household.dressing_room.outfits == {Cat.HUGO: PRESENTS[0].key}


def test_the_change_of_cat_is_written_too_and_forgotten_when_another_is_chosen(three):
    open_for(three, ZOE, TOM)
    for key in ("luna", "coco"):
        three.click(key)
    assert three.screen.texts(*lines.A_FREE_CAT.forms)
    assert three.on("take cat").names() == ["icon-face-plaits", "badge-coco"]
    three.click("take cat")
    assert three.screen.texts("Now Coco is your cat.")
    three.click("minz")
    assert three.heard[-1] == "miaow-minz"
    assert three.listen()[-1] == lines.A_PRESENT_FOR.of(Cat.MINZ)
    assert three.screen.texts("A present for Minz!*")


def test_under_each_cat_is_its_person_and_a_parcel_unless_it_is_before_the_mirror(three):
    def under(cat):
        place = three.widgets[cat].rect.inflate(0, 30)
        return three.screen.within(place).names("icon-face-*", "parcel")

    open_for(three, ZOE, TOM, PAPA)
    three.click("minz")
    assert [under(cat) for cat in ("minz", "luna", "coco", "hugo")] == [
        *(["icon-face-big-boy"], ["icon-face-plaits"], [], ["icon-face-man", "parcel"])
    ]


def test_only_a_child_with_a_parcel_is_reminded(three):
    open_for(three, ZOE, TOM)
    three.point_at((0, 0))
    three.tick(7)
    assert three.listen()[-1] == lines.PRESS_THE_PARCEL
    three.click("luna")
    three.listen().clear()
    three.tick(30)
    assert three.listen() == []


@pytest.mark.parametrize(("found", "line"), [(0, lines.HOW_TO_EARN), (2, lines.WHAT_TO_WEAR)])
def test_the_page_and_each_outline_tell_how_presents_are_earned(watch, found, line):
    watcher = watch(narration=Narration.ALWAYS)
    have_found(watcher, found)
    watcher.click("wardrobe")
    assert watcher.listen()[-1] == line
    assert watcher.screen.texts(*lines.HOW_TO_EARN.forms)
    watcher.said.clear()
    watcher.click("pirate hat")
    assert watcher.listen() == [lines.HOW_TO_EARN]
    watcher.click("coco")
    watcher.tick(5)
    assert watcher.on("back").sprites("pointer")


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_cat_is_glad_each_time_that_it_is_chosen_or_dressed_and_hops_unless_calm(watch, is_calm):
    watcher = watch(reduced_motion=is_calm)
    have_found(watcher, 2)
    watcher.click("wardrobe")
    for key in ("hugo", "party hat", "big bow"):
        watcher.click(key)
        glad, still = (frame.sprite("cat-*") for frame in watcher.film(0.4, 0.2))
        assert ("happy" in glad.name, "happy" in still.name) == (True, False)
        assert (glad.at.y < still.at.y) != is_calm
    assert [key for key in ("party hat", "big bow") if watcher.on(key).sprites("icon-yes")] == [
        "big bow"
    ]


def test_enter_opens_a_parcel_at_once_and_a_child_who_waits_is_told_how_to_go_on(three):
    open_for(three, TOM)
    three.click("unwrap")
    assert three.screen.overlay.names("parcel*", "present-*") == ["parcel"]
    three.press(pygame.K_RETURN)
    assert three.screen.overlay.sprites("parcel-open")
    three.listen()
    three.tick(7)
    assert three.listen()[-1] == GO_ON
    assert three.heard.count("chime") == 1
    three.press(pygame.K_RETURN)
    assert three.scene_name == "wardrobe"


@pytest.mark.parametrize("is_calm", [False, True])
def test_the_present_flies_to_the_cat_unless_there_is_to_be_less_motion(three, is_calm):
    three.change(reduced_motion=is_calm)
    open_for(three, TOM)
    three.click("unwrap")
    three.tick(2.4)
    seen = three.screen.overlay
    assert seen.names("cat-*") == ["cat-minz+pirate-hat"]
    assert seen.names("present-*") == [PRESENTS[0].picture] * (1 if is_calm else 2)
