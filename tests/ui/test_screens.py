import pkgutil
from datetime import datetime
from functools import cache
from io import BytesIO
from itertools import combinations
from string import Formatter

import pygame
import pytest
from babel.messages.mofile import read_mo

from minz_game.play.teaching.review import judge
from minz_game.presentation.languages import Language
from minz_game.ui import scenes
from minz_game.ui.board.figures import fish_showing
from minz_game.ui.paint import palette
from minz_game.ui.paint.painter import Painter, Supplies
from minz_game.words.catalogue import date_of, first_known, words_in
from tests.ui.stories import stage
from tools import translations
from tools.puppet import Puppet
from tools.tour import tour

FOUR_BY_THREE, WIDE, VERY_WIDE = (800, 600), (1067, 600), (1400, 600)


@pytest.fixture(scope="module")
def judge_once():
    """Every tour plays the same game, so its review need be worked out only once."""
    return cache(judge)


@pytest.mark.parametrize(
    ("language", "size"),
    [
        *((language, FOUR_BY_THREE) for language in Language),
        (Language.FRENCH, WIDE),
        (Language.GERMAN, VERY_WIDE),
    ],
)
def test_on_every_screen_the_text_fits_and_every_target_is_large_and_in_view(
    tmp_path, quick_disk, monkeypatch, judge_once, language, size
):
    monkeypatch.setattr("minz_game.play.teaching.reviewer.judge", judge_once)
    # A first sight of each turn fills the review's screens as well as a search does.
    monkeypatch.setattr("minz_game.ai.hard.search.LARGEST_FOR_REPLIES", 0)
    visited = set()
    with Puppet(tmp_path, size, language=language) as puppet:
        for sight in tour(puppet):
            visited.add(puppet.scene_name)
            puppet.picture()
            widgets = puppet.scene.widgets()
            assert len(puppet.widgets) == len(widgets), sight
            for widget in widgets:
                assert min(widget.rect.size) * puppet.context.scale >= 44, (sight, widget.key)
                assert puppet.context.area.contains(widget.rect), (sight, widget.key)
            for one, other in combinations(widgets, 2):
                on_top = one.rect.contains(other.rect)
                assert on_top or not one.rect.inflate(-1, -1).colliderect(other.rect), (
                    sight,
                    one.key,
                    other.key,
                )
        assert not puppet.app.supplies.overflowed
    assert visited == {module.name for module in pkgutil.iter_modules(scenes.__path__)}


def test_text_that_is_too_long_is_noticed():
    painter = Painter(Supplies(), 1)
    painter.text("Donaudampfschifffahrt", pygame.FRect(0, 0, 100, 100))
    painter.text("one two three four five", pygame.FRect(0, 0, 100, 30))
    painter.text("fits", pygame.FRect(0, 0, 100, 30))
    assert painter.supplies.overflowed == {"Donaudampfschifffahrt", "one two three four five"}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def texts_in(compiled):
    """Without the header, which names the version of Babel that wrote it."""
    catalogue = read_mo(BytesIO(compiled))
    return catalogue.plural_forms, {str(each.id): each.string for each in catalogue if each.id}


@pytest.mark.parametrize("language", translations.translated_languages())
def test_every_text_is_translated_and_compiled(language):
    catalogue = translations.read_catalogue(language)
    assert {message.id for message in catalogue if message.id} == set(translations.messages())
    for message in filter(lambda message: message.id, catalogue):
        english = message.id[0] if message.pluralizable else message.id
        for text in message.string if message.pluralizable else [message.string]:
            assert text, english
            assert placeholders(text) == placeholders(english), english
    mo = translations.po_path(language).with_suffix(".mo")
    assert texts_in(mo.read_bytes()) == texts_in(translations.compiled(catalogue))


def test_the_language_follows_the_system_and_can_be_switched(puppet):
    assert first_known(["it", "de", "fr"]) is Language.GERMAN
    assert first_known(["it"]) is Language.ENGLISH
    puppet.click("door")
    puppet.click("settings")
    puppet.click("french")
    assert puppet.widgets["back"].label == "Retour"


def contrast(one, other):
    def luminance(colour):
        parts = [part / 255 for part in pygame.Color(colour)[:3]]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@pytest.mark.parametrize("ground", ["CREAM", "WHITE", "SAND", "TAUPE", "GOLD"])
@pytest.mark.parametrize("ink", ["INK", "BROWN"])
def test_text_stands_out_from_every_card(ink, ground):
    assert contrast(getattr(palette, ink), getattr(palette, ground)) >= 4.5


@pytest.mark.parametrize("floor", ["floor-light", "floor-dark"])
def test_every_mark_stands_out_from_the_floor(floor):
    press = Supplies().pictures.loader
    ground = pygame.transform.average_color(press.draw((floor, 40)))
    marks = ["paw-minz", "paw-maunz", "paw-luna", "paw-coco", "paw-hugo", "paw-dog", "fish", "bowl"]
    for mark in (*marks, "home", "step", "threat", "reach", "problem", "shut-in", "played"):
        picture = pygame.Surface((48, 48))
        picture.fill(ground)
        picture.blit(press.draw((f"mark-{mark}", 48)))
        pixels = (picture.get_at((x, y)) for x in range(48) for y in range(48))
        assert sum(contrast(pixel, ground) >= 3 for pixel in pixels) >= 48, mark


def test_redrawing_only_what_changed_gives_the_same_picture_as_redrawing_all(lively):
    stage(lively)
    for _ in range(5):
        lively.wait_for_prompt()
        lively.click(lively.first_focus)
        for _ in range(8):
            lively.tick(0.07)
            lively.app.draw(lively.surface)
        lively.app.draw_again(whole := pygame.Surface(lively.surface.size, 0, 32))
        assert pygame.image.tobytes(lively.surface, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_a_frame_with_no_time_for_new_pictures_still_gets_there(puppet):
    tries = 0
    while not puppet.app.draw(puppet.surface, seconds=0):
        puppet.app.supplies.pictures.loader.wait(None)
        tries += 1
        assert tries < 500
    assert tries > 10


def test_the_mouse_is_scaled_where_points_are_not_pixels(puppet):
    puppet.resize((2560, 1440))
    at = puppet.widgets["door"].rect.center
    puppet.app.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1), pixels_per_point=2)
    assert puppet.scene_name == "door"


@pytest.mark.parametrize("at_first", [6, 8, 11, 13, 16, 21, 26])
def test_the_heap_in_the_bowl_sinks_and_its_last_fish_can_be_counted(at_first):
    heaps = [fish_showing(food, at_first) for food in range(at_first + 1)]
    assert heaps[:5] == [0, 1, 2, 3, 4]
    assert heaps == sorted(heaps)
    assert set(heaps) == set(range(7))


def test_dates_are_written_as_each_language_writes_them():
    christmas = datetime(2025, 12, 24, 18, 5).astimezone()
    assert {date_of(christmas, words_in(language)) for language in Language} == {
        "24 Dec 2025, 18:05",
        "24 déc. 2025, 18 h 05",
        "24. Dez. 2025, 18:05",
    }
