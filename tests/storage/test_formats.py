"""A real file of each format. These files never change: every later release must read them."""

import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path

from minz_game.play.game.history import state_of
from minz_game.presentation.languages import Language
from minz_game.presentation.looks import Look
from minz_game.presentation.narration import Narration
from minz_game.presentation.portraits import Portrait
from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveBowl, MoveCat, MoveDog, Roll, RollForStart, SendCat
from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup, Temper
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.files.reading import read, read_game, read_room
from minz_game.storage.formats.people_format import PEOPLE
from minz_game.storage.formats.rooms import DRAFT
from minz_game.storage.formats.saved_game import SavedGame
from minz_game.storage.formats.settings import Settings
from minz_game.storage.formats.settings_format import SETTINGS
from minz_game.storage.formats.wardrobe import WARDROBE, Parcel
from minz_game.storage.formats.window import Corner, Placement, Size, placement_from

FORMATS = Path(__file__).parent / "formats"
DEN = Board("Höhle", ("#SSS##", "..s..#", "c....#", "Tc.r.#", "c....#", "..B.aA"))
ZOE = Seat(Cat.LUNA, PlayedBy.PERSON, "Zoé", stops_early=True, head_start=2, helper=True)
HUGO = Seat(Cat.HUGO, PlayedBy.HARD)
GARDEN = replace(DEN, look=Look.GARDEN)
CHILD = Seat(Cat.MINZ, name="Ayşe", small_child=True, portrait=Portrait.PLAITS)
AYSE = replace(CHILD, cat=Cat.MAUNZ, stops_early=True, person="first-minz", danger_marks=True)
PAPA = Seat(Cat.HUGO, name="Papa", portrait=Portrait.MAN, person="8ccb2069b7b58bceb6714c0fd859f4f6")
FRIEND = Seat(Cat.MAUNZ, PlayedBy.FRIEND)
NEW_RULES = HouseRules(dog_stops_early=True, stay_and_eat=True)
GAME_2 = SavedGame(
    id="0a1b2c3d4e5f60718293a4b5c6d7e8f9",
    started=datetime(2026, 12, 24, 17, 30, tzinfo=UTC),
    changed=datetime(2026, 12, 24, 17, 32, tzinfo=UTC),
    setup=Setup(GARDEN, (CHILD, FRIEND), NEW_RULES),
    seed=2026,
    actions=(
        *(RollForStart(5), RollForStart(2)),
        *(Roll(4, 1), MoveCat("c5"), MoveDog("d3")),
        *(Roll(1, 2), MoveCat("c2"), MoveDog("e2")),
        # Minz stays and eats, and Bello stops after two of his five steps.
        *(Roll(3, 5), MoveCat("c5"), MoveDog("c2"), SendCat("sofa")),
    ),
    cursor=12,
)
SETTINGS_2 = Settings(
    narration=Narration.ALWAYS,
    house_rules=NEW_RULES,
    childs_short_game=False,
    gate=True,
    first_start=True,
)
DRAFT_2 = Board("Half built", ("SS..", "..T.", "r..r"), Look.KITCHEN)


def test_a_room_of_format_1():
    assert read_room(FORMATS / "room-1.json") == DEN


def test_a_game_of_format_1():
    winter_time = timezone(timedelta(hours=1))
    assert read_game(FORMATS / "game-1.minz") == SavedGame(
        id="5f0c1d2e3a4b5c6d7e8f901a2b3c4d5e",
        started=datetime(2025, 12, 24, 18, 30, tzinfo=winter_time),
        changed=datetime(2025, 12, 24, 18, 34, 5, tzinfo=winter_time),
        setup=Setup(DEN, (ZOE, HUGO), HouseRules(True, True), real_dice=True),
        seed=2025,
        actions=(
            *(RollForStart(5), RollForStart(2)),
            *(Roll(1, 1), MoveCat("c2"), MoveDog("d3")),
            *(Roll("circle", 2), MoveBowl("b2"), MoveDog("c2"), SendCat("armchair")),
            *(Roll(2, 1), MoveCat("d6")),
        ),
        cursor=10,
        inherited=2,
        finished_early=True,
    )


