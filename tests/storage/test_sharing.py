from pathlib import PureWindowsPath

import pytest

from minz_game.storage.files.sharing import safe_stem, write_copy
from tests.storage.faults import contents, full_disk

AWKWARD = [
    *("../../escape", "/etc/passwd", "..", ".", ".hidden", "", " ", "a\\b:c*?<>|", "-rf", "~"),
    *("CON", "nul.txt", "COM1", "LPT¹", "Den. ", "a\0b\nc", "\u202enosj.exe", "\udc80"),
    *("猫の部屋", "غرفة", "🐈" * 200),
]


@pytest.mark.parametrize("title", AWKWARD, ids=range(len(AWKWARD)))
def test_any_name_stays_inside_the_folder_and_is_one_that_windows_allows(tmp_path, title):
    folder = tmp_path / "a" / "Documents"
    path = write_copy(folder, title, ".json", b"room")
    assert contents(tmp_path) == {path: b"room"} and path.parent == folder
    assert path.suffix == ".json" and path.name.isprintable() and len(path.name.encode()) < 250
    assert PureWindowsPath(path.name).parts == (path.name,) and not set(path.name) & set(':*?"<>|')
    assert path.name.split(".")[0].strip().upper() not in {"", "CON", "NUL", "COM1", "LPT¹"}


@pytest.mark.parametrize(
    ("title", "readable"),
    [
        ("Léa's room", "Léa's room"),
        ("Le\u0301a", "Léa"),
        ("up/down", "up down"),
        ("猫の部屋", "猫の部屋"),
        ("बिल्ली", "बिल्ली"),
    ],
)
def test_a_name_stays_readable_in_any_script(title, readable):
    assert safe_stem(title) == f"Minz - {readable}"


def test_no_file_is_overwritten(tmp_path):
    (tmp_path / "Minz - Den.json").write_bytes(b"theirs")
    (tmp_path / "Minz - Den (2).json").mkdir()
    assert write_copy(tmp_path, "Den", ".json", b"ours").name == "Minz - Den (3).json"
    assert sorted(contents(tmp_path).values()) == [b"ours", b"theirs"]


def test_a_full_disk_leaves_no_empty_file(tmp_path):
    with full_disk(), pytest.raises(OSError):
        write_copy(tmp_path, "Den", ".json", b"room")
    assert contents(tmp_path) == {}
