"""Synthesise every sound of the game: `python tools/make_sounds.py [FOLDER]`."""

import argparse
import wave
from pathlib import Path

import numpy as np
from synth import music, scenery, things, voices
from synth.waves import RATE, Wave, faded

# Two sounds at their peaks can play together without clipping.
HIGHEST_PEAK = 0.5

# In dB below full scale. What is heard on every turn stays behind what is heard now and then.
EVENT = -17
ROUTINE = -20
SCENERY = -23
TOUCH = -25


def sounds() -> dict[str, tuple[Wave, int]]:
    """Each sound by name, with its loudness."""
    return {
        **{f"step-{count}": (music.step(count), ROUTINE) for count in range(1, 6)},
        **{f"trot-{count}": (music.trot(count), ROUTINE) for count in range(1, 7)},
        **{f"miaow-{name}": (voices.miaow(cat), EVENT) for name, cat in voices.MIAOWS},
        "bark": (voices.bark(), EVENT),
        "snore": (voices.snore(), ROUTINE),
        "yawn": (voices.yawn(), ROUTINE),
        "yip": (voices.yip(), ROUTINE),
        "sniff": (voices.sniff(), ROUTINE),
        "dice": (things.dice(), ROUTINE),
        "munch": (things.munch(), ROUTINE),
        "whoosh": (things.whoosh(), ROUTINE),
        "plop": (things.plop(), ROUTINE),
        "rustle": (things.rustle(), TOUCH),
        "click": (things.click(), TOUCH),
        "nope": (music.nope(), TOUCH),
        "shut-in": (music.shut_in(), ROUTINE),
        "chime": (music.chime(), EVENT),
        "fanfare": (music.fanfare(), EVENT),
        **{name: (sound, SCENERY) for name, sound in scenery.answers().items()},
    }


def levelled(sound: Wave, decibels: int) -> Wave:
    """Set the loudest tenth of a second, which is about what the ear judges a short sound by."""
    window = RATE // 10
    loudest = np.sqrt(np.convolve(sound**2, np.ones(window) / window).max())
    return sound * min(10 ** (decibels / 20) / loudest, HIGHEST_PEAK / np.abs(sound).max())


def write(path: Path, sound: Wave) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(sound * 32767).astype("<i2").tobytes())


def main() -> None:
    shipped = Path(__file__).resolve().parent.parent / "assets" / "sounds"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=shipped)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, (sound, decibels) in sounds().items():
        write(folder / f"{name}.wav", levelled(faded(sound, 0.002, 0.015), decibels))


if __name__ == "__main__":
    main()
