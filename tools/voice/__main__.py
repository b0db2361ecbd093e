"""Records the lines that have no clip or have changed, and deletes the clips of no line."""

import argparse

from minz_game.presentation.languages import Language
from minz_game.words.narration.recordings import Recording, mark_of, recordings_in, voice_folder
from tools.voice.audio import levelled, trimmed, write
from tools.voice.engines import speak
from tools.voice.lines import declared_forms
from tools.voice.script import takes


def record(language: Language) -> None:
    folder, script = voice_folder(language), takes(declared_forms(), language)
    folder.mkdir(parents=True, exist_ok=True)
    wanted = {(mark_of(text), take.mark) for take in script for text in take.texts}
    for file in folder.glob("*.ogg"):
        if tuple(file.stem.split("-")[:2]) not in wanted:
            file.unlink()
    recordings = recordings_in(folder)
    for take in script:
        if not take.is_in(recordings):
            pieces = map(trimmed, speak(take.spoken, take.voice))
            for text, piece in zip(take.texts, pieces, strict=False):
                clip = Recording(folder, mark_of(text), take.mark, piece.milliseconds)
                write(levelled(piece), clip.file)
                print(f"{language} {clip.seconds:5.2f} s  {text}", flush=True)
    size = sum(file.stat().st_size for file in folder.iterdir())
    print(f"{language}: {len(wanted)} clips, {size / 1e6:.2f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.voice", description=__doc__)
    parser.add_argument("--languages", nargs="+", type=Language, default=list(Language))
    for language in parser.parse_args().languages:
        record(language)


if __name__ == "__main__":
    main()
