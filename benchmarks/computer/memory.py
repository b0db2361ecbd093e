"""The memory of a spawned process that plays hard's turns of 100 living-room games. Linux only.

python -m benchmarks.computer.memory
"""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from minz_game.ai.levels import choose_turn
from minz_game.rules.setup import PlayedBy


def own_memory() -> str:
    lines = map(str.split, Path("/proc/self/status").read_text().splitlines())
    fields = {words[0]: words[1] for words in lines if len(words) > 1}
    now, peak = (int(fields[name]) / 1024 for name in ("VmRSS:", "VmHWM:"))
    return f"{now:.1f} MB, at most {peak:.1f} MB, {fields['Threads:']} thread"


def main() -> None:
    # Imported here because the spawned process imports this file too, and needs none of them.
    from benchmarks.computer.speed import mediums, questions
    from minz_game.storage.rooms import living_room

    with ProcessPoolExecutor(1, get_context("spawn")) as thinker:
        for game in range(1, 101):
            for state in questions(mediums(living_room(), 5 if game % 20 == 5 else 2), game):
                if state.player == 0:
                    thinker.submit(choose_turn, state, PlayedBy.HARD, game).result()
            if game in (1, 10, 50, 100):
                print(f"After game {game}: {thinker.submit(own_memory).result()}", flush=True)


if __name__ == "__main__":
    main()
