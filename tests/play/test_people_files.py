"""Earlier files become people, running copies merge them, and a bad value costs only itself."""

import json
import shutil
from contextlib import closing
from copy import deepcopy
from dataclasses import asdict, replace
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from minz_game.play.family import members
from minz_game.play.family.household import Household
from minz_game.play.family.preferences import Flags
from minz_game.play.game.thinker import Thinker
from minz_game.presentation.portraits import Portrait
from minz_game.rules.setup import Cat, PlayedBy
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.formats.people import Computer, Person
from minz_game.storage.formats.people_format import PEOPLE
from tests.play.families import PAPA, THREE, TOM, ZOE

FORMATS = Path(__file__).parents[1] / "storage" / "formats"
AIDS = {"stops_early": True, "head_start": 2, "helper": True}
ZOE_OF_OLD = Person("first-luna", Cat.LUNA, "Zoé", Portrait.PLAITS, aids=AIDS, wears="big-bow")


@pytest.fixture
def start(tmp_path, quick_disk):
    return lambda: closing(Household(folders_in(tmp_path), Thinker(), Flags()))


def as_if_never_saved(folder):
    (folder / "people.json").unlink(missing_ok=True)


def put(folder, *samples):
    for sample in samples:
        shutil.copy(FORMATS / f"{sample}.json", folder / f"{sample[:-2]}.json")


def test_settings_of_format_1_and_their_wardrobe_become_people(start, tmp_path):
    put(tmp_path, "settings-1", "wardrobe-1")
    with start() as household:
        people = household.people.value
        assert people.present == [Person("first-minz", wears="party-hat"), ZOE_OF_OLD]
        assert [people.seat_of(cat).played_by for cat in people.free_cats] == [
            "easy",
            "easy",
            "hard",
        ]
        assert people.awake == {Cat.MAUNZ, Cat.LUNA, Cat.HUGO}
        assert [len(household.dressing_room.waiting_for(each)) for each in people.present] == [0, 1]
        assert not household.troubles


def test_settings_of_format_2_keep_their_small_child(start, tmp_path):
    put(tmp_path, "settings-2", "wardrobe-1")
    ayse = Person(
        "first-minz", Cat.MINZ, "Ayşe", Portrait.PLAITS, True, members.CHILDS_AIDS, "party-hat"
    )
    with start() as household:
        assert household.people.value.present == [ayse, ZOE_OF_OLD]


def test_the_people_outlive_the_rewriting_of_the_files_that_they_came_from(start, tmp_path):
    put(tmp_path, "settings-2", "wardrobe-1")
    with start() as household:
        people = household.people.value
        household.preferences.change(replace(household.preferences.settings, volume=1))
        household.dressing_room.unwrap(household.dressing_room.waiting_for(ZOE_OF_OLD)[0])
    assert "Ayşe" not in (tmp_path / "settings.json").read_text("utf-8")
    as_if_never_saved(tmp_path)
    with start() as household:
        assert household.people.value == people


def test_earlier_files_that_have_opened_once_outlive_being_cut_off(start, tmp_path):
    put(tmp_path, "settings-2", "wardrobe-1")
    with start() as household:
        before = facts(household)
    as_if_never_saved(tmp_path)
    for name in ("settings.json", "wardrobe.json"):
        (tmp_path / name).write_text('{"format": 1, "se')
    with start() as household:
        assert (facts(household), len(household.troubles)) == (before, 2)


def test_earlier_people_outlive_the_removal_of_the_folder_during_play(start, tmp_path):
    put(tmp_path, "settings-2", "wardrobe-1")
    with start() as household:
        before = facts(household)
        household.autosaver.flush()
        shutil.rmtree(tmp_path, ignore_errors=True)
    with start() as household:
        assert facts(household) == before


def test_somebody_whose_cat_was_clicked_over_to_the_computer_is_not_lost(start, tmp_path):
    seats = [
        {"cat": "maunz", "played_by": "hard", "name": "Tom", "head_start": 1},
        {"cat": "luna", "played_by": "friend", "name": "Ida"},
    ]
    (tmp_path / "settings.json").write_text(json.dumps({"format": 2, "seats": seats}))
    with start() as household:
        people = household.people.value
    assert [each.name for each in people.present] == ["", "Ida"]
    assert [each.name for each in people.removed] == ["Tom"]
    assert people.player_of(Cat.MAUNZ) == Computer(PlayedBy.HARD, {"head_start": 1})


