"""What goes into a bundle, checked without building one."""

import re
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from pygame.font import get_default_font

from minz_game.ui.paint.typefaces import Typefaces
from tools.bundling import licences, macos

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_every_library_of_the_game_brings_its_licence():
    for name in licences.libraries_in(ROOT):
        assert len(licences.licence_of(name)) > 500, name


def test_the_licences_of_fonts_and_voices_are_found_in_any_folder(tmp_path):
    notices = {tmp_path / "fonts" / "OFL.txt", tmp_path / "voices" / "fr" / "Credits.md"}
    for file in (*notices, tmp_path / "voices" / "fr" / "roll.ogg"):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    assert set(licences.of_assets(tmp_path)) == notices


def test_the_bundle_offers_the_source_of_each_library_under_the_lgpl(tmp_path):
    licences.gather(ROOT, tmp_path, tools=())
    sources = (tmp_path / "SOURCES.txt").read_text(encoding="utf-8")
    texts = {file: file.read_text("utf-8", "replace") for file in tmp_path.rglob("*.txt")}
    # Debian's notice for harfbuzz names it only for files that are not in the library.
    lesser = {
        file.stem.split(".")[-1]
        for file, text in texts.items()
        if re.search("(lesser|library) general public", text, re.IGNORECASE)
    } - {"SOURCES", "harfbuzz"}
    assert {"pygame-ce", "crossfiledialog", "fluidsynth"} <= lesser
    assert [name for name in lesser if name not in sources] == []


def test_the_bundle_carries_no_font_that_the_game_does_not_use():
    fonts = Typefaces()
    assert set((ROOT / "assets" / "fonts").glob("*.ttf")) == {fonts.fredoka, fonts.nunito}
    icon, font = (("pygame/" + name, "", "DATA") for name in ("icon.bmp", get_default_font()))
    assert licences.without_unused_font([font, icon]) == [icon]


def test_a_mac_bundle_refuses_a_library_that_the_oldest_mac_cannot_load(monkeypatch):
    tags = {
        "numpy": "cp313-cp313-macosx_14_0_arm64",
        "pygame-ce": "cp313-cp313-macosx_10_13_universal2",
        "pydantic-core": "cp313-cp313-macosx_11_0_arm64",
        "platformdirs": "py3-none-any",
    }
    monkeypatch.setattr(
        macos.metadata,
        "distribution",
        lambda name: SimpleNamespace(read_text=lambda _: f"Tag: {tags[name]}"),
    )
    with pytest.raises(SystemExit, match=r"installed numpy\."):
        macos.check_libraries(tags)


@pytest.mark.parametrize("language", ["en", "fr", "de"])
def test_parents_are_told_the_oldest_mac_and_which_file_an_intel_mac_needs(language):
    page = (ROOT / "docs" / f"parents.{language}.md").read_text(encoding="utf-8")
    assert f"macOS {macos.OLDEST.removesuffix('.0')} " in page
    assert "x86_64" in page


@pytest.mark.parametrize(
    ("language", "setting"),
    [("en", "Touch keyboard"), ("fr", "Clavier tactile"), ("de", "Bildschirmtastatur")],
)
def test_parents_are_told_how_to_type_a_name_on_a_windows_tablet(language, setting):
    assert setting in (ROOT / "docs" / f"parents.{language}.md").read_text(encoding="utf-8")


def test_a_pyinstaller_that_cannot_bundle_numpy_is_refused():
    needs = map(Requirement, PROJECT["optional-dependencies"]["bundle"])
    (pyinstaller,) = (need for need in needs if need.name == "pyinstaller")
    assert "6.10" not in pyinstaller.specifier


@pytest.mark.parametrize("retired", ["ubuntu-22.04", "upload-artifact@v4"])
def test_the_workflow_uses_nothing_that_github_is_retiring(retired):
    workflow = ROOT / ".github" / "workflows" / "test-and-bundle.yml"
    assert retired not in workflow.read_text(encoding="utf-8")


def test_every_requirement_has_a_lower_bound_to_try():
    extras = PROJECT["optional-dependencies"].values()
    for line in (*PROJECT["dependencies"], *(line for extra in extras for line in extra)):
        assert ">=" in line or line.startswith("minz-game["), line
