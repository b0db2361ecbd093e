"""How much of each language's sentences Whisper mishears: `python -m benchmarks.voice`.

It needs the `listen` extra. `--recording FILE` transcribes what the real game has played.
"""

import argparse
import json
import re
import unicodedata
from functools import cache
from hashlib import blake2b
from itertools import pairwise
from pathlib import Path

import ctranslate2
import jiwer
import numpy as np
import soundfile
from num2words import num2words
from platformdirs import user_cache_path
from scipy.signal import resample_poly
from transformers import WhisperProcessor

from minz_game.presentation.languages import Language
from minz_game.rules.setup import Cat
from minz_game.words.narration.recordings import mark_of, recordings_in, voice_folder
from tools.voice.lines import declared_forms
from tools.voice.script import counting, sentences

WHISPER = "openai/whisper-small"
RATE = 16_000
WINDOW_SECONDS = 26
GAP_SECONDS = 0.7
NAMES = {*map(str, Cat), "bello"}
TARGET = 0.10


def cache_folder() -> Path:
    return user_cache_path("minz-game-voice", ensure_exists=True)


@cache
def whisper() -> tuple[ctranslate2.models.Whisper, WhisperProcessor]:
    folder = cache_folder() / "whisper-small-int8"
    if not folder.exists():
        ctranslate2.converters.TransformersConverter(WHISPER).convert(folder, quantization="int8")
    model = ctranslate2.models.Whisper(str(folder), intra_threads=1)
    return model, WhisperProcessor.from_pretrained(WHISPER)


def transcribe(samples: np.ndarray, language: Language) -> str:
    """Up to 30 s. Whisper is told the language, and nothing of the text."""
    model, processor = whisper()
    features = processor(samples, sampling_rate=RATE, return_tensors="np").input_features
    start = ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]
    prompt = processor.tokenizer.convert_tokens_to_ids(start)
    heard = model.generate(ctranslate2.StorageView.from_array(features), [prompt], beam_size=1)
    return processor.decode(heard[0].sequences_ids[0], clean_up_tokenization_spaces=False).strip()


def samples_of(file: Path) -> np.ndarray:
    samples, rate = soundfile.read(file, always_2d=True)
    return resample_poly(samples.mean(axis=1), RATE, rate)


def joined(clips: list[np.ndarray]) -> np.ndarray:
    gap = np.zeros(round(GAP_SECONDS * RATE))
    return np.concatenate([part for clip in clips for part in (gap, clip)] + [gap])


def plain(text: str, language: Language) -> str:
    """Lower-case words, with numbers spelt out and no punctuation."""
    spelt = re.sub(r"\d+", lambda digits: f" {num2words(digits[0], lang=language)} ", text)
    return " ".join(re.findall(r"\w+", unicodedata.normalize("NFC", spelt).casefold()))


def shared_out(texts: list[str], heard: str) -> list[str]:
    """The part of one transcript that goes with each of the plain texts."""
    said = " ".join(texts)
    heard_at = [len(heard)] * (len(said) + 2)
    for chunk in jiwer.process_characters(said, heard).alignments[0]:
        for index in range(chunk.ref_start_idx, chunk.ref_end_idx):
            along = chunk.hyp_start_idx + index - chunk.ref_start_idx
            heard_at[index] = min(along, chunk.hyp_end_idx)
    heard_at[0] = 0
    starts = np.cumsum([0, *(len(text) + 1 for text in texts)])
    return [heard[heard_at[a] : heard_at[b]].strip() for a, b in pairwise(starts)]


def mistakes(said: str, heard: str) -> tuple[int, int]:
    """The characters misheard, and those that count. Whatever is heard for a name does not."""
    names = [word.span() for word in re.finditer(r"\w+", said) if word[0] in NAMES]
    in_name = {index for start, end in names for index in range(start, end)}
    wrong = 0
    for chunk in jiwer.process_characters(said, heard).alignments[0]:
        at = chunk.ref_start_idx
        if chunk.type == "insert" and not in_name & {at - 1, at}:
            wrong += chunk.hyp_end_idx - chunk.hyp_start_idx
        elif chunk.type != "equal":
            wrong += len(set(range(at, chunk.ref_end_idx)) - in_name)
    return wrong, len(said) - len(in_name)


