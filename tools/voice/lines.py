"""Finds the narrator's lines in the code."""

import ast
from pathlib import Path

import minz_game

IMPORT = b"from minz_game.words.narration.line import "


def declared_forms() -> list[str]:
    """The English texts of every `Line("…", "…")`."""
    files = sorted(Path(minz_game.__file__).parent.rglob("*.py"))
    sources = (source for file in files if IMPORT in (source := file.read_bytes()))
    forms = (
        form.value
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Line"
        for form in node.args
        if isinstance(form, ast.Constant) and isinstance(form.value, str)
    )
    return list(dict.fromkeys(forms))
