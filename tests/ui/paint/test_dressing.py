"""Every present on every picture of a cat."""

from functools import cache

import pygame
import pytest
from pygame import Rect

from minz_game.assets import assets_folder
from minz_game.rules.setup import Cat
from minz_game.ui.paint.dressing import OUTLINE_FILL, as_worn, in_outline
from minz_game.ui.paint.sprite_loader import SpriteLoader
from minz_game.words.presents import PRESENTS

SPRITES = assets_folder() / "sprites"
POSES = sorted(path.stem for cat in Cat for path in SPRITES.glob(f"figures/[cf]a*-{cat}*.svg"))
LOADER = SpriteLoader()
# At half the size of the drawing: the badge and its scarf, and all below them.
BELOW_THE_CHIN = Rect(0, 47, 65, 23)


@cache
def drawn(name):
    return LOADER.draw((name, 65 if name.startswith("cat-") else 50))


def changed(one, other):
    same = pygame.mask.from_threshold(flat(one), 0, (32, 32, 32, 255), flat(other))
    same.invert()
    return same


def flat(picture):
    ground = pygame.Surface(picture.size, 0, 32)
    ground.fill("#00FF00")
    ground.blit(picture)
    return ground


def test_the_presents_and_their_pictures_are_the_same_set():
    pictures = {path.stem for path in SPRITES.glob("presents/present-*.svg")}
    assert pictures == {present.picture for present in PRESENTS}


@pytest.mark.parametrize("pose", POSES)
def test_each_present_shows_whole_and_leaves_the_badge_and_most_of_the_cat_in_view(pose):
    bare = drawn(pose)
    cat = pygame.mask.from_surface(bare)
    for present in PRESENTS:
        dressed = drawn(f"{pose}+{present.key}")
        covered = changed(bare, dressed)
        assert 0.02 < covered.overlap_area(cat, (0, 0)) / cat.count() < 0.5, present
        assert not covered.overlap(pygame.Mask(BELOW_THE_CHIN.size, True), BELOW_THE_CHIN.topleft)
        top_row = [(x, 0) for x in range(bare.width) if covered.get_at((x, 0))]
        assert sum(dressed.get_at(at).a == 255 for at in top_row) == 0, present


def test_only_the_dressed_cat_changes_its_name():
    outfits = frozenset({(Cat.MINZ, "beret")})
    others = ["cat-maunz", "face-dog", "badge-minz", "icon-face-boy"]
    assert [as_worn(name, outfits) for name in others] == others
    assert as_worn("cat-minz-happy", outfits) == "cat-minz-happy+beret"
    assert as_worn("face-minz", outfits) == "face-minz+beret"


def test_a_present_that_this_release_does_not_know_leaves_the_cat_bare():
    assert changed(drawn("cat-luna"), drawn("cat-luna+space-helmet")).count() == 0


def test_an_outline_has_its_presents_shape_and_none_of_its_colours():
    for present in PRESENTS:
        outline = drawn(in_outline(present.picture))
        shape = pygame.mask.from_surface(drawn(present.picture), 254)
        assert shape.overlap_area(pygame.mask.from_surface(outline), (0, 0)) == shape.count()
        blank = pygame.mask.from_threshold(flat(outline), OUTLINE_FILL, (12, 12, 12, 255))
        assert shape.overlap_area(blank, (0, 0)) > 0.9 * shape.count(), present
