"""The shape of the source tree. The import contracts are in `pyproject.toml`."""

from collections import Counter
from pathlib import Path

import minz_game


def test_no_folder_holds_more_than_twenty_modules():
    modules = Path(minz_game.__file__).parent.rglob("*.py")
    counts = Counter(module.parent for module in modules if module.name != "__init__.py")
    assert len(counts) > 10
    assert {folder: count for folder, count in counts.items() if count > 20} == {}
