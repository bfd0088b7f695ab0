"""New decks for people to edit."""

from collections.abc import Mapping

import yaml

from cardgen.language.topics import starter
from cardgen.pieces.game import Game


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        # Indents a list under its key, as people write it.
        super().increase_indent(flow, indentless=False)


def deck_text(entries: Mapping[str, object]) -> str:
    """YAML that any reader, not only ours, takes as typed: NO and 007 get their quotes."""
    return yaml.dump({"cardgen": 1, **entries}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1000)


def starter_text(game: Game, extends: str | None, language: str | None, advised: Mapping[str, object]) -> str:
    """A short deck with the `advised` entries, and the game's other usual changes as comments."""
    base = {"extends": extends} if extends else {"game": game.name}
    header = deck_text({**base, **({"language": language} if language else {}), **advised})
    lines = starter(game.name, language or "", game.text_folder).splitlines(keepends=True)
    return header + "".join(line for line in lines if line.removeprefix("# ").partition(":")[0] not in advised)