def hear(files: dict[str, Path], language: Language) -> dict[str, str]:
    """What is heard of each text. Whisper takes as long over one clip as over a full window."""
    store = cache_folder() / f"heard-{language}.json"
    known = json.loads(store.read_bytes()) if store.exists() else {}
    keys = {text: blake2b(file.read_bytes()).hexdigest()[:16] for text, file in files.items()}
    new = {text: samples_of(file) for text, file in files.items() if keys[text] not in known}
    while new:
        ends = np.cumsum([len(samples) / RATE + GAP_SECONDS for samples in new.values()])
        texts = list(new)[: max(1, np.count_nonzero(ends < WINDOW_SECONDS))]
        heard = transcribe(joined([new.pop(text) for text in texts]), language)
        parts = shared_out([plain(text, language) for text in texts], plain(heard, language))
        known |= {keys[text]: part for text, part in zip(texts, parts, strict=True)}
        store.write_text(json.dumps(known))
    return {text: known[key] for text, key in keys.items()}


def measure(language: Language, sample: int | None, worst: int) -> bool:
    recordings = recordings_in(voice_folder(language))
    texts = [take.texts[0] for take in sentences(declared_forms(), language)]
    # The order of the marks is as good as random, and parts one line about five cats.
    texts = sorted(texts, key=mark_of)[:sample]
    heard = hear({text: recordings[mark_of(text)].file for text in texts}, language)
    scores = {text: mistakes(plain(text, language), heard[text]) for text in texts}
    wrong, total = np.sum(list(scores.values()), axis=0)
    print(f"{language}: {wrong / total:.1%} of {total} characters in {len(texts)} clips misheard")
    for text in sorted(texts, key=lambda text: -scores[text][0] / scores[text][1])[:worst]:
        print(f"  {scores[text][0] / scores[text][1]:4.0%}  {text}  ->  {heard[text]}")
    return wrong / total <= TARGET


def count_aloud(language: Language) -> None:
    """The numbers, backwards too: forwards, Whisper could guess them."""
    recordings = recordings_in(voice_folder(language))
    numbers = [text for take in counting(language) for text in take.texts]
    for row in (numbers[:15], numbers[15:], numbers[14::-1], numbers[:14:-1]):
        clips = [samples_of(recordings[mark_of(text)].file) for text in row]
        print(f"  {row[0]} to {row[-1]}  ->  {transcribe(joined(clips), language)}")


def read_out(file: Path, language: Language) -> None:
    """In windows that end at their quietest moment."""
    samples, start, tenth = samples_of(file), 0, RATE // 10
    while start < len(samples):
        ends = range(start + 18 * RATE, start + WINDOW_SECONDS * RATE, tenth)
        end = min(ends, key=lambda at: np.abs(samples[at - tenth : at + tenth]).sum())
        print(f"{start / RATE:5.0f} s  {transcribe(samples[start:end], language)}", flush=True)
        start = end


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.voice", description=__doc__)
    parser.add_argument("--languages", nargs="+", type=Language, default=list(Language))
    parser.add_argument("--sample", type=int, help="hear only so many clips of each language")
    parser.add_argument("--worst", type=int, default=10, help="how many lines to show")
    parser.add_argument("--numbers", action="store_true", help="hear the numbers instead")
    parser.add_argument("--recording", type=Path, help="a sound file, in the first language")
    options = parser.parse_args()
    if options.recording:
        read_out(options.recording, options.languages[0])
    elif options.numbers:
        for language in options.languages:
            count_aloud(language)
    else:
        met = [measure(language, options.sample, options.worst) for language in options.languages]
        raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
