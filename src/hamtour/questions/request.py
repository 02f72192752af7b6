"""What `solve` is asked, for a sweep."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from hamtour.model.problem import Problem
from hamtour.model.words import Words
from hamtour.questions.answers import Answer
from hamtour.questions.decisions import DECISIONS
from hamtour.questions.options import problem_words, settings_of
from hamtour.questions.question import Question, question_of
from hamtour.questions.reading import read_problems


@dataclass(frozen=True)
class Request:
    words: Words
    longest: bool = False
    unique: bool = False
    disjoint: int | None = None
    property_name: str | None = None
    is_plain: bool = True

    def _question(self) -> Question[Answer]:
        own = {"longest": self.longest, "unique": self.unique, "disjoint": self.disjoint}
        return question_of({**self.words, **own, "property": self.property_name}, DECISIONS, True)

    @property
    def engine(self) -> str:
        return self._question().engine

    def problems(self, space: Any) -> Any:
        return read_problems(space, problem_words(self.words, with_objective=True))

    def answer(self, problem: Problem) -> Answer:
        return self._question().ask(problem, settings_of(self.words))
