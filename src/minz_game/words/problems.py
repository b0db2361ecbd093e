"""Problems with files and rooms, in short sentences that name the place and the cause."""

from gettext import NullTranslations
from typing import Final

from minz_game.presentation.terminal import printable
from minz_game.rules import limits
from minz_game.rules.room_checks import RoomFault, RoomProblem
from minz_game.rules.squares import Tile, square_at
from minz_game.storage.formats.json_text import MAX_DEPTH
from minz_game.storage.problems import MAX_MEGABYTES, Fault, FileError, InputError, Problem

_MOST_PROBLEMS: Final = 3
_MOST_SQUARES: Final = 6
_MOST_CHARACTERS: Final = 60


def describe(error: FileError, words: NullTranslations, between: str = " ") -> str:
    """Returns the file's name and the first few things that are wrong with it."""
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
        thing=_furniture(problem.letter, words),
        megabytes=MAX_MEGABYTES,
        depth=MAX_DEPTH,
        characters=limits.MAX_NAME_LENGTH,
        actions=limits.MAX_ACTIONS,
    )


def _sentence(problem: Problem, words: NullTranslations) -> str:
    translate = words.gettext
    if problem.fault is Fault.WRONG_VALUE and not problem.key:
        return translate("It must be a JSON object, in curly brackets.")
    return {
        Fault.NO_FILE: translate("There is no such file."),
        Fault.UNREADABLE: translate("It cannot be opened ({found})."),
        Fault.TOO_LARGE: translate("It is larger than the limit of {megabytes} MB."),
        Fault.TOO_DEEP: translate("Its brackets are nested deeper than the limit of {depth}."),
        Fault.EMPTY: translate("It is empty."),
        Fault.NOT_TEXT: translate("It is not readable text (UTF-8)."),
        Fault.NOT_JSON: translate("Line {line} is not valid JSON from column {column} on: {found}"),
        Fault.CUT_OFF: translate("It breaks off in line {line}."),
        Fault.TRAILING_COMMA: translate(
            "Line {line} has a trailing comma in column {column}. Remove it."
        ),
        Fault.REPEATED_KEY: translate('Line {line} repeats the key "{key}".'),
        Fault.UNKNOWN_KEY: translate('The key "{key}" is unknown. Is it misspelt?'),
        Fault.MISSING_KEY: translate('The key "{key}" is missing.'),
        Fault.WRONG_VALUE: translate('"{key}" cannot be {found} (expected: {expected}).'),
        Fault.WRONG_COUNT: translate(
            'The length of "{key}" cannot be {found} (expected: {expected}).'
        ),
        Fault.NAME_TOO_LONG: translate(
            '"{key}" is longer than the limit of {characters} characters.'
        ),
        Fault.NEWER_FORMAT: translate("It needs a newer release of the game (format {found})."),
        Fault.NOT_A_ROOM: translate("It is a saved game, not a room."),
        Fault.NOT_A_GAME: translate("It is a room, not a saved game."),
        Fault.TOO_MANY_ACTIONS: translate(
            "The game is longer than the limit of {actions} actions."
        ),
        Fault.ILLEGAL_MOVE: translate('Move {move}, "{found}", is against the rules.'),
        Fault.NOT_A_PUZZLE: translate("It is a room or a saved game, not a puzzle."),
        Fault.IS_A_PUZZLE: translate("It is a puzzle, not a room or a saved game."),
        Fault.NO_SUCH_SQUARE: translate('"{key}" is on "{found}", which is not in this room.'),
        Fault.ON_FURNITURE: translate('"{key}" cannot be on "{found}". {thing} is there.'),
        Fault.SHARED_SQUARE: translate('"{key}" may not share {found} with another piece.'),
        Fault.TOO_MANY_WAYS: translate(
            '"{key}" leaves more moves to try than the limit of {expected}. '
            "Use fewer rolls or circles, or a smaller room."
        ),
        # Only `analyse` meets the last two, and it answers programs, in English.
        Fault.MISPLACED: '"{key}" may not stand on "{found}".',
        Fault.NO_FOOD: "No food is left, so the game is over.",
    }[problem.fault]


def _room_sentence(problem: RoomProblem, words: NullTranslations) -> str:
    translate = words.gettext
    if problem.fault is RoomFault.EXIT_APART and problem.letter == Tile.SOFA_EXIT:
        return translate("The mat on {squares} must be right beside the sofa.")
    return {
        RoomFault.EMPTY: translate("The room has no squares."),
        RoomFault.TOO_MANY_ROWS: translate("The room has {count} rows, and the limit is {rows}."),
        RoomFault.TOO_MANY_COLUMNS: translate(
            "The room has {count} columns, and the limit is {columns}."
        ),
        RoomFault.RAGGED_ROW: translate(
            "Row {row} is not as long as the others: its length is {count}."
        ),
        RoomFault.UNKNOWN_LETTER: translate(
            'Square {squares} has the unknown letter "{letter}". Use: {letters}'
        ),
        RoomFault.MISSING: translate("{thing} ({letter}) is missing."),
        RoomFault.REPEATED: translate("{thing} ({letter}) is there more than once: {squares}."),
        RoomFault.SOFA_IN_PIECES: translate(
            "The sofa must be in one piece, but is broken off at {squares}."
        ),
        RoomFault.EXIT_APART: translate("The mat on {squares} must be right beside the armchair."),
        RoomFault.CAT_CANNOT_REACH: translate("The cats cannot reach {squares}."),
        RoomFault.DOG_PENNED_IN: translate(
            "Bello needs more room to run: he can only reach {squares}."
        ),
        RoomFault.TOO_FEW_BOWL_SQUARES: translate(
            "The bowl needs at least {least} floor squares, and has {count}."
        ),
    }[problem.fault]


def _furniture(letter: str, words: NullTranslations) -> str:
    """Returns what a letter of a room's rows stands for, as the start of a sentence."""
    names: dict[str, str] = {
        Tile.SOFA: words.gettext("The sofa"),
        Tile.SOFA_EXIT: words.gettext("The sofa's mat"),
        Tile.ARMCHAIR: words.gettext("The armchair"),
        Tile.ARMCHAIR_EXIT: words.gettext("The armchair's mat"),
        Tile.RUG: words.gettext("The rug"),
        Tile.BOWL: words.gettext("The bowl"),
        Tile.CHAIR: words.gettext("A chair"),
        Tile.DINING_TABLE: words.gettext("A table"),
        Tile.WALL: words.gettext("A wall"),
    }
    return names.get(letter, "")
