"""The shipped sounds are gentle, and are what the script makes."""

import subprocess
import sys
import wave
from pathlib import Path

import numpy as np
import pytest
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parents[2]
SOUNDS = sorted((ROOT / "assets" / "sounds").glob("*.wav"))


def samples(path: Path) -> NDArray[np.float64]:
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22_050)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


@pytest.mark.parametrize("path", SOUNDS, ids=lambda path: path.stem)
def test_a_sound_is_audible_has_headroom_and_fades_at_both_ends(path: Path) -> None:
    level = np.abs(samples(path))
    assert 0.1 < level.max() <= 0.5
    assert level[:4].max() < 0.002
    assert level[-40:].max() < 0.002


@pytest.mark.parametrize(("walk", "most"), [("step", 5), ("trot", 6)])
def test_each_counted_step_is_higher_than_the_last(walk: str, most: int) -> None:
    steps = [samples(path) for path in SOUNDS if path.stem.startswith(walk)]
    pitches = [np.abs(np.fft.rfft(step, 22_050)).argmax() for step in steps]
    assert len(pitches) == most
    assert pitches == sorted(set(pitches))


def test_the_sounds_stay_small() -> None:
    assert sum(path.stat().st_size for path in SOUNDS) < 1_600_000


def test_the_script_makes_the_shipped_sounds(tmp_path: Path) -> None:
    subprocess.run([sys.executable, ROOT / "tools" / "make_sounds.py", tmp_path], check=True)
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in SOUNDS}
    for path in SOUNDS:
        # The last bit depends on the processor's rounding.
        assert np.abs(samples(tmp_path / path.name) - samples(path)).max() < 1e-3, path.name
