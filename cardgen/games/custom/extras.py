"""What a deck asks for besides its cards: boards, rules and a box."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from cardgen.core.geometry import Size
from cardgen.core.lengths import PAPERS, parse_size
from cardgen.core.problems import CardgenError, Problem, Where, error, msg
from cardgen.drawing.icons import icon_codes
from cardgen.games.custom.boxes.choice import PARTS_OF, BoxChoice, read_box
from cardgen.games.custom.picture_files import PictureFiles
from cardgen.games.custom.rules.reading import Illustration, Rules, read_rules
from cardgen.inputs.nodes import Node
from cardgen.inputs.pictures import Picture, read_picture
from cardgen.inputs.sources import Source

SMALLEST_BOARD = 60.0


class BoardPicture(NamedTuple):
    name: str
    label: str
    where: Where
    picture: Picture
    size: Size | None
    """None takes the picture's shape, on four sheets."""


class Extras(NamedTuple):
    boards: Mapping[str, BoardPicture]
    rules: Rules | None
    box: BoxChoice

    @property
    def part_names(self) -> list[str]:
        return [*self.boards, *(["rules"] if self.rules else []), *PARTS_OF[self.box.kind]]

    @property
    def inputs(self) -> list[Source]:
        files: list[Source | None] = [board.picture.source for board in self.boards.values()]
        if rules := self.rules:
            find = PictureFiles(rules.source).find
            files += [rules.source, *(find(one.file) for one in rules.blocks if isinstance(one, Illustration))]
        return list(filter(None, files))


def read_extras(root: Node, names: Mapping[str, str], icons: Collection[str], problems: list[Problem]) -> Extras:
    """`names` are those of the parts, by their labels in the deck. `icons` are the names of the deck's own."""
    parts = {label: part for label, part in root["parts"].fields.items() if part.get("board")}
    boards = (_board(names[label], label, part, problems) for label, part in parts.items())
    rules = None
    if named := root.get("rules"):
        try:
            rules = _rules(named, {*icons, *icon_codes()}, problems)
        except CardgenError as refusal:
            problems += refusal.problems
    return Extras({board.name: board for board in boards if board}, rules, read_box(root.get("box"), bool(parts)))


def _rules(named: Node, icons: Collection[str], problems: list[Problem]) -> Rules:
    source = named.source.beside(named.text)
    if not source.exists() or source.children() is not None:
        template = msg(
            "There is no file '{typed}'. Write the rules in a Markdown file, and give its path from here.",
            name="missing-rules",
        )
        raise CardgenError(error("missing-file", template, named.where, typed=" ".join(named.text.split())[:60]))
    return read_rules(source, icons, problems)


def _board(name: str, label: str, part: Node, problems: list[Problem]) -> BoardPicture | None:
    template = msg("A board takes only 'board' and 'size'. Remove '{key}', or give it a part of its own.")
    strays = (key for key in part.fields if key not in ("board", "size"))
    problems += [error("unknown-key", template, part[key].where, key=key) for key in strays]
    picture, typed = read_picture(part["board"], problems), part.get("size")
    try:
        size = parse_size(typed.text, PAPERS, SMALLEST_BOARD) if typed else None
    except CardgenError as refusal:
        problems += [problem.at(part["size"].where) for problem in refusal.problems]
        return None
    return BoardPicture(name, label, (typed or part["board"]).where, picture, size) if picture else None
