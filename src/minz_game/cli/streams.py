"""Standard input and output as they really come: missing, narrow, or closed half way."""

import errno
import io
import os
import sys
from pathlib import Path


def prepare() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        # A windowed program on Windows has none of them.
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        # A name that the console's encoding lacks is escaped, rather than ending the program.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader has gone. Windows calls that an invalid argument, with no file."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def discard_output() -> None:
    """Sends further output nowhere, or Python's last flush would complain again."""
    for stream, original in ((sys.stdout, sys.__stdout__), (sys.stderr, sys.__stderr__)):
        if original is not None and stream is original:
            os.dup2(os.open(os.devnull, os.O_WRONLY), original.fileno())
