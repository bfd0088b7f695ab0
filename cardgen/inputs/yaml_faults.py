"""Says why a file is not YAML. The parsers' own reasons are English jargon, and differ between the two."""

import re

import yaml

from cardgen.core import limits
from cardgen.core.problems import Problem, Where, error, msg

TOO_DEEP = msg("Lists and mappings are nested more than {limit} deep. Flatten them.")
_CAUSES = {
    "nesting": TOO_DEEP,
    "escape|hexdecimal": msg(
        "This is not valid YAML: a backslash stands between double quotes. Use single quotes, or / in a path."
    ),
    "quoted": msg("This is not valid YAML: a quote is opened and never closed. Close it."),
    "flow|plain scalar": msg(
        "This is not valid YAML: a bracket is never closed, or a comma or a colon is out of place in it. "
        "Check those, and put text with punctuation in quotes."
    ),
    "simple key": msg(
        "This is not valid YAML: this line needs a colon and a space after its name, or a dash and a space before it."
    ),
    "mapping values": msg(
        "This is not valid YAML: a colon is out of place. Put text that holds one in quotes, and check the indentation."
    ),
    "any token|block scalar|block node|alias|anchor|directive|a tag": msg(
        "This is not valid YAML: a text starts with a sign that has a meaning in YAML. Put that text in quotes."
    ),
}
"""By what the parser says that it was doing, or found."""
_ANY_OTHER = msg("This is not valid YAML. Check the indentation, and put text with punctuation in quotes.")


def syntax_problem(failure: yaml.YAMLError, text: str, file: str) -> Problem:
    mark = getattr(failure, "problem_mark", None)
    lines = text.split("\n")
    if mark is None:
        odd = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]", text)
        where = Where(file, text.count("\n", 0, odd.start()) + 1 if odd else None)
        return error("syntax", msg("The file holds a control character, which YAML forbids. Retype this line."), where)
    line = min(mark.line, len(lines) - 1)
    if re.match(r"[- \u00a0]*\t", lines[line]):
        return error("syntax", msg("This line is indented with a tab. Use spaces."), Where(file, line + 1))
    doing, opened = getattr(failure, "context", None) or "", getattr(failure, "context_mark", None)
    if opened is not None and re.search("quoted|flow|simple key", doing):
        line = opened.line
    reason = f"{doing} {getattr(failure, 'problem', '')}"
    template = next((cause for signs, cause in _CAUSES.items() if re.search(signs, reason)), _ANY_OTHER)
    return error("syntax", template, Where(file, line + 1), limit=limits.NESTING)
