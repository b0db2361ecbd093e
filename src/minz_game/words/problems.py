"""Problems with files and rooms, in short sentences that name the place and the cause."""

import unicodedata
from gettext import NullTranslations
from typing import Final

from minz_game.rules import limits
from minz_game.rules.room_checks import RoomFault, RoomProblem
from minz_game.rules.squares import Tile, square_at
from minz_game.storage.json_text import MAX_DEPTH, MAX_MEGABYTES
from minz_game.storage.problems import Fault, FileError, InputError, Problem

_MOST_PROBLEMS: Final = 3
_MOST_SQUARES: Final = 6
_MOST_CHARACTERS: Final = 60


def describe(error: FileError, words: NullTranslations, between: str = " ") -> str:
    """The file's name and the first few things that are wrong with it."""
    name = printable(error.path.name or str(error.path))
    return f"{name}:{between}{describe_problems(error, words, between)}"


def describe_problems(error: InputError, words: NullTranslations, between: str = " ") -> str:
    return between.join(
        describe_room_problem(problem, words)
        if isinstance(problem, RoomProblem)
        else _describe_problem(problem, words)
        for problem in error.problems[:_MOST_PROBLEMS]
    )


def describe_room_problem(problem: RoomProblem, words: NullTranslations) -> str:
    squares = [square_at(cell) for cell in problem.cells]
    if len(squares) > _MOST_SQUARES:
        squares[_MOST_SQUARES:] = ["…"]
    return _room_sentence(problem, words).format(
        squares=", ".join(squares),
        row=problem.cells[0][1] + 1 if problem.cells else 0,
        letter=printable(problem.letter),
        letters=" ".join(Tile),
        thing=_furniture(problem.letter, words),
        count=problem.count,
        rows=limits.MAX_ROWS,
        columns=limits.MAX_COLUMNS,
        least=limits.MIN_BOWL_SQUARES,
    )


def printable(text: str) -> str:
    """Shows control characters as escapes, so that what someone typed cannot steer a terminal."""
    return "".join(
        ascii(character)[1:-1] if _is_control(character) else character for character in text
    )


def _is_control(character: str) -> bool:
    # The joiners are part of the spelling of Persian, of Indic scripts and of emoji.
    is_joiner = character in "\u200c\u200d"
    return unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp") and not is_joiner


def _quoted(text: str) -> str:
    return printable(text if len(text) <= _MOST_CHARACTERS else f"{text[:_MOST_CHARACTERS]}…")


def _describe_problem(problem: Problem, words: NullTranslations) -> str:
    return _sentence(problem, words).format(
        key=_quoted(problem.key),
        line=problem.line,
        column=problem.column,
        move=problem.move,
        found=_quoted(problem.found),
        expected=problem.expected,
        megabytes=MAX_MEGABYTES,
        depth=MAX_DEPTH,
        characters=limits.MAX_NAME_LENGTH,
        actions=limits.MAX_ACTIONS,
    )


