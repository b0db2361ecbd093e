"""Mallet instruments and their tunes. All are in C major, so sounds that overlap agree."""

import numpy as np

from synth.waves import Wave, clock, faded, mix, noise

# Pitches are MIDI numbers. A pentatonic scale has no step that sounds unfinished.
COUNTING_SCALE = (72, 74, 76, 79, 81, 84)

# Each mode of a struck bar: its multiple of the pitch, its strength, and how long it rings.
MARIMBA = ((1, 1, 1), (4, 0.16, 0.3), (9.2, 0.025, 0.12))
BELL = ((1, 1, 1), (2, 0.22, 0.6), (3, 0.08, 0.35), (5.4, 0.02, 0.15))
FELT = ((1, 1, 1), (2, 0.5, 0.7), (3, 0.2, 0.5))

Modes = tuple[tuple[float, float, float], ...]


def note(modes: Modes, pitch: int, seconds: float) -> Wave:
    time = clock(seconds)
    hertz = 440 * 2 ** ((pitch - 69) / 12)
    wave = np.zeros_like(time)
    for multiple, strength, ring in modes:
        decay = np.exp(-5 * time / (seconds * ring))
        wave += strength * decay * np.sin(2 * np.pi * hertz * multiple * time)
    return faded(wave, 0.004, seconds / 4)


def step(count: int) -> Wave:
    return note(MARIMBA, COUNTING_SCALE[count - 1], 0.32)


def trot(count: int) -> Wave:
    """The same scale an octave down, with the pat of two paws."""
    pat = noise(0.06, 420, 0.9, seed=count) * np.exp(-70 * clock(0.06))
    pat = faded(pat, 0.004, 0.02)
    tone = faded(note(FELT, COUNTING_SCALE[count - 1] - 12, 0.22), 0.012, 0.05)
    return mix(0.22, (0, tone), (0, 0.4 * pat), (0.075, 0.25 * pat))


def nope() -> Wave:
    """Two level notes: a falling pair would sound like a telling-off."""
    tap = note(FELT, 64, 0.17)
    return mix(0.3, (0, tap), (0.12, 0.8 * tap))


def shut_in() -> Wave:
    """A puzzled little question."""
    tune = ((0, 67, 0.3), (0.16, 64, 0.3), (0.32, 64, 0.3), (0.5, 69, 0.4))
    return mix(0.9, *((start, note(MARIMBA, pitch, length)) for start, pitch, length in tune))


def chime() -> Wave:
    return mix(1.1, *((0.1 * n, note(BELL, pitch, 0.9)) for n, pitch in enumerate((79, 84, 88))))


def fanfare() -> Wave:
    beat = 0.14
    tune = ((0, 67), (1, 72), (2, 76), (3, 79), (5, 76), (6, 81), (7, 79), (8, 83))
    bass = ((0, 48), (3, 55), (6, 53), (8, 55))
    chord = (48, 60, 67, 76, 84)
    return mix(
        2.5,
        *(
            (n * beat, note(MARIMBA, pitch, 0.5) + 0.5 * note(BELL, pitch, 0.5))
            for n, pitch in tune
        ),
        *((n * beat, 0.6 * note(FELT, pitch, 0.6)) for n, pitch in bass),
        *((9.5 * beat + 0.015 * n, 0.6 * note(BELL, pitch, 1.1)) for n, pitch in enumerate(chord)),
        *((1.6 + 0.09 * n, 0.25 * note(BELL, pitch, 0.7)) for n, pitch in enumerate((88, 91, 96))),
    )
