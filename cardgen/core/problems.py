"""What went wrong, and where. The core raises or returns these; the CLI and the studio present them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


class Where(NamedTuple):
    file: str | None = None
    line: int | None = None
    page: int | None = None
    field: str | None = None
    """The deck key ("prices.key") or option ("paper") at fault, so that a form can point at it."""
    cell: str | None = None
    """In a table, as in "C7 (Effect)"."""


NOWHERE = Where()


class MessageTemplate(str):
    """An English message with {gaps}. Only `msg` and `counted` make one, so mypy finds any that is not marked."""

    one: str | None = None
    by = "count"
    name = ""


def msg(text: str, *, name: str = "") -> MessageTemplate:
    """Marks a message for the catalogues. Run `scripts/language --extract` after a change.

    Several problems may share a public code, so one that other code must recognise has a `name` of its own.
    """
    template = MessageTemplate(text)
    template.name = name
    return template


def counted(one: str, other: str, by: str = "count", *, name: str = "") -> MessageTemplate:
    """Marks a message whose form follows the number in the gap `by`."""
    template = msg(other, name=name)
    template.one, template.by = one, by
    return template


@dataclass(frozen=True)
class Problem:
    """One finding. The English template is kept apart from its values so that it can be translated."""

    severity: Severity
    code: str
    template: MessageTemplate
    where: Where = NOWHERE
    values: Mapping[str, object] = field(default_factory=dict, hash=False)

    @property
    def message(self) -> str:
        singular = self.template.one
        return (singular if singular and self.count == 1 else self.template).format_map(self.values)

    @property
    def name(self) -> str:
        """Tells it from the other problems with its code, in any wording or language. Empty if nothing needs to."""
        return self.template.name

    @property
    def count(self) -> int:
        """The number that a counted template follows."""
        return int(str(self.values[self.template.by]).replace(",", ""))

    @property
    def file(self) -> str | None:
        return self.where.file

    @property
    def line(self) -> int | None:
        return self.where.line

    @property
    def page(self) -> int | None:
        return self.where.page

    def at(self, where: Where) -> "Problem":
        return replace(self, where=where)

    def __str__(self) -> str:
        place = self.file or ""
        if self.line:
            place += f":{self.line}" if place else f"line {self.line}"
        if self.where.cell:
            place += f", {self.where.cell}" if place else self.where.cell
        if self.page:
            place += f", page {self.page}" if place else f"page {self.page}"
        return f"{place}{': ' if place else ''}{self.severity}: {self.message}"


class Finding(Problem):
    """A note about what was made, which belongs with the result, rather than about the input."""


def error(code: str, template: MessageTemplate, where: Where = NOWHERE, /, **values: object) -> Problem:
    return Problem("error", code, template, where, values)


def warning(code: str, template: MessageTemplate, where: Where = NOWHERE, /, **values: object) -> Problem:
    return Problem("warning", code, template, where, values)


def note(code: str, template: MessageTemplate, where: Where = NOWHERE, /, **values: object) -> Problem:
    return Problem("note", code, template, where, values)


def finding(code: str, template: MessageTemplate, where: Where = NOWHERE, /, **values: object) -> Problem:
    return Finding("note", code, template, where, values)


class CardgenError(Exception):
    """Input that cardgen refuses. `problems` holds every reason that was found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def raise_errors(problems: Iterable[Problem]) -> None:
    """Raises all the errors together, in the order of their lines."""
    errors = dict.fromkeys(problem for problem in problems if problem.severity == "error")
    if errors:
        raise CardgenError(*sorted(errors, key=lambda problem: (problem.file or "", problem.line or 0)))


def closest(typed: str, choices: Iterable[str]) -> str | None:
    """The choice that `typed` is most likely a slip for. None is better than a far-fetched one."""
    from cardgen.core.guessing import likeliest

    return likeliest(typed[:100], list(choices))


def misspelt(code: str, typed: str, meant: str, where: Where = NOWHERE) -> Problem:
    template = msg("'{typed}' is not known here. Did you mean '{meant}'?")
    return error(code, template, where, typed=typed[:60], meant=meant)


def unknown(code: str, typed: str, choices: Iterable[str], where: Where = NOWHERE) -> Problem:
    """A name that is not one of `choices`, with the likely one if there is one."""
    known = list(choices)
    if meant := closest(typed, known):
        return misspelt(code, typed, meant, where)
    listed = ", ".join(known)
    return error(code, msg("'{typed}' is not known here. Use one of: {known}."), where, typed=typed[:60], known=listed)
