"""Finds a theme, and merges it with those that it extends."""

from functools import cache
from pathlib import PurePath

from cardgen.core import bundled
from cardgen.core.problems import CardgenError, error, msg, raise_errors, unknown
from cardgen.drawing.themes.theme import Theme
from cardgen.inputs.nodes import Node, bundled_yaml, read_yaml
from cardgen.inputs.sources import DiskFile, Source


@cache
def bundled_theme(name: str = bundled.DEFAULT_THEME) -> Theme:
    """The tests vet these, so that a run need not."""
    source = DiskFile(bundled.theme_path(name))
    own = bundled_yaml(source)
    return (
        bundled_theme(own["extends"].text).under(own, name, source)
        if own.get("extends")
        else Theme(name, own, [source])
    )


def user_theme(source: Source) -> Theme:
    """`source` is its `theme.yaml`. Raises CardgenError with all that is wrong in it and in its drawings."""
    from cardgen.drawing.themes.grammar import theme_grammar
    from cardgen.drawing.themes.vetting import vet

    own, problems = read_yaml(source)
    if own.value is None:
        own = Node({}, source, 1)
    if not isinstance(own.value, dict):
        raise CardgenError(error("theme", msg("This is not a theme. Start one with `cardgen theme`."), own.where))
    theme_grammar(bundled_theme().root).admit(own, problems)
    parent = own["extends"].text.lower() if own.get("extends") else bundled.DEFAULT_THEME
    if parent not in bundled.theme_names():
        problems.append(unknown("extends", parent, bundled.theme_names(), own["extends"].where))
    raise_errors(problems)
    theme = bundled_theme(parent).under(own, PurePath(source.name).parent.name, source)
    raise_errors(vet(theme, own, bundled_theme(parent)))
    return theme
