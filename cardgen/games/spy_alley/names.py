"""A deck's own names and icons for items and spaces, and what each nation is called."""

from collections.abc import Iterator

from cardgen.core.problems import Problem
from cardgen.games.common.confusion import same_names
from cardgen.games.spy_alley.setup import Nation
from cardgen.inputs.nodes import Node, Plain
from cardgen.language.phrases import GAP, Name, Phrases
from cardgen.pieces.personal import own_text

_NAMESAKES = {
    "move card": ("parts.moves", "cards.move"),
    "free gift": ("parts.gifts", "cards.gift"),
    "confiscate": ("table.confiscate",),
    "alley": ("rules.alley.heading",),
}
"""The decks, the column and the heading that are called after a space."""
_RENAMED = "wordings.renamed"


def space_phrase(kind: str) -> str:
    return f"spaces.{kind.replace(' ', '_')}"


def given(root: Node, what: str) -> Iterator[tuple[str, str, Node]]:
    """Each `name` or each `icon`, with its section and what it is for. An entry that is only text is a name."""
    for section in ("items", "spaces"):
        for key, entry in root[section].fields.items() if root.get(section) else ():
            if node := (entry.fields if isinstance(entry.value, dict) else {"name": entry}).get(what):
                yield section, key, node


def own_phrases(root: Node, usual: Phrases) -> dict[str, Plain]:
    """Each name wherever it is printed. A sentence that took the old one for granted gives way to one with a gap."""
    phrases: dict[str, Plain] = {}
    names = {}
    for section, key, node in given(root, "name"):
        keys = (f"items.{key}", f"shops.{key}") if section == "items" else (space_phrase(key), *_NAMESAKES.get(key, ()))
        phrases |= dict.fromkeys(keys, Name(own_text(node).text))
        names[key.replace(" ", "_")] = own_text(node).text
    for key in usual.names(_RENAMED) if names else ():
        sentence = str(usual.find(f"{_RENAMED}.{key}"))
        if names.keys() & set(GAP.findall(sentence)):
            is_a_name = key.startswith("spaces/")
            phrases.setdefault(
                key.replace("/", "."), Name(usual(f"{_RENAMED}.{key}", **names)) if is_a_name else sentence
            )
    return phrases


def is_stock(nation: Nation, say: Phrases) -> bool:
    """Whether it is still one of the game's own countries."""
    return nation.name is None and nation.key in say.names("nations")


def nation_name(nation: Nation, say: Phrases) -> str:
    return say(f"nations.{nation.key}") if is_stock(nation, say) else nation.name or nation.key


def shared_names(root: Node, say: Phrases) -> list[Problem]:
    """A warning for each item that has the name of another."""
    own = {key: own_text(node) for section, key, node in given(root, "name") if section == "items"}
    return same_names(own.values(), [say(f"items.{key}") for key in say.names("items") if key not in own])
