"""A virtual X screen whose pixels can be watched from outside the programs that draw them."""

import mmap
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from minz_game.storage.disk.folders import folders_in
from minz_game.storage.formats.settings import Settings
from minz_game.storage.formats.settings_format import SETTINGS

# Every 211th pixel: enough to see a mark appear, and cheap enough not to slow what is measured.
STRIDE = 211


@dataclass
class VirtualScreen:
    environment: dict[str, str]
    pixels: np.ndarray

    def look(self) -> bytes:
        return self.pixels[::STRIDE].tobytes()

    def changes(self, quiet: float, most: float = 30) -> Iterator[float]:
        """The time of each change, from the first one until the screen has been quiet so long."""
        seen, deadline = self.look(), time.perf_counter() + most
        while (now := time.perf_counter()) < deadline:
            if (picture := self.look()) != seen:
                seen, deadline = picture, now + quiet
                yield now
            time.sleep(0.002)

    @contextmanager
    def running(self, command: Sequence[str | Path], folder: Path) -> Iterator[subprocess.Popen]:
        # With settings, the game opens on its home screen, as on every day but the first.
        folder.mkdir(exist_ok=True)
        folders_in(folder).settings.write_bytes(SETTINGS.to_bytes(Settings()))
        environment = {**self.environment, "HOME": str(folder), "MINZ_GAME_HOME": str(folder)}
        with subprocess.Popen(
            command,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as process:
            try:
                yield process
            finally:
                process.kill()


@contextmanager
def virtual_screen(width: int, height: int) -> Iterator[VirtualScreen]:
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-fbdir", folder]
        size = ["-screen", "0", f"{width}x{height}x24"]
        with subprocess.Popen(
            [*command, *size], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            environment = {
                **os.environ,
                "DISPLAY": f":{server.stdout.readline().strip()}",
                # Without this, a missing sound card would be measured.
                "SDL_AUDIODRIVER": "dummy",
                "NO_AT_BRIDGE": "1",
            }
            # Users have compiled modules after their first start.
            environment.pop("PYTHONDONTWRITEBYTECODE", None)
            environment.pop("SDL_FRAMEBUFFER_ACCELERATION", None)
            with (Path(folder) / "Xvfb_screen0").open("rb") as file:
                memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            try:
                yield VirtualScreen(environment, np.frombuffer(memory, np.uint32))
            finally:
                server.terminate()
