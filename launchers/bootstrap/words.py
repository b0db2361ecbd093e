"""The launcher's few sentences. It runs before anything of the game can be imported."""

from __future__ import annotations

import json
import locale
import os
import textwrap
from pathlib import Path


def language() -> str:
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    name = (next(filter(None, names), None) or locale.getlocale()[0] or "").lower()
    # Windows spells its locales out: "French_France", "German_Austria".
    return "fr" if name.startswith("fr") else "de" if name.startswith(("de", "german")) else "en"


def say(key: str) -> str:
    sentences = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
    return textwrap.fill(sentences[key][language()], 76, break_on_hyphens=False)


class CannotStartError(Exception):
    """A reason in plain words, then the end of what the failing program said."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__("\n".join([say(reason), "", *detail.strip().splitlines()[-3:]]))
        self.reason = reason
