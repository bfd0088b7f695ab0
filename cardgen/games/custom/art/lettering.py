"""Cells as text that is ready to set."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardgen.core.problems import CardgenError, Problem
from cardgen.drawing.graphics import Graphic
from cardgen.drawing.icons import icon_codes
from cardgen.games.custom.cards import Value
from cardgen.games.custom.stacks import Stack
from cardgen.games.custom.templates.elements import Element
from cardgen.pieces.job import Job
from cardgen.typesetting.fonts import user_font
from cardgen.typesetting.markup import read_markup
from cardgen.typesetting.prose import Prose
from cardgen.typesetting.rich_text import RichText, as_typed, icons_in, words_of
from cardgen.typesetting.shaping import Typesetter


@dataclass(eq=False)
class Lettering:
    job: Job
    setter: Typesetter
    icon_names: set[str]
    has_markup: bool
    problems: list[Problem] = field(default_factory=list)
    icons_used: set[str] = field(default_factory=set)
    _texts: dict[str, tuple[RichText, list[Problem]]] = field(default_factory=dict)
    _shaped: dict[tuple[str, str, bool], Prose] = field(default_factory=dict)

    def text(self, value: Value) -> RichText:
        """Raises CardgenError for a character that no font has. Its warnings are added to `problems`."""
        if value.text not in self._texts:
            is_marked = self.has_markup or not value.column
            text, found = read_markup(value.text, self.icon_names) if is_marked else (as_typed(value.text), [])
            self._texts[value.text] = text, found
            self.icons_used |= icons_in(text)
            found += self.setter.missing(words_of(text))
        text, found = self._texts[value.text]
        placed = [_shortened(problem.at(value.where)) for problem in found]
        if errors := [problem for problem in placed if problem.severity == "error"]:
            raise CardgenError(*errors)
        self.problems += placed
        return text

    def parsed(self, typed: str) -> RichText:
        """As it was set, if it was."""
        return self._texts[typed][0] if typed in self._texts else as_typed(typed)

    def prose(self, element: Element, value: Value) -> Prose:
        text, key = self.text(value), (value.text, element.style, element.is_upper)
        if key not in self._shaped:
            text = self._in_capitals(text) if element.is_upper else text
            self._shaped[key] = Prose(self.setter, text, element.style, self.job.say.is_right_to_left)
        return self._shaped[key]

    def initial(self, value: Value) -> str:
        """Empty if it has no letter or digit."""
        return self.job.upper(next(filter(str.isalnum, words_of(self.text(value))), ""))[:1]

    def _in_capitals(self, text: RichText) -> RichText:
        return tuple(
            paragraph._replace(
                spans=tuple(
                    one if one.is_icon else one._replace(text=self.job.upper(one.text)) for one in paragraph.spans
                )
            )
            for paragraph in text
        )


def lettering_of(job: Job, stack: Stack, icons: Mapping[str, Graphic]) -> Lettering:
    """A template's fonts come before the user's, and those before the theme's. Emphasis keeps its own."""
    fonts: dict[Any, Any] = {"regular": job.setter.user_fonts[0]} if job.setter.user_fonts else {}
    if own := stack.choice.template.root.get("fonts"):
        fonts |= {style: user_font(node.source.beside(node.text)) for style, node in own.fields.items()}
    return Lettering(
        job, job.setter.lettered(fonts) if fonts else job.setter, {*icon_codes(), *icons}, stack.has_markup
    )


def _shortened(problem: Problem) -> Problem:
    """A message that quotes a whole cell would bury its point."""
    word = str(problem.values.get("word", ""))
    if len(word) <= 60:
        return problem
    return Problem(
        problem.severity, problem.code, problem.template, problem.where, {**problem.values, "word": f"{word[:59]}…"}
    )
