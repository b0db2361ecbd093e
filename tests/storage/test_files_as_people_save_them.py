import codecs
from gettext import NullTranslations
from pathlib import Path

import pytest

from minz_game.storage.files.reading import read_any
from minz_game.storage.problems import MAX_BYTES, Fault, FileError
from minz_game.words.problems import describe

FORMATS = Path(__file__).parent / "formats"
ROOM = (FORMATS / "room-1.json").read_text(encoding="utf-8")
GAME = (FORMATS / "game-1.minz").read_text(encoding="utf-8")

WAYS_TO_SAVE = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16 LE with mark": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16 BE with mark": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 LE": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "1.0 for 1": lambda text: text.replace('"format": 1', '"format": 1.0').encode(),
    "as large as may be": lambda text: text.encode().ljust(MAX_BYTES),
}


def refusal(path: Path) -> FileError:
    with pytest.raises(FileError) as caught:
        read_any(path)
    return caught.value


def message_for(text: str, folder: Path) -> str:
    path = folder / "file.json"
    path.write_bytes(text.encode())
    return describe(refusal(path), NullTranslations())


@pytest.mark.parametrize("name", ["room-1.json", "game-1.minz"])
@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_a_variant_reads_as_the_clean_file_does(name, way, tmp_path):
    path = tmp_path / name.upper()
    path.write_bytes(WAYS_TO_SAVE[way]((FORMATS / name).read_text(encoding="utf-8")))
    assert read_any(path) == read_any(FORMATS / name)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('"c....#",\n    "Tc', '"c...#",\n    "Tc', "Row 3 is not as long as the others"),
        ("Tc.r.#", "Tc.rX#", 'Square e4 has the unknown letter "X"'),
        ("Tc.r.#", "Tc.r\\u001b#", r'Square e4 has the unknown letter "\x1b"'),
        ("Tc.r.#", "Tc.rr#", "The rug (r) is there more than once: d4, e4."),
        ('"rows"', '"row"', 'file.json: The key "row" is unknown'),
        ('"rows"', '"\\ud800"', r'The key "\ud800" is unknown'),
        ('  "name": "Höhle",\n', "", 'The key "name" is missing.'),
        ('"rows"', '"name": "Den",\n  "rows"', 'Line 4 repeats the key "name".'),
        ('aA"', 'aA",', "Line 10 has a trailing comma in column 13."),
        ("  ]", "  ],", "Line 11 has a trailing comma in column 4."),
        ('"Höhle"', "“Höhle”", "Line 3 is not valid JSON from column 11 on: “Höhle”,"),
        ('"Höhle"', "NaN", "Line 3 is not valid JSON from column 11 on: NaN"),
        ('"Höhle"', "9" * 5000, "Line 3 is not valid JSON from column 11"),
        ("  ]\n}", "", "It breaks off in line 10."),
        ('"Höhle"', "7", '"name" cannot be 7'),
        ("Höhle", "x" * 41, '"name" is longer than the limit of 40 characters.'),
        ('"format": 1', '"format": true', '"format" cannot be true (expected: 1'),
        ('"format": 1', '"format": 99, "doors": []', "It needs a newer release of the game"),
        ('"rows": [', '"rows": [' + '"......",' * 21, "27 rows, and the limit is 26"),
        ("..B.aA", "." * 27, "27 columns, and the limit is 26"),
        ('"Höhle"', "[" * 31 + "]" * 31, '"name" cannot be [[['),
        ('"Höhle"', "[" * 32 + "]" * 32, "nested deeper than the limit of 32"),
        ('"Höhle"', "[" * 100_000, "nested deeper than the limit of 32"),
        ("Höhle", "x" * MAX_BYTES, "larger than the limit of 5 MB"),
        (ROOM, " \n", "It is empty."),
        (ROOM, "[]", "It must be a JSON object"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_bad_room_is_told_by_place_and_cause(old, new, expected, tmp_path):
    assert expected in message_for(ROOM.replace(old, new), tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("dog d3", "dog a1", 'Move 5, "dog a1", is against the rules.'),
        ("dog d3", "sit", '"actions[4]" cannot be "sit" (expected: "start 4", '),
        ("cat d6", "cat a2", 'Move 11, "cat a2"'),
        ('"cursor": 10', '"cursor": 12', '"cursor" cannot be 12 (expected: 0 … 11).'),
        ('"inherited": 2', '"inherited": 11', '"inherited" cannot be 11'),
        ('"head_start": 2', '"head_start": 4', '"setup.seats[0].head_start" cannot be 4'),
        ('"helper": true', '"helper": 1', '"setup.seats[0].helper" cannot be 1'),
        ('"helper": true', '"helpr": true', 'The key "setup.seats[0].helpr" is unknown.'),
        ('"hugo"', '"luna"', '"setup.seats[1].cat" cannot be "luna"'),
        ('"hard"', '"Hard"', '(expected: "person", "friend", "easy", "medium", "hard")'),
        ('"seats": [', '"seats": [' + '{"cat": "coco", "played_by": "easy"},' * 4, "cannot be 6"),
        ("Zoé", "x" * 41, '"setup.seats[0].name" is longer than the limit of 40'),
        ('"id": "', '"id": "../', '"id" cannot be "../'),
        ("2025-12-24T18:30", "0001-01-01T00:00", '"started" cannot be'),
        ("..B.aA", "....aA", "The bowl (B) is missing."),
        ('"actions": [', '"actions": [' + '"",' * 49_990, "the limit of 50000 actions"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_bad_game_is_told_by_place_and_cause(old, new, expected, tmp_path):
    assert expected in message_for(GAME.replace(old, new), tmp_path)


def test_what_is_no_text_file_is_named_as_such(tmp_path):
    (tmp_path / "picture").write_bytes(b"\x89PNG\x81\x8d\x90")
    assert refusal(tmp_path / "picture").has(Fault.NOT_TEXT)
    assert refusal(tmp_path / "nothing").has(Fault.NO_FILE)
    assert refusal(tmp_path).has(Fault.UNREADABLE)