def _sentence(problem: Problem, words: NullTranslations) -> str:
    match problem.fault:
        case Fault.NO_FILE:
            return words.gettext("There is no such file.")
        case Fault.UNREADABLE:
            return words.gettext("It cannot be opened ({found}).")
        case Fault.TOO_LARGE:
            return words.gettext("It is larger than the limit of {megabytes} MB.")
        case Fault.TOO_DEEP:
            return words.gettext("Its brackets are nested deeper than the limit of {depth}.")
        case Fault.EMPTY:
            return words.gettext("It is empty.")
        case Fault.NOT_TEXT:
            return words.gettext("It is not readable text (UTF-8).")
        case Fault.NOT_JSON:
            return words.gettext("Line {line} is not valid JSON from column {column} on: {found}")
        case Fault.CUT_OFF:
            return words.gettext("It breaks off in line {line}.")
        case Fault.TRAILING_COMMA:
            return words.gettext("Line {line} has a trailing comma in column {column}. Remove it.")
        case Fault.REPEATED_KEY:
            return words.gettext('Line {line} repeats the key "{key}".')
        case Fault.UNKNOWN_KEY:
            return words.gettext('The key "{key}" is unknown. Is it misspelt?')
        case Fault.MISSING_KEY:
            return words.gettext('The key "{key}" is missing.')
        case Fault.WRONG_VALUE if not problem.key:
            return words.gettext("It must be a JSON object, in curly brackets.")
        case Fault.WRONG_VALUE:
            return words.gettext('"{key}" cannot be {found} (expected: {expected}).')
        case Fault.WRONG_COUNT:
            return words.gettext('The length of "{key}" cannot be {found} (expected: {expected}).')
        case Fault.NAME_TOO_LONG:
            return words.gettext('"{key}" is longer than the limit of {characters} characters.')
        case Fault.NEWER_FORMAT:
            return words.gettext("It needs a newer release of the game (format {found}).")
        case Fault.NOT_A_ROOM:
            return words.gettext("It is a saved game, not a room.")
        case Fault.NOT_A_GAME:
            return words.gettext("It is a room, not a saved game.")
        case Fault.TOO_MANY_ACTIONS:
            return words.gettext("The game is longer than the limit of {actions} actions.")
        case Fault.ILLEGAL_MOVE:
            return words.gettext('Move {move}, "{found}", is against the rules.')
        # Only `analyse` meets the last three, and it answers programs, in English.
        case Fault.MISPLACED:
            return '"{key}" may not stand on "{found}".'
        case Fault.SHARED_SQUARE:
            return '"{key}" may not share {found} with another piece.'
        case Fault.NO_FOOD:
            return "No food is left, so the game is over."


def _room_sentence(problem: RoomProblem, words: NullTranslations) -> str:
    match problem.fault:
        case RoomFault.EMPTY:
            return words.gettext("The room has no squares.")
        case RoomFault.TOO_MANY_ROWS:
            return words.gettext("The room has {count} rows, and the limit is {rows}.")
        case RoomFault.TOO_MANY_COLUMNS:
            return words.gettext("The room has {count} columns, and the limit is {columns}.")
        case RoomFault.RAGGED_ROW:
            return words.gettext("Row {row} is not as long as the others: its length is {count}.")
        case RoomFault.UNKNOWN_LETTER:
            return words.gettext(
                'Square {squares} has the unknown letter "{letter}". Use: {letters}'
            )
        case RoomFault.MISSING:
            return words.gettext("{thing} ({letter}) is missing.")
        case RoomFault.REPEATED:
            return words.gettext("{thing} ({letter}) is there more than once: {squares}.")
        case RoomFault.SOFA_IN_PIECES:
            return words.gettext("The sofa must be in one piece, but is broken off at {squares}.")
        case RoomFault.EXIT_APART if problem.letter == Tile.SOFA_EXIT:
            return words.gettext("The exit on {squares} must be right beside the sofa.")
        case RoomFault.EXIT_APART:
            return words.gettext("The exit on {squares} must be right beside the armchair.")
        case RoomFault.CAT_CANNOT_REACH:
            return words.gettext("The cats cannot reach {squares}.")
        case RoomFault.DOG_CANNOT_REACH:
            return words.gettext("The dog cannot reach {squares}.")
        case RoomFault.TOO_FEW_BOWL_SQUARES:
            return words.gettext("The bowl needs at least {least} floor squares, and has {count}.")


def _furniture(letter: str, words: NullTranslations) -> str:
    """What a letter that must be in every room stands for, as the start of a sentence."""
    names: dict[str, str] = {
        Tile.SOFA: words.gettext("The sofa"),
        Tile.SOFA_EXIT: words.gettext("The sofa's exit"),
        Tile.ARMCHAIR: words.gettext("The armchair"),
        Tile.ARMCHAIR_EXIT: words.gettext("The armchair's exit"),
        Tile.RUG: words.gettext("The rug"),
        Tile.BOWL: words.gettext("The bowl"),
    }
    return names.get(letter, "")
