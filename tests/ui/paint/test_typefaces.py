"""Every name draws with its own letters, in its own direction."""

import sys

import pygame
import pygame.freetype
import pytest
from fontTools.unicodedata import script

from minz_game.ui.paint import typefaces
from minz_game.ui.paint.lettering import Lettering
from minz_game.ui.paint.scripts import NO_SCRIPT, SCRIPT_TAGS, Run, letters_of, runs_of, script_of
from minz_game.ui.paint.typefaces import Typefaces

NAMES = "Ștefan Ayşe Łucja Dvořák Đặng Győző Ġużè Jānis Oğuz Ľubo Ñandú Þóra Ŋuŋ GROẞ Ọlá Ляля Їва"


@pytest.fixture
def system(monkeypatch):
    """The system's fonts, of which there are none until a test adds some."""
    fonts = []
    monkeypatch.setattr(typefaces, "system_fonts", lambda: fonts)
    return fonts


def ink(text):
    return pygame.mask.from_surface(Lettering().render(text, 60, "black"))


@pytest.mark.parametrize("name", NAMES.split(), ids=ascii)
def test_a_latin_or_cyrillic_name_has_one_font_of_ours_with_every_letter(system, name):
    ((_, font),) = Typefaces().split(name)
    pygame.freetype.init()
    assert None not in pygame.freetype.Font(font, 12).get_metrics(name)


@pytest.mark.parametrize("name", ["şeee", "s\u0327eee", "Șeee"], ids=ascii)
def test_a_cedilla_or_a_comma_hangs_under_its_own_letter(system, name):
    mask = ink(name)
    lowest = max(mask.get_bounding_rects(), key=lambda part: part.bottom)
    assert lowest.centerx < mask.get_size()[0] / 4
    assert lowest.bottom > max(mask.get_bounding_rects(), key=lambda part: part.x).bottom + 6


def test_another_script_takes_the_first_font_of_the_system_that_has_it(system, tmp_path):
    greek = typefaces.Path(pygame.__file__).with_name(pygame.font.get_default_font())
    (tmp_path / "damaged.ttf").write_text("no font")
    system += [tmp_path / "damaged.ttf", tmp_path / "gone.ttf", greek]
    fonts = Typefaces()
    assert fonts.split("Ζωή wins!") == [("Ζωή", greek), (" wins!", fonts.fredoka)]


def test_the_systems_fonts_are_not_listed_for_the_games_own_words(monkeypatch):
    monkeypatch.setattr(typefaces, "system_fonts", lambda: pytest.fail("the launch would wait"))
    assert Lettering().width("« L’œuf », „Größe“ … Ștefan", 24) > 0


@pytest.mark.parametrize("name", ["李", "\u3164", "\u0301", "\u200d", "🐱", "\ud800"], ids=ascii)
def test_a_name_that_no_font_has_is_no_crash(system, name):
    assert Lettering().render(name, 24, "black").height > 0


def test_a_hebrew_name_begins_at_the_right():
    # Lamed is the one tall letter.
    mask = ink("לאה")
    assert min(mask.get_bounding_rects(), key=lambda part: part.top).x > mask.get_size()[0] / 2


def test_a_name_keeps_its_direction_in_a_sentence_and_a_number_its_own():
    assert runs_of("Go, שרה 12!") == [Run("Go, "), Run("12"), Run("שרה ", True), Run("!")]


def test_sdl_is_told_the_script_so_that_it_joins_the_letters():
    assert [script_of(name) for name in ("ليلى", "प्रिया", "அனு")] == ["Arab", "Deva", "Taml"]
    # Without a script, it would not even draw a Latin pair together.
    assert Lettering().width("AV", 60) < sum(Lettering().width(each, 60) for each in "AV") - 2


def test_every_tag_is_the_one_that_unicode_gives_to_the_letter():
    letters = [each for each in map(chr, range(0x1F000)) if each.isalpha()]
    found = {(script_of(each), script(each)) for each in letters if script(each) != "Zyyy"}
    assert {(ours, right) for ours, right in found if ours not in (right, NO_SCRIPT)} == set()
    assert {ours for ours, _ in found} == {*SCRIPT_TAGS.values(), NO_SCRIPT}
    assert (script_of("પ્રિયા"), script_of("𞤀𞤣𞤤𞤢𞤥")) == ("Gujr", "Adlm")


@pytest.mark.parametrize(
    ("line", "runs"),
    [
        ("שרה (אמא)", [Run("שרה (אמא)", True)]),
        ("שרה (", [Run("שרה (", True)]),
        ("Go, שרה [אמא]!", [Run("Go, "), Run("שרה [אמא]", True), Run("!")]),
        ("Go, שרה (5)", [Run("Go, "), Run(")", True), Run("5"), Run("שרה (", True)]),
        ("Minz (שרה)", [Run("Minz ("), Run("שרה", True), Run(")")]),
        ("שרה (אמא Sara)", [Run("שרה", True), Run(" ("), Run("אמא", True), Run(" Sara)")]),
    ],
    ids=range(6),
)
def test_both_brackets_of_a_pair_run_the_same_way(line, runs):
    assert runs_of(line) == runs


EMOJI = [
    "🐈",
    "⚽",
    "🇫🇷",
    "🇩🇪",
    "👩🏽‍🚀",
    "❤️",
    "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
]


def test_a_flag_or_a_joined_emoji_is_one_letter():
    assert letters_of(f"Zoé{''.join(EMOJI)}!") == [*"Zoé", *EMOJI, "!"]


@pytest.mark.skipif(sys.platform == "win32", reason="pygame-ce there cannot read Noto's pictures")
def test_emoji_are_drawn_whole_in_colour_and_as_large_as_the_letters():
    if not pygame.font.match_font("notocoloremoji"):
        pytest.skip("Noto Color Emoji is not installed")
    lettering = Lettering()
    for emoji in EMOJI:
        assert 24 <= lettering.width(f"A{emoji}", 24) - lettering.width("A", 24) <= 32, ascii(emoji)
        line = lettering.render(f"A{emoji}", 24, "black")
        black = pygame.mask.from_threshold(line, "black", (40, 40, 40))
        assert black.count() < line.width * line.height - 150, ascii(emoji)
