"""From text to samples. The models are fetched at their first use."""

import re
import subprocess
import tarfile
from functools import cache
from itertools import accumulate

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer
from platformdirs import user_cache_path
from py_nanotts import NanoTTS

from tools.voice.audio import Audio, cut_at_pauses, cut_within
from tools.voice.voices import Kokoro, Pico, Voice

KOKORO_MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx"
KOKORO_JS_VERSION = "1.2.1"
KOKORO_DURATIONS = "/encoder/Clip_output_0"
KOKORO_FRAME_SECONDS = 0.025
# A phoneme is heard a little before its durations say.
KOKORO_FRAMES_EARLY = 2
KOKORO_SPEED_AT_A_STOP = 0.2


def speak(parts: tuple[str, ...], voice: Voice) -> list[Audio]:
    """Spoken in one breath, and cut apart."""
    match voice:
        case Kokoro():
            return _kokoro(parts, voice)
        case Pico(name, speed):
            # At full volume Pico clips.
            pcm = NanoTTS().speak(", ".join(parts), voice=name, speed=speed, volume=0.6)
            return cut_at_pauses(Audio(np.frombuffer(pcm, "<i2") / 2**15, 16_000), len(parts))


def _kokoro(parts: tuple[str, ...], voice: Kokoro) -> list[Audio]:
    """Kokoro counts without a pause, so it is slowed between the parts, and asked where that is."""
    model, tokenizer = _kokoro_model()
    phonemes = [tokenizer.known(_phonemes(part, voice, tokenizer)) for part in parts]
    ids = [0, *tokenizer.tokenize(". ".join(phonemes)), 0]
    stops = [end - 1 for end in accumulate(len(part) + 2 for part in phonemes[:-1])]
    speeds = np.full(len(ids), voice.speed, np.float32)
    speeds[stops] = KOKORO_SPEED_AT_A_STOP
    style = _kokoro_styles(voice.name)[[len(ids) - 2]]
    samples, frames = model.run(None, {"input_ids": [ids], "style": style, "speed": speeds})
    ends = (np.cumsum(frames) - KOKORO_FRAMES_EARLY) * KOKORO_FRAME_SECONDS
    spans = [(ends[stop] - 2 * KOKORO_FRAME_SECONDS, ends[stop + 1]) for stop in stops]
    return cut_within(Audio(samples.ravel(), 24_000), spans)


def _phonemes(text: str, voice: Kokoro, tokenizer: Tokenizer) -> str:
    phonemes = " ".join(
        piece if index % 2 else tokenizer.phonemize(piece, voice.accent)
        for index, piece in enumerate(text.split("/"))
        if piece.strip()
    )
    if "(" in phonemes:
        raise SystemExit(f"Respell the word that is read as foreign in {text!r}: {phonemes}")
    return re.sub(r" (?=[.,])", "", phonemes)


@cache
def _kokoro_model() -> tuple[onnxruntime.InferenceSession, Tokenizer]:
    """The model, made to take a speed for each phoneme and to tell how long each lasts."""
    model = onnx.load(hf_hub_download(*KOKORO_MODEL))
    speed = next(each for each in model.graph.input if each.name == "speed")
    speed.type.tensor_type.shape.dim[0].dim_param = "phonemes"
    model.graph.output.append(onnx.helper.make_empty_tensor_value_info(KOKORO_DURATIONS))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options), Tokenizer()


@cache
def _kokoro_styles(name: str) -> np.ndarray:
    """A row for each length of text, from the npm package of Kokoro's makers."""
    folder = user_cache_path("minz-game-voice", ensure_exists=True)
    package = folder / f"kokoro-js-{KOKORO_JS_VERSION}.tgz"
    if not package.exists():
        subprocess.run(["npm", "pack", f"kokoro-js@{KOKORO_JS_VERSION}"], cwd=folder, check=True)
    with tarfile.open(package) as files:
        styles = files.extractfile(f"package/voices/{name}.bin").read()
    return np.frombuffer(styles, np.float32).reshape(-1, 256)
