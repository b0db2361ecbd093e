"""The noises that things make: dice, buttons, the bowl and a cat in flight."""

import numpy as np

from synth.waves import Wave, clock, curve, faded, mix, noise, phase


def knock(hertz: float, seed: int) -> Wave:
    """Wood on wood: a few modes that are not in tune, and die at once."""
    time = clock(0.08)
    wave = 0.4 * noise(0.08, 2 * hertz, 0.8, seed) * np.exp(-260 * time)
    for multiple, strength, decay in (
        (0.36, 0.5, 55),
        (1, 1, 80),
        (1.58, 0.5, 120),
        (2.4, 0.2, 180),
    ):
        wave += strength * np.exp(-decay * time) * np.sin(2 * np.pi * hertz * multiple * time)
    return faded(wave, 0.0015, 0.02)


def dice() -> Wave:
    """Two dice land, bounce twice and rattle to rest."""
    first = ((0, 1), (0.19, 0.75), (0.33, 0.55), (0.41, 0.25), (0.46, 0.18), (0.5, 0.1))
    second = ((0.04, 0.6), (0.11, 0.25), (0.225, 0.5), (0.36, 0.35), (0.44, 0.15), (0.52, 0.08))
    hits = first + second
    pitches = np.random.default_rng(4).uniform(750, 1150, len(hits))
    return mix(
        0.6, *((start, force * knock(pitches[n], n)) for n, (start, force) in enumerate(hits))
    )


def click() -> Wave:
    return knock(880, seed=5)


def plop() -> Wave:
    time = clock(0.18)
    drop = np.sin(phase(220 + 420 * np.exp(-38 * time))) * np.exp(-24 * time)
    return mix(0.18, (0, faded(drop, 0.004, 0.05)), (0, 0.15 * knock(520, seed=6)))


def munch() -> Wave:
    """Three bites, each a crunch and a contented "nom"."""
    time = clock(0.16)
    bites = []
    for n, hertz in enumerate((330, 294, 392)):
        crumbs = noise(0.16, 1900, 0.9, seed=10 + n) * np.abs(noise(0.16, 90, 1, seed=20 + n))
        angle = phase(hertz * curve(0.16, 1.1, 1, 0.85))
        nom = faded(np.sin(angle) + 0.4 * np.sin(2 * angle), 0.05, 0.09)
        bites.append((0.2 * n, faded(2.2 * crumbs * np.exp(-24 * time) + 0.3 * nom, 0.004, 0.03)))
    return mix(0.58, *bites)


def whoosh() -> Wave:
    """A slide whistle that follows the arc of the flight."""
    wobble = 1 + 0.015 * np.sin(2 * np.pi * 9 * clock(0.6))
    angle = phase(curve(0.6, 480, 850, 1150, 1100, 820, 560) * wobble)
    air = noise(0.6, 1400, 1, seed=7) * curve(0.6, 0.1, 0.3, 0.1)
    return faded(np.sin(angle) + 0.08 * np.sin(3 * angle) + air, 0.07, 0.16)


def rustle() -> Wave:
    """Wrapping paper, crumpled three times."""
    crackle = noise(0.2, 3200, 0.8, seed=30) * np.abs(noise(0.2, 60, 1, seed=31))
    return mix(0.62, *((0.2 * n, (0.6 + 0.2 * n) * faded(crackle, 0.04, 0.12)) for n in range(3)))
