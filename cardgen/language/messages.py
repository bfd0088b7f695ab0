"""Problems in another language, from the gettext catalogue `data/text/<language>/messages.po`."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from cardgen.core.problems import MessageTemplate, Problem, msg, note
from cardgen.language.direction import RIGHT_TO_LEFT_MARK, has_right_to_left, in_order, kept_whole
from cardgen.language.topics import TEXT, about, fallbacks

TERM = "term"
"""The context of cardgen's own words that fill gaps. Each game adds its parts and its `terms`."""
_SYSTEM_REASONS = (
    "Permission denied",
    "No such file or directory",
    "Is a directory",
    "Not a directory",
    "File exists",
    "File name too long",
    "Read-only file system",
    "Operation not permitted",
    "Too many levels of symbolic links",
    "Device or resource busy",
    "Input/output error",
    "Invalid argument",
    "Bad file descriptor",
    "Address already in use",
)
TERMS = ("front", "back", "guide", *_SYSTEM_REASONS)
_TERM_GAPS = {
    *("part", "side", "edge", "role", "other_role", "team", "marked"),
    *("front", "back", "expected", "found", "reason"),
}
_SEVERITIES = {"error": msg("error"), "warning": msg("warning"), "note": msg("note")}


def catalogue_path(language: str) -> Path:
    return TEXT / language / "messages.po"


@cache
def catalogue(language: str) -> Mapping[tuple[str | None, str], list[str]]:
    """The forms of each finished translation, by context and English."""
    if not catalogue_path(language).exists():
        return {}
    import polib

    return {
        (entry.msgctxt, entry.msgid): [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        for entry in polib.pofile(str(catalogue_path(language)), encoding="utf-8").translated_entries()
    }


def translated(problem: Problem, tag: str) -> Problem:
    """A message that no catalogue has stays wholly English."""
    template = problem.template
    for language in fallbacks(tag):
        messages = catalogue(language)
        if forms := messages.get((None, template.one or template)):
            rules = about(language)
            index = rules.forms.index(rules.form_of(problem.count)) if template.one else 0
            # What a message quotes is the user's text, even under one of these names.
            terms = {
                name: messages.get((TERM, value), [value])[0]
                for name, value in problem.values.items()
                if name in _TERM_GAPS and isinstance(value, str) and f"'{{{name}}}'" not in template
            }
            return replace(problem, template=msg(forms[index], name=problem.name), values={**problem.values, **terms})
    return problem


def worded(problem: Problem, tag: str) -> str:
    """Its message as a person reads it."""
    problem = translated(problem, tag)
    if not has_right_to_left(problem.template):
        return problem.message
    return in_order(problem.template, lambda stretch: stretch.format_map(problem.values))


def said(template: MessageTemplate, tag: str, /, **values: object) -> str:
    """A message that is no problem, such as a verdict."""
    return worded(note("", template, **values), tag)


def with_place(problem: Problem, tag: str) -> str:
    """The whole line that a terminal shows. In English it is `str(problem)`."""
    where, severity = problem.where, said(_SEVERITIES[problem.severity], tag)
    if where.file:
        places = [f"{where.file}:{where.line}" if where.line else where.file]
    else:
        places = [said(msg("line {line}"), tag, line=where.line)] if where.line else []
    places += [where.cell] if where.cell else []
    places += [said(msg("page {page}"), tag, page=where.page)] if where.page else []
    message = kept_whole(worded(problem, tag)) if has_right_to_left(severity) else worded(problem, tag)
    return labelled(", ".join(places), f"{severity}: {message}")


def labelled(place: str, text: str) -> str:
    """`place: text`, which runs the way of the text."""
    if place and has_right_to_left(text.partition(":")[0]):
        return f"{RIGHT_TO_LEFT_MARK}{kept_whole(place)}: {text}"
    return f"{place}: {text}" if place else text
