"""A deck's `text`: its own wording for any printed phrase."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from cardgen.core import limits
from cardgen.core.problems import CardgenError, Problem, closest, error, misspelt, msg, unknown
from cardgen.games import GAMES
from cardgen.inputs.grammar import Text
from cardgen.inputs.nodes import Node, Plain, read_yaml
from cardgen.language.phrases import COUNTED_FORMS, GAP
from cardgen.pieces.game import Game
from cardgen.pieces.personal import OwnText


def spelled_out(node: Node, game: str, problems: list[Problem]) -> Node:
    """The mapping itself, or that in the file which it names. A file may have a section for each game."""
    if not isinstance(node.value, str):
        return node
    source = node.source.beside(node.text)
    try:
        if not source.exists():
            template = msg("There is no file '{typed}'. Give its path from this deck's folder.", name="missing-file")
            raise CardgenError(error("missing-file", template, node.where, typed=node.text[:200]))
        root, slips = read_yaml(source)
        problems += slips
        if isinstance(root.value, dict):
            key = game if root.fields.keys() <= GAMES.keys() else "text" if len(root.fields) == 1 else ""
            return section if (section := root.get(key)) and isinstance(section.value, dict) else root
        problems.append(error("kind", msg("'{key}' must hold indented 'name: value' lines."), root.where, key="text"))
    except CardgenError as refusal:
        problems += refusal.problems
    return Node({}, node.source, node.line, node.field)


def flattened(node: Node, prefix: str = "") -> Iterator[tuple[str, Node]]:
    """Keys may be nested, or written with dots as `cardgen list text` shows them."""
    for name, inner in node.fields.items():
        if isinstance(inner.value, dict):
            yield from flattened(inner, f"{prefix}{name}.")
        else:
            yield prefix + name, inner


def read_phrases(
    node: Node, game: Game, language: str, problems: list[Problem]
) -> tuple[dict[str, Plain], list[OwnText]]:
    """`node` is flat. Returns the phrases by key, and each as a text to print."""
    english, usual = game.phrases("en").printed(), game.phrases(language).printed()
    phrases: dict[str, Plain] = {}
    texts = []
    for key, given in node.fields.items():
        stem, _, form = key.rpartition(".")
        is_form = isinstance(english.get(stem), dict) and form in COUNTED_FORMS
        phrase = stem if is_form else key
        if faults := _faults(phrase, given, english, usual):
            problems += faults
            continue
        # A space at either end stays, since a separator such as ", " needs it. So does a no-break space.
        texts.append(OwnText(re.sub(r"[^\S\u00a0\u202f]+", " ", given.text.strip("\n")), given.where))
        if is_form:
            forms = phrases.get(phrase, usual[phrase])
            phrases[phrase] = {**(forms if isinstance(forms, dict) else {"other": forms}), form: texts[-1].text}
        else:
            phrases[phrase] = texts[-1].text
    return phrases, texts


def _faults(key: str, given: Node, english: Mapping[str, Plain], usual: Mapping[str, Plain]) -> list[Problem]:
    where = given.where
    if key not in english:
        inside = [known for known in english if known.startswith(f"{key}.")]
        if meant := next(iter(inside), None) or closest(key, english):
            return [misspelt("unknown-key", key, meant, where)]
        template = msg("There is no phrase '{typed}'. `cardgen list text` shows them all.")
        return [error("unknown-key", template, where, typed=key[:60])]
    faults: list[Problem] = []
    if not Text(limits.PHRASE_LENGTH).admit(replace(given, field=key), faults):
        return [fault.at(where) for fault in faults]
    gaps = list(dict.fromkeys(GAP.findall(f"{english[key]} {usual[key]}")))
    template = msg("This phrase has no gaps to fill, so '{typed}' cannot stand in it. Remove the braces.")
    return [
        unknown("unknown-gap", f"{{{gap}}}", [f"{{{one}}}" for one in gaps], where)
        if gaps
        else error("unknown-gap", template, where, typed=f"{{{gap[:40]}}}")
        for gap in GAP.findall(given.text)
        if gap not in gaps
    ]
