"""Cuts speech at its pauses, trims it, brings it to one loudness and writes it."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyloudnorm
import soundfile

FRAME_SECONDS = 0.01
SILENCE_DECIBELS = -42
MARGIN_SECONDS = 0.015
LOUDNESS_LUFS = -19
HIGHEST_PEAK = 0.89
# libsndfile's scale from 0 to 1. This is about 21 kbit/s.
OPUS_COMPRESSION = 0.94


class Audio(NamedTuple):
    samples: np.ndarray
    rate: int

    @property
    def frame(self) -> int:
        return round(FRAME_SECONDS * self.rate)

    @property
    def milliseconds(self) -> int:
        return round(1000 * len(self.samples) / self.rate)


def cut_at_pauses(audio: Audio, count: int) -> list[Audio]:
    """So many pieces, parted at the longest silences."""
    loud = _loud_frames(audio)
    longest = sorted(np.argsort(-np.diff(loud))[: count - 1])
    return _cut(audio, [(loud[at] + loud[at + 1]) // 2 for at in longest])


def cut_within(audio: Audio, spans: list[tuple[float, float]]) -> list[Audio]:
    """Parted at the quietest moment of each span of seconds."""
    power = _power(audio)
    frames = ((round(start / FRAME_SECONDS), round(end / FRAME_SECONDS)) for start, end in spans)
    return _cut(audio, [start + np.argmin(power[start : end + 1]) for start, end in frames])


def trimmed(audio: Audio) -> Audio:
    """With no silence at its ends, which fade so as not to click."""
    loud, margin = _loud_frames(audio) * audio.frame, round(MARGIN_SECONDS * audio.rate)
    kept = audio.samples[max(0, loud[0] - margin) : loud[-1] + audio.frame + margin]
    from_the_ends = np.minimum(np.arange(len(kept)), np.arange(len(kept))[::-1])
    return Audio(kept * np.minimum(1, from_the_ends / margin), audio.rate)


def levelled(audio: Audio) -> Audio:
    # The meter needs 0.4 s, which one number may not last.
    loudness = pyloudnorm.Meter(audio.rate).integrated_loudness(np.tile(audio.samples, 4))
    gain = 10 ** ((LOUDNESS_LUFS - loudness) / 20)
    return Audio(audio.samples * min(gain, HIGHEST_PEAK / np.abs(audio.samples).max()), audio.rate)


def write(audio: Audio, file: Path) -> None:
    """As Opus, because Vorbis's header alone would be a third of a short clip."""
    soundfile.write(file, *audio, "OPUS", compression_level=OPUS_COMPRESSION)


def _cut(audio: Audio, frames: list[int]) -> list[Audio]:
    pieces = np.split(audio.samples, [frame * audio.frame for frame in frames])
    return [Audio(piece, audio.rate) for piece in pieces]


def _power(audio: Audio) -> np.ndarray:
    whole = len(audio.samples) // audio.frame * audio.frame
    return np.mean(audio.samples[:whole].reshape(-1, audio.frame) ** 2, axis=1)


def _loud_frames(audio: Audio) -> np.ndarray:
    power = _power(audio)
    return np.flatnonzero(power > power.max() * 10 ** (SILENCE_DECIBELS / 10))
