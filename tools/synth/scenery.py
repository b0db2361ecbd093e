"""What the things in a room say when they are clicked, and Bello and a contented cat."""

from collections.abc import Sequence

import numpy as np

from synth.music import BELL, FELT, MARIMBA, Modes, note
from synth.things import knock
from synth.voices import voice
from synth.waves import Wave, clock, curve, faded, mix, noise, phase


def answers() -> dict[str, Wave]:
    return {
        "ding-dong": _played(BELL, (76, 72), 0.4, 0.8),
        "tinkle": _played(BELL, (91, 88, 96, 93, 84), 0.11, 0.5),
        "tune": _played(MARIMBA, (72, 76, 79, 76, 81, 79), 0.16, 0.3),
        "clink": _played(BELL, (96, 100, 96), 0.17, 0.2),
        "switch": mix(0.6, (0, knock(1300, seed=31)), (0.08, 0.5 * note(BELL, 84, 0.5))),
        "squeak": _repeated(_whistle(0.11, 1700, 2500, 2200), 2, 0.17),
        "tweet": _repeated(_whistle(0.08, 2300, 3300, 2500), 4, 0.14),
        "cuckoo": _repeated(mix(0.4, (0, _whistle(0.14, 784)), (0.19, _whistle(0.2, 659))), 2, 0.5),
        "toot": _repeated(_whistle(0.22, 505, 523, 523) + _whistle(0.22, 640, 659, 659), 2, 0.3),
        "drum": _repeated(note(FELT, 52, 0.16) + 0.3 * _air(0.16, 900, 1, 0.1, 0, 0), 5, 0.16),
        "swish": _air(0.5, 1800, 0.1, 1, 0.6, 0.1),
        "steam": _air(0.8, 3200, 0.2, 1, 0.7, 0.2) + 0.2 * _whistle(0.8, 1150, 1500, 1570, 1500),
        "crackle": _crackle(),
        "gurgle": _gurgle(),
        "boing": _boing(),
        "whirr": _fluttering(_whistle(0.9, 260, 440, 560, 520, 330), 17),
        "creak": _reed(0.45, (190, 260, 340, 300), mouth=1100),
        "buzz": _reed(0.9, (170, 200, 175, 210, 180), mouth=600),
        "croak": _repeated(_fluttering(_reed(0.2, (170, 210, 260), mouth=800), 38), 2, 0.3),
        "purr": _purr(),
        "pant": _repeated(_air(0.13, 1200, 0.3, 1, 0.3) + 0.15 * _whistle(0.13, 430, 520), 4, 0.2),
    }


def _played(modes: Modes, pitches: Sequence[int], beat: float, ring: float) -> Wave:
    notes = ((n * beat, note(modes, pitch, ring)) for n, pitch in enumerate(pitches))
    return mix((len(pitches) - 1) * beat + ring, *notes)


def _repeated(wave: Wave, times: int, beat: float) -> Wave:
    return mix(times * beat + 0.02, *((n * beat, wave) for n in range(times)))


def _whistle(seconds: float, *hertz: float) -> Wave:
    angle = phase(curve(seconds, *hertz, hertz[-1]))
    return faded(np.sin(angle) + 0.1 * np.sin(2 * angle), seconds / 5, seconds / 3)


def _air(seconds: float, hertz: float, *swell: float) -> Wave:
    return faded(noise(seconds, hertz, 0.7, seed=32) * curve(seconds, *swell), 0.01, seconds / 4)


def _reed(seconds: float, tune: Sequence[float], mouth: float) -> Wave:
    formant = np.full_like(clock(seconds), mouth), 350, 1
    return faded(voice(curve(seconds, *tune), [formant]), seconds / 5, seconds / 3)


def _fluttering(wave: Wave, hertz: float) -> Wave:
    return wave * (0.6 + 0.4 * np.sin(phase(np.full_like(wave, hertz))))


def _crackle() -> Wave:
    pops = np.random.default_rng(33).uniform((0, 900), (0.7, 1900), (9, 2))
    knocks = ((start, 0.4 * knock(hertz, seed=34)) for start, hertz in pops)
    return mix(0.8, (0, _air(0.8, 400, 0.2, 1, 0.6, 0.2)), *knocks)


def _gurgle() -> Wave:
    """A bubble's note rises as it nears the surface."""
    pitches = np.random.default_rng(35).uniform(380, 820, 8)
    bubbles = ((n * 0.1, _whistle(0.07, hertz, 1.7 * hertz)) for n, hertz in enumerate(pitches))
    return mix(0.8, *bubbles)


def _boing() -> Wave:
    time = clock(0.6)
    quiver = 1 + 0.22 * np.sin(2 * np.pi * 13 * time) * np.exp(-3 * time)
    angle = phase(curve(0.6, 220, 380, 440, 460) * quiver)
    return faded((np.sin(angle) + 0.25 * np.sin(2 * angle)) * np.exp(-5 * time), 0.008, 0.1)


def _purr() -> Wave:
    """Out and in again. It is pitched above a real purr, which a laptop's speaker cannot play."""
    breaths = []
    for start, rate, loudness in ((0, 26, 1), (0.7, 23, 0.7)):
        throat = _reed(0.65, (6 * rate, 6.3 * rate), mouth=320) + 0.4 * _air(0.65, 380, 0.5, 1, 0.5)
        breaths.append((start, loudness * throat * np.sin(np.pi * rate * clock(0.65)) ** 4))
    return mix(1.35, *breaths)
