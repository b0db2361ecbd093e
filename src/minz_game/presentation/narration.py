"""When the narrator speaks."""

from enum import StrEnum


class Narration(StrEnum):
    FOR_CHILDREN = "children"
    """On the first start, in lessons, and where a small child plays."""
    ALWAYS = "always"
    NEVER = "never"
