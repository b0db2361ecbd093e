"""The animals: a buzz of harmonics, shaped by the moving resonances (formants) of a mouth."""

from dataclasses import dataclass

import numpy as np

from synth.waves import RATE, Wave, clock, curve, faded, mix, noise, phase

HIGHEST_HARMONIC = 0.3 * RATE


@dataclass(frozen=True)
class Miaow:
    seconds: float
    tune: tuple[float, ...]  # hertz, evenly spaced in time
    mouth: float  # a smaller mouth resonates higher
    trill: float = 0  # how much it begins with a rolled "mrr"


MIAOWS = (
    ("minz", Miaow(0.6, (540, 700, 760, 660, 500), mouth=1)),
    ("maunz", Miaow(0.75, (440, 620, 580, 540, 470, 390), mouth=0.92)),
    ("luna", Miaow(0.45, (780, 920, 1000, 960, 840), mouth=1.18)),
    ("coco", Miaow(0.62, (520, 540, 620, 740, 860), mouth=1.08, trill=0.7)),
    ("hugo", Miaow(0.7, (310, 350, 430, 400, 300), mouth=0.78, trill=0.35)),
)


def voice(pitch: Wave, formants: list[tuple[Wave, float, float]]) -> Wave:
    """Each formant is its path in hertz, its width and its strength."""
    angle = phase(pitch)
    wave = np.zeros_like(pitch)
    for harmonic in range(1, int(HIGHEST_HARMONIC / pitch.max()) + 1):
        gain = sum(
            strength / (1 + ((harmonic * pitch - centre) / width) ** 2)
            for centre, width, strength in formants
        )
        wave += gain / harmonic**0.7 * np.sin(harmonic * angle)
    return wave


def miaow(cat: Miaow) -> Wave:
    """The mouth goes m, ee, ah, oh, oo."""
    seconds, time = cat.seconds, clock(cat.seconds)
    quaver = 0.012 * np.sin(2 * np.pi * 6.5 * time) + 0.012 * noise(seconds, 30, 1, seed=1)
    formants = [
        (cat.mouth * curve(seconds, 450, 650, 1250, 1300, 900, 550), 300, 1),
        (cat.mouth * curve(seconds, 2700, 2900, 2200, 1800, 1350, 1000), 350, 0.8),
        (cat.mouth * curve(seconds, 3700, 3700, 3400, 3100), 400, 0.2),
    ]
    roll = cat.trill * curve(seconds, 1, 1, 0, 0, 0, 0) * np.sin(np.pi * 27 * time) ** 2
    swell = curve(seconds, 0.35, 0.8, 1, 1, 0.7, 0.3) * (1 - roll)
    return faded(voice(curve(seconds, *cat.tune) * (1 + quaver), formants) * swell, 0.04, 0.12)


def woof(hertz: float, seed: int) -> Wave:
    seconds = 0.19
    rasp = 1 + 0.06 * noise(seconds, 110, 1, seed)
    pitch = hertz * curve(seconds, 0.75, 1.15, 1.05, 0.85, 0.65) * rasp
    formants = [
        (curve(seconds, 400, 850, 750, 500, 380), 220, 1),
        (curve(seconds, 850, 1500, 1350, 1000, 850), 280, 0.7),
        (curve(seconds, 2500, 2700, 2400), 400, 0.15),
    ]
    throat = voice(pitch, formants) * curve(seconds, 0.6, 1, 0.8, 0.35, 0.1, 0)
    breath = noise(seconds, 1100, 1, seed) * curve(seconds, 0.1, 0.4, 0.25, 0.2, 0.15)
    return faded(throat + breath, 0.012, 0.05)


def bark() -> Wave:
    """High and short, like a puppy that wants to play."""
    return mix(0.44, (0, woof(370, seed=2)), (0.24, woof(415, seed=3)))


def yip() -> Wave:
    """Playful Bello sets off."""
    return woof(560, seed=4)


def sniff() -> Wave:
    """Hungry Bello has the scent: three quick breaths through the nose."""
    breaths = (
        (0.13 * count, faded(noise(0.08, 2200 + 300 * count, 0.7, seed=count), 0.05, 0.02))
        for count in range(3)
    )
    return mix(0.36, *breaths)


def yawn() -> Wave:
    """Sleepy Bello gets up. His voice rises as the mouth opens, and sinks as it shuts."""
    seconds = 0.7
    formants = [
        (curve(seconds, 450, 850, 900, 650, 380), 220, 1),
        (curve(seconds, 900, 1400, 1300, 1000, 750), 280, 0.5),
    ]
    throat = voice(curve(seconds, 300, 430, 400, 290, 200), formants)
    return faded(throat + 0.15 * noise(seconds, 1000, 1, seed=5), 0.12, 0.25)


def snore() -> Wave:
    """A fluttering breath in, and a soft whistle out."""
    seconds = 0.6
    flutter = np.sin(np.pi * 30 * clock(seconds)) ** 4
    nose = voice(curve(seconds, 105, 120, 135), [(curve(seconds, 380, 560, 640), 200, 1)])
    breath_in = faded((nose + 0.6 * noise(seconds, 600, 1, seed=6)) * flutter, 0.2, 0.12)
    whistle = np.sin(phase(curve(0.5, 1050, 900, 620))) + noise(0.5, 1400, 1, seed=7)
    return mix(1.2, (0, breath_in), (0.68, 0.2 * faded(whistle, 0.1, 0.3)))
