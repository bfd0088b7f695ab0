"""Finds a template, bundled or a user's own, and checks it whole."""

from collections.abc import Iterator
from pathlib import PurePath

from cardgen.core import limits
from cardgen.core.problems import CardgenError, Problem, error, msg, raise_errors, unknown
from cardgen.games.custom.templates.format import TEMPLATE
from cardgen.games.custom.templates.template import Template, boxes_in, bundled_template, template_names
from cardgen.inputs.nodes import Node, read_yaml
from cardgen.inputs.sources import Source


def find_template(named: Node) -> Template:
    """Raises CardgenError with every fault."""
    if named.text.lower() in template_names():
        return bundled_template(named.text.lower())
    source = named.source.beside(named.text)
    if not source.exists():
        if not PurePath(named.text).suffix:
            raise CardgenError(unknown("template", named.text, template_names(), named.where))
        template = msg("There is no template '{typed}'. Check its path, or start one with `cardgen template`.")
        raise CardgenError(error("missing-file", template, named.where, typed=named.text[:200]))
    return read_template(source, named.text)


def read_template(source: Source, name: str) -> Template:
    from cardgen.games.custom.templates.vetting import faults

    root, problems = read_yaml(source)
    if not isinstance(root.value, dict):
        template = msg("This is not a template. Start one with `cardgen template`.")
        raise CardgenError(error("template", template, root.where))
    raise_errors(_past_limits(root))
    TEMPLATE.admit(root, problems)
    problems += faults(root, list(Template(name, root).boxes()))
    raise_errors(problems)
    return Template(name, root, tuple(problems))


def _past_limits(root: Node) -> Iterator[Problem]:
    sides = [node for node in map(root.get, ("front", "back")) if node and isinstance(node.value, dict)]
    for count, (box, depth) in enumerate((one for side in sides for one in boxes_in(side)), 1):
        if depth > limits.TEMPLATE_DEPTH:
            template = msg("Boxes lie more than {limit} deep in one another. Flatten them.")
            yield error("too-deep", template, box.where, limit=limits.TEMPLATE_DEPTH)
            return
        if count > limits.TEMPLATE_BOXES:
            template = msg("The template has more than {limit} boxes. Remove some.")
            yield error("item-count", template, box.where, limit=limits.TEMPLATE_BOXES)
            return
