"""Problems in another language, from the gettext catalogue `data/text/<language>/messages.po`."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from cardgen.core.problems import Problem, msg
from cardgen.language.topics import TEXT, about, fallbacks

TERM = "term"
"""The context of cardgen's own words that fill gaps. Each game adds its parts and its `terms`."""
TERMS = ("front", "back", "guide")
_TERM_GAPS = ("part", "side", "edge", "role", "other_role", "team", "marked", "front", "back", "expected", "found")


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