def test_a_parcel_of_a_cat_that_is_nobodys_may_be_opened_by_anybody(start, tmp_path):
    put(tmp_path, "wardrobe-1")
    with start() as household:
        [parcel] = household.dressing_room.waiting
        assert household.dressing_room.cat_of(parcel) is Cat.MINZ
        assert household.dressing_room.outfits[Cat.LUNA] == "big-bow"


def test_two_running_copies_merge_by_person_and_never_share_a_cat(start, tmp_path):
    (tmp_path / "people.json").write_bytes(PEOPLE.to_bytes(THREE))
    with start() as one, start() as other:
        one.people.change(members.joined(members.with_cat(THREE, ZOE, Cat.COCO), Cat.MAUNZ))
        one.autosaver.flush()
        renamed = THREE.with_player(ZOE.cat, name="Zoë")
        other.people.change(members.with_cat(renamed, PAPA, Cat.MAUNZ))
    with start() as household:
        people = household.people.value
    assert people.owner_of(Cat.COCO) == replace(ZOE, cat=Cat.COCO, name="Zoë")
    assert people.owner_of(Cat.MINZ) == TOM and len(people.present) == 4


@pytest.mark.parametrize("everyone", [{}, {"first-maunz": {"removed": True, "cat": "minz"}}])
def test_a_file_with_nobody_gets_one_person_who_is_awake(everyone):
    people = PEOPLE.value_of({"format": 1, "everyone": everyone})
    assert len(people.awake_people) == 1


def ways_in(value, way=()):
    """The way to every value that holds no other."""
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield from ways_in(value[step], (*way, step))
    else:
        yield way


def facts(household):
    """Every single thing that the family keeps."""
    people, wardrobe = household.people.value, household.dressing_room.wardrobe
    settings = asdict(household.preferences.settings)
    found = {("settings", *way): reduce(getitem, way, settings) for way in ways_in(settings)}
    for cat in Cat:
        found["awake", cat] = cat in people.awake
    for key, player in (people.everyone | people.computers).items():
        found |= {
            (key, name): value
            for name, value in (vars(player) | player.aids).items()
            if name != "aids"
        }
    for state in ("wrapped", "unwrapped"):
        parcels = getattr(wardrobe, state)
        found[state, "count"] = len(parcels)
        for name in ("earned_by", "person", "opening", "from_branch"):
            found[state, name] = sorted(getattr(parcel, name) for parcel in parcels)
    return found


@pytest.mark.parametrize(
    ("sample", "others"),
    [
        ("settings-1", ()),
        ("settings-2", ()),
        ("wardrobe-1", ("settings-2",)),
        ("settings-3", ()),
        ("wardrobe-2", ()),
        ("people-1", ()),
    ],
)
def test_every_value_is_spoilt_in_turn_is_named_and_costs_only_itself(
    start, tmp_path, sample, others
):
    put(tmp_path, sample, *others)
    path = tmp_path / f"{sample[:-2]}.json"
    whole = json.loads(path.read_bytes())
    with start() as household:
        before = facts(household)
    for way in ways_in(whole):
        spoilt = deepcopy(whole)
        reduce(getitem, way[:-1], spoilt)[way[-1]] = [-1.5]
        as_if_never_saved(tmp_path)
        path.write_text(json.dumps(spoilt))
        with start() as household:
            after, [trouble] = facts(household), household.troubles
        named = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in way)
        assert (trouble.error.path, [each.key for each in trouble.error.problems]) == (
            path,
            [named[1:]],
        )
        lost = [fact for fact in before if after.get(fact) != before[fact]]
        if way[-1] == "small_child":  # In earlier settings, a child's aids hung on this.
            lost = [fact for fact in lost if fact[1] not in members.CHILDS_AIDS]
        assert len(lost) <= 1, (way, lost)
