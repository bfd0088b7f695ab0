"""Which of the bundled languages serve a language tag."""

from collections.abc import Iterable

DEFAULT_LANGUAGE = "en"
_LONGEST = 100  # a tag that was refused is still asked which language to refuse it in
_SCRIPT_OF = {"zh-tw": "hant", "zh-hk": "hant", "zh-mo": "hant"}
"""Tags that imply another script than their language's usual one."""


def serving(tag: str, known: Iterable[str]) -> list[str]:
    """The best first: the tag, its shorter forms, and then the same language from elsewhere, in the same script."""
    by_lower = {name.lower(): name for name in sorted(known, key=len)}
    subtags = tag[:_LONGEST].lower().replace("_", "-").split("-")
    shorter = ["-".join(subtags[:length]) for length in range(len(subtags), 0, -1)]
    script = _script(subtags)
    others = [
        name
        for name in by_lower
        if name.split("-")[0] == subtags[0] and (not script or _script(name.split("-")) in (None, script))
    ]
    return [by_lower[name] for name in dict.fromkeys([*shorter, *others]) if name in by_lower]


def _script(subtags: list[str]) -> str | None:
    named = next((subtag for subtag in subtags[1:2] if len(subtag) == 4 and subtag.isalpha()), None)
    return named or _SCRIPT_OF.get("-".join(subtags[:2]))
