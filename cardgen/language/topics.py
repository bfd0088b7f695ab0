"""The files of a language, `data/text/<language>/<topic>.yaml`, and what `language.yaml` says about it."""

from collections.abc import Mapping
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cardgen.core import bundled
from cardgen.core.tags import DEFAULT_LANGUAGE, serving
from cardgen.inputs.nodes import Plain
from cardgen.inputs.yaml_parser import LOADER

TEXT = bundled.DATA / "text"


class Language(NamedTuple):
    name: str
    """In its own words."""
    is_right_to_left: bool
    plurals: Mapping[str, str]
    """CLDR's forms but for `other`, each with its condition on a whole number `n`, as gettext writes it."""

    @property
    def forms(self) -> list[str]:
        return [*self.plurals, "other"]

    def form_of(self, count: int) -> str:
        return next((form for form, condition in self.plurals.items() if _compiled(condition)(count)), "other")


def fallbacks(tag: str) -> list[str]:
    """Where a phrase is looked for: `es-MX`, then `es`, and last English."""
    return list(dict.fromkeys([*serving(tag, bundled.languages()), DEFAULT_LANGUAGE]))


def spoken(tag: str) -> str:
    """The bundled language that serves a tag best."""
    return fallbacks(tag)[0]


def starter(name: str, tag: str, folder: Path = TEXT) -> str:
    """The commented text that starts a file for people to edit. A game need not have one."""
    paths = (folder / language / f"{name}-starter.txt" for language in fallbacks(tag))
    return next((path.read_text("utf-8") for path in paths if path.exists()), "")


@cache
def topic(language: str, name: str, folder: Path = TEXT) -> Plain:
    path = folder / language / f"{name}.yaml"
    return _plain(yaml.compose(path.read_text("utf-8"), LOADER)) if path.exists() else None


def _plain(node: yaml.Node | None) -> Plain:
    """Bundled text is only groups and phrases. The tests look for slips in it, so that a run need not."""
    if isinstance(node, yaml.MappingNode):
        return {key.value: _plain(inner) for key, inner in node.value}
    return str(node.value) if node else None


@cache
def about(tag: str) -> Language:
    """Loading CLDR itself would add a third to a short run, so each language keeps the few facts that it needs."""
    facts: Any = next(filter(None, (topic(language, "language") for language in fallbacks(tag))))
    return Language(facts["name"], facts["direction"] == "rtl", facts["plurals"])


_compiled = cache(c2py)
