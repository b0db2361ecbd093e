"""`minz-game`: picks the command, and turns every expected failure into one clear message.

Whatever is imported here delays the window's first picture, so each command imports its own needs.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from gettext import NullTranslations
from importlib import import_module
from typing import Final, NoReturn

from minz_game.cli import streams
from minz_game.version import __version__

PROGRAM: Final = "minz-game"
COMMANDS: Final = {
    "analyse": "list every end of a turn, one JSON object a line in and out",
    "check": "read a room, a saved game or a puzzle, and draw it or say what is wrong",
    "match": "play computers and bots against each other",
}
"""Each is the module of that name in `cli`, with `add_arguments` and `run`."""
FAILED: Final = 1
INTERRUPTED: Final = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        from minz_game.presentation.terminal import printable

        super().error(printable(message))


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command that the arguments name, and returns the exit status."""
    streams.prepare()
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if not _report(error):
            raise
        return FAILED


def _report(error: Exception) -> bool:
    """Says what went wrong with a file or a stream. Returns False for any other error."""
    from minz_game.presentation.terminal import printable
    from minz_game.storage.problems import FileError
    from minz_game.words.problems import describe

    if isinstance(error, FileError):
        _complain(describe(error, NullTranslations()))
    elif isinstance(error, OSError):
        # A reader that has seen enough, such as `head`, is no cause for a message.
        if not streams.is_closed_pipe(error):
            _complain(printable(str(error)))
        streams.discard_output()
    return isinstance(error, FileError | OSError)


def _run(arguments: list[str]) -> int:
    name = arguments.pop(0) if arguments and arguments[0] in COMMANDS else ""
    parser = _parser_for(name)
    if not name and arguments and arguments[0].isalpha() and not os.path.lexists(arguments[0]):
        parser.error(f"{arguments[0]!r} is neither a file nor one of {', '.join(COMMANDS)}")
    command = import_module(f"minz_game.cli.{name or 'window'}")
    command.add_arguments(parser)
    # Only `match` takes a list, which a flag may interrupt. File names need the usual `--`.
    parse = parser.parse_intermixed_args if name == "match" else parser.parse_args
    try:
        return int(command.run(parse(arguments)))
    finally:
        # A closed pipe must show itself here, where it is handled.
        sys.stdout.flush()


def _parser_for(name: str) -> argparse.ArgumentParser:
    if summary := COMMANDS.get(name):
        return _Parser(prog=f"{PROGRAM} {name}", description=f"{summary[0].upper()}{summary[1:]}.")
    commands = "\n".join(f"  {name:9}{summary}" for name, summary in COMMANDS.items())
    parser = _Parser(
        prog=PROGRAM,
        description="Minz, Maunz und Bello. With no command, this opens the game's window.",
        epilog=f"commands, each with its own --help:\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def _complain(message: str) -> None:
    with suppress(OSError):
        print(f"{PROGRAM}: {message}", file=sys.stderr, flush=True)