def test_settings_of_format_1(tmp_path):
    folders = folders_in(tmp_path)
    shutil.copy(FORMATS / "settings-1.json", folders.settings)
    settings = Settings(
        language=Language.GERMAN,
        speed=Speed.FAST,
        reduced_motion=True,
        volume=35,
        muted=True,
        show_dog_reach=True,
        full_screen=True,
        house_rules=HouseRules(short_game=True),
        real_dice=True,
        room="own/attic.json",
    )
    assert read(SETTINGS, folders.settings) == settings


def test_a_draft_of_format_1():
    assert read(DRAFT, FORMATS / "draft-1.json") == Board("Half built", ("SS..", "..T.", "r..r"))


def test_a_wardrobe_of_format_1():
    first = "2025-12-24T17:30:00.250000+00:00", "3c9e51f07ab2d648"
    second = "2025-12-25T09:12:41.003117+00:00", "e0417d5ba96c82f3"
    wardrobe = read(WARDROBE, FORMATS / "wardrobe-1.json")
    assert wardrobe.wrapped == {Parcel(second[0], "first-luna", second[1])}
    assert wardrobe.unwrapped == {
        Parcel(first[0], f"first-{cat}", first[1]) for cat in ("luna", "minz")
    }


def test_the_files_of_format_2():
    assert read_room(FORMATS / "room-2.json") == GARDEN
    assert read_game(FORMATS / "game-2.minz") == GAME_2
    assert read(SETTINGS, FORMATS / "settings-2.json") == SETTINGS_2
    assert read(DRAFT, FORMATS / "draft-2.json") == DRAFT_2


def test_settings_of_format_3():
    settings = replace(SETTINGS_2, language=Language.FRENCH, volume=55, room="small")
    assert read(SETTINGS, FORMATS / "settings-3.json") == replace(
        settings, first_start=False, childs_short_game=True
    )


def test_a_wardrobe_of_format_2():
    earlier = read(WARDROBE, FORMATS / "wardrobe-1.json")
    wrapped = earlier.wrapped | {Parcel("puzzles 4", "first-minz")}
    assert read(WARDROBE, FORMATS / "wardrobe-2.json") == replace(earlier, wrapped=wrapped)


def test_people_of_format_1():
    people = read(PEOPLE, FORMATS / "people-1.json")
    assert [people.seat_of(cat) for cat in Cat] == [
        Seat(Cat.MINZ, PlayedBy.FRIEND),
        replace(AYSE, helper=True),
        replace(ZOE, portrait=Portrait.PLAITS, person="first-luna"),
        Seat(Cat.COCO, PlayedBy.EASY, head_start=1),
        PAPA,
    ]
    assert [person.name for person in people.removed] == ["Mamie"]
    assert people.awake == {Cat.MAUNZ, Cat.HUGO}
    assert people.outfits == {Cat.MAUNZ: "party-hat", Cat.LUNA: "big-bow", Cat.COCO: "party-hat"}


def test_a_race_of_format_3():
    game = read_game(FORMATS / "game-3-race.minz")
    assert (game.setup.seats[1:3], game.setup.together) == (
        (replace(AYSE, helper=True), PAPA),
        None,
    )
    assert state_of(game).position == (("e3", "e4", "e6"), (0, 0, 0), 8, "c8", "e8", 0)


def test_a_game_of_together_of_format_3():
    game = read_game(FORMATS / "game-3-together.minz")
    assert (game.setup.seats, game.setup.together) == ((AYSE, PAPA), Temper.PLAYFUL)
    assert state_of(game).position == (("g3", "e2"), (1, 0), 6, "d3", "g2", 1)


def test_a_window_of_format_1():
    placement = Placement((Size(1920, 1080),), Size(1100, 700), maximised=True)
    assert placement_from((FORMATS / "window-1.json").read_bytes()) == placement


def test_a_window_of_format_2():
    placement = Placement((Size(1920, 1080),), Size(1000, 700), Corner(301, 222), full_screen=True)
    assert placement_from((FORMATS / "window-2.json").read_bytes()) == placement
