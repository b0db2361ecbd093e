"""Time, curves, noise and mixing: what every sound is built from."""

import numpy as np
from numpy.typing import NDArray

RATE = 22_050

Wave = NDArray[np.float64]


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(round(seconds * RATE)) / RATE


def curve(seconds: float, *values: float) -> Wave:
    """A line through evenly spaced values, with its corners rounded."""
    time = clock(seconds)
    line = np.interp(time, np.linspace(0, seconds, len(values)), values)
    reach = len(time) // (3 * len(values))
    window = np.hanning(2 * reach + 1)
    return np.convolve(np.pad(line, reach, mode="edge"), window / window.sum(), mode="valid")


def phase(hertz: Wave) -> Wave:
    """The angle of an oscillator whose pitch changes."""
    return 2 * np.pi * np.cumsum(hertz) / RATE


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    """The wave, eased in and out over so many seconds, so that neither end clicks."""
    time = np.arange(len(wave)) / RATE
    ramp = np.minimum(time / rise, time[::-1] / fall).clip(0, 1)
    return wave * np.sin(ramp * np.pi / 2) ** 2


def noise(seconds: float, hertz: float, octaves: float, seed: int) -> Wave:
    """A band of noise around a pitch."""
    count = len(clock(seconds))
    distance = np.log2(np.fft.rfftfreq(count, 1 / RATE).clip(1) / hertz) / octaves
    white = np.fft.rfft(np.random.default_rng(seed).standard_normal(count))
    band = np.fft.irfft(white * np.exp(-(distance**2)), count)
    return band / np.abs(band).max()


def mix(seconds: float, *parts: tuple[float, Wave]) -> Wave:
    """Waves laid over one another, each from its own starting time."""
    whole = np.zeros_like(clock(seconds))
    for start, part in parts:
        stretch = whole[round(start * RATE) :][: len(part)]
        stretch += part[: len(stretch)]
    return whole
