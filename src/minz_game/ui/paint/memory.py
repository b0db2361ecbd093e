"""Has the memory of forgotten pictures go back to the system. The memory budget needs it."""

import ctypes
import sys
from contextlib import suppress

M_MMAP_THRESHOLD = -3
LARGE_BLOCK = 32 * 1024


def give_back_freed_pictures() -> None:
    """Stops glibc from keeping large freed blocks for itself."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK)
