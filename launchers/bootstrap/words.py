"""The launcher's few sentences. It runs before anything of the game can be imported."""

from __future__ import annotations

import json
import locale
import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path


def preferred_locales() -> list[str]:
    """Return the system's languages, best first, as the game will find them."""
    if sys.platform == "win32":
        import ctypes  # A Python built by hand on Linux may lack it.

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
        answer = subprocess.run(command, capture_output=True, text=True, check=False)
        return re.findall(r"[\w-]+", answer.stdout)
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return [] if chosen in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), chosen]


def language() -> str:
    codes = (re.split("[-_.@]", name)[0] for name in preferred_locales())
    return next((code for code in codes if code in ("en", "fr", "de")), "en")


def say(key: str) -> str:
    sentences = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
    return textwrap.fill(sentences[key][language()], 76, break_on_hyphens=False)


class CannotStartError(Exception):
    """The game cannot start. Holds the reason, and the end of what the failing program said."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__("\n".join([say(reason), "", *detail.strip().splitlines()[-3:]]))
        self.reason = reason
