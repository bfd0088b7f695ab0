"""The word game's deck, and what it means."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgen.core import limits
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem, has_errors
from cardgen.games.codenames import WordOptions
from cardgen.games.codenames.contents import PARTS, USUAL_COUNT, USUAL_GAMES, WordDeck, fixed_keys
from cardgen.games.codenames.key_files import KEY, read_keys
from cardgen.games.codenames.layouts import LAYOUT, bundled_layouts, described, read_layout, resolve_layout
from cardgen.games.codenames.roles import OWN_ROLES, read_roles
from cardgen.games.codenames.rules import LETTERS
from cardgen.games.common.vocabulary import WORDS, read_vocabulary, with_picks
from cardgen.inputs.grammar import Choice, Either, Entry, ListOf, MappingOf, Text, Whole
from cardgen.inputs.nodes import Node
from cardgen.inputs.pictures import PICTURES, read_pictures
from cardgen.pieces.forms import Section
from cardgen.pieces.game import Contents, Game, Kit

if TYPE_CHECKING:
    from cardgen.pieces.inspection import CheckedFile, Findings, Inspector
    from cardgen.pieces.job import Job


class WordGame(WordDeck):
    def review(self, job: "Job") -> "Findings":
        from cardgen.games.codenames.kit import KitMaker

        return KitMaker(self, job).review()

    def make(self, job: "Job", wanted: Sequence[str] | None) -> Kit:
        from cardgen.games.codenames.kit import KitMaker

        return KitMaker(self, job).kit(wanted)


class Codenames(Game):
    name = "codenames"
    entries = {  # noqa: RUF012
        "words": Entry(WORDS, "The words, a word list file, or a bundled list such as en-kids."),
        "words_per_card": Entry(Whole(1, 2), "Default: 2, or 1 if the cards would then be too few for the grid."),
        "pictures": Entry(PICTURES, "A folder or a list of photos to print as cards."),
        "roles": Entry(OWN_ROLES, "Names, colours and pictures for the teams, the bystanders and the assassin."),
        "spare_tiles": Entry(
            Choice("drawings", "monograms", "repeats"),
            "What a tile with no photo shows. Default: the theme's drawings.",
        ),
        "rules": Entry(
            Choice("full", "simple"), "Simple rules suit a reader of seven. Default: those for the layout easy."
        ),
        "layout": Entry(Either(Text(), LAYOUT), "A layout's name, or its grid and counts."),
        "layouts": Entry(MappingOf(LAYOUT, 50), "More layouts, by name."),
        "keys": Entry(ListOf(KEY, 1, limits.KEYS), "Keys spelled out, to print exactly these."),
        "first_key": Entry(Whole(1, 999_999), "The number of the first key. Default: 1."),
        "last_key": Entry(Whole(1, 9_999_999), "The highest number that was printed, if sets went past these keys."),
    }
    part_names = PARTS
    terms = (*LETTERS, "grids", "spymasters", "blue/red", "top", "right", "bottom", "left")
    is_dealt = True
    other_names = {"keycards": "keys", "mat": "board"}  # noqa: RUF012
    file_stems = {"keys": "keycards"}  # noqa: RUF012
    personal_keys = ("words_per_card", "roles", "spare_tiles", "rules", "first_key")
    form = (
        Section("goals"),
        Section("words", entries=("pictures",)),
        Section("teams", entries=("roles", "spare_tiles")),
        Section("keys", entries=("layout", "seed", "case")),
        Section("class"),
    )
    goals = ("grids",)

    def resolve(self, layer: Node, inherited: Node) -> list[Problem]:
        return resolve_layout(layer, inherited)

    def entries_from(self, options: Options, root: Node) -> dict[str, object]:
        own = options.of(WordOptions)
        for flag, value in (("count", options.count), ("layout", own.layout), ("plain", own.plain)):
            if value and root.get("keys"):
                raise CardgenError(fixed_keys(root, flag))
        return {"layout": own.layout, "words": with_picks(root.get("words"), options)}

    def read(self, root: Node, language: str, broken: Collection[str]) -> tuple[Contents | None, list[Problem]]:
        table = None
        problems: list[Problem] = []
        if "layout" not in broken:
            table, problems = read_layout(root.get("layout") or bundled_layouts()["classic"])
        if root.get("layouts") and "layouts" not in broken:
            problems += [problem for node in root["layouts"].fields.values() for problem in read_layout(node)[1]]
        keys, first = None, root["first_key"].number if root.get("first_key") else 1
        if table and root.get("keys"):
            keys, found = read_keys(root["keys"], table.layout, first)
            problems += found
        pictures = read_pictures(root.get("pictures"), problems)
        roles = read_roles(root.get("roles"), table and table.layout, problems)
        vocabulary = None
        if root.get("words"):
            vocabulary = read_vocabulary(root["words"], language)
            problems += vocabulary.problems
        game = table and WordGame(root, language, table, keys, vocabulary, pictures, roles, first)
        if game and keys and any(key.get("words") for key in root["keys"].items) and not has_errors(problems):
            game = game.with_its_games(problems)
        return game, problems

    def inspector(self) -> "type[Inspector]":
        from cardgen.games.codenames.checks.inspector import WordGameInspector

        return WordGameInspector

    def pairings(self, files: "Sequence[CheckedFile]", are_named: bool) -> dict[Path, Problem]:
        from cardgen.games.codenames.checks.pairs import pairings

        return pairings(files, are_named)

    def recognises(self, record: Mapping[str, Any]) -> bool:
        return "layout" in record

    def choices(self, language: str) -> Mapping[str, Mapping[str, str]]:
        return {"layout": {name: described(one, language) for name, one in bundled_layouts().fields.items()}}

    def form_catalogue(self) -> Mapping[str, Any]:
        return {
            "layouts": bundled_layouts().plain(),
            "defaults": {"count": str(USUAL_COUNT)},
            "grid_games": str(USUAL_GAMES),
        }


GAME = Codenames()
