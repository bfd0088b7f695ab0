"""What an element's attributes, the file's style sheets and its own `style` make of it."""

import re
from collections import defaultdict

from cardgen.drawing.svg.elements import SvgElement, unsupported

Style = dict[str, str]

_INHERITED = (
    *("fill", "fill-rule", "fill-opacity", "clip-rule", "color", "visibility", "paint-order"),
    *("stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray", "stroke-opacity"),
)
_EFFECTS = ("filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode", "vector-effect")
_PROPERTIES = frozenset((*_INHERITED, *_EFFECTS, "display", "opacity", "clip-path", "transform", "transform-origin"))
_ROLE = re.compile(r"(fill|stroke)-(\w+(?:-\w+)?)")
_SELECTOR = re.compile(r"[.#]?[\w-]+")
_MEDIA = re.compile(r"@media\b([^{@]*+)\{((?:[^{}]*+\{[^{}]*+\})*+)\s*\}", re.IGNORECASE)
_ON_PAPER = re.compile(r"(?:only )?(?:print|all)|not screen")


class Styles:
    def __init__(self, root: SvgElement, has_roles: bool) -> None:
        """With `has_roles`, a class such as `fill-hue-wash` names a paint of the theme, and beats any colour."""
        self.has_roles = has_roles
        self.rules: defaultdict[str, dict[str, tuple[int, str]]] = defaultdict(dict)
        """For each selector, its properties, each with the place of the rule that set it."""
        self._count = 0
        for element in root.walk():
            if element.tag == "style":
                self._add_sheet(element)

    def of(self, element: SvgElement, parent: Style) -> Style:
        attributes = element.attributes
        classes = attributes.get("class", "").split()
        own = {name: value for name, value in attributes.items() if name in _PROPERTIES}
        for selectors in ([element.tag], [f".{name}" for name in classes], [f"#{attributes.get('id')}"]):
            matched = [(rule, name) for selector in selectors for name, rule in self.rules.get(selector, {}).items()]
            own |= {name: value for (_, value), name in sorted(matched)}
        own |= _declared(attributes.get("style", ""))
        for role in filter(None, map(_ROLE.fullmatch, classes if self.has_roles else ())):
            own[f"{role[1]}-role"] = role[2].replace("-", ".")
        for name in _EFFECTS:
            if own.get(name, "none") not in ("none", "normal"):
                raise unsupported(name, element.where)
        if "transform-origin" in own:
            raise unsupported("transform-origin", element.where)
        inherited = {name: value for name, value in parent.items() if name in _INHERITED or name.endswith("-role")}
        # A group's role reaches shapes that have a colour for the editor to show, but not those that have none.
        for name in ("fill", "stroke"):
            if own.get(name) == "none":
                inherited.pop(f"{name}-role", None)
        return inherited | {name: value for name, value in own.items() if value != "inherit"}

    def _add_sheet(self, element: SvgElement) -> None:
        for rule in filter(str.strip, for_print(element.text).split("}")):
            selectors, _, declarations = rule.partition("{")
            self._count += 1
            declared = {name: (self._count, value) for name, value in _declared(declarations).items()}
            for selector in map(str.strip, selectors.split(",")):
                if not _SELECTOR.fullmatch(selector):
                    raise unsupported(selector, element.where)
                self.rules[selector] |= declared


def for_print(sheet: str) -> str:
    """A style sheet without its comments, or the rules that it keeps for screens, such as a dark mode."""

    def kept(block: re.Match[str]) -> str:
        queries = (" ".join(query.split()) for query in block[1].lower().split(","))
        return block[2] if any(map(_ON_PAPER.fullmatch, queries)) else ""

    return _MEDIA.sub(kept, "".join(part.partition("*/")[2] for part in f"*/{sheet}".split("/*")))


def _declared(text: str) -> Style:
    pairs = (declaration.partition(":") for declaration in text.split(";"))
    return {
        name.strip(): value.replace("!important", "").strip() for name, _, value in pairs if name.strip() in _PROPERTIES
    }
