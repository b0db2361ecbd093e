"""The question that only a grown-up can answer."""

import random
from itertools import product
from typing import Final, NamedTuple

ANSWER_DIGITS: Final = 4


class GateQuestion(NamedTuple):
    """A multiplication such as 307 by 8: two steps of the times tables for whoever sees how."""

    large: int
    small: int

    @property
    def answer(self) -> str:
        return str(self.large * self.small)


def gate_questions() -> list[GateQuestion]:
    """Returns every question. No answer has a digit twice, since small children hammer one key."""
    questions = (
        GateQuestion(100 * hundreds + ones, small)
        for hundreds, ones, small in product(range(3, 10), repeat=3)
    )
    return [
        question
        for question in questions
        if len(set(question.answer)) == len(question.answer) == ANSWER_DIGITS
        and not _is_a_run(question.answer)
    ]


def another_question(last: GateQuestion | None = None) -> GateQuestion:
    """Returns a question at random, with an answer that differs from the last one's."""
    others = [each for each in gate_questions() if not last or each.answer != last.answer]
    return random.choice(others)


def _is_a_run(digits: str) -> bool:
    """Whether a finger that slides along the keys would type this."""
    return digits in "01234567890" or digits[::-1] in "01234567890"
