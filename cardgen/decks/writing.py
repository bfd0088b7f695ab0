"""New decks for people to edit."""

from collections.abc import Mapping

import yaml

from cardgen.language.topics import fallbacks
from cardgen.pieces.game import Game


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        # Indents a list under its key, as people write it.
        super().increase_indent(flow, indentless=False)


def deck_text(entries: Mapping[str, object]) -> str:
    """YAML that any reader, not only ours, takes as typed: NO and 007 get their quotes."""
    return yaml.dump({"cardgen": 1, **entries}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1000)


def starter_text(game: Game, extends: str | None, language: str | None) -> str:
    """A short deck with the game's usual changes as comments."""
    header = deck_text(
        {**({"extends": extends} if extends else {"game": game.name}), **({"language": language} if language else {})}
    )
    paths = (game.text_folder / name / f"{game.name}-starter.txt" for name in fallbacks(language or ""))
    return header + next((path.read_text("utf-8") for path in paths if path.exists()), "")
