"""Knows each piece by what it shows, and never by its row, its file's name or its number of copies."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core import limits
from cardgen.core.problems import CardgenError
from cardgen.games.custom.cards import Card, Value
from cardgen.games.custom.claims import FromRow
from cardgen.games.custom.colours import kind_key
from cardgen.games.custom.extras import Extras
from cardgen.games.custom.patches.ledger import LONGEST_NAME, Design, Held
from cardgen.games.custom.picture_files import PictureFiles
from cardgen.games.custom.rules.reading import Illustration
from cardgen.inputs.nodes import Node
from cardgen.inputs.pictures import Picture
from cardgen.inputs.sources import Source
from cardgen.pieces.claims import Says, claim_of
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Part, Piece
from cardgen.typesetting.rich_text import icons_in

if TYPE_CHECKING:
    from cardgen.games.custom.art.faces import Compositor

_UNPRINTED = ("copies", "group")
_EXCERPT = 40


class StockItem(NamedTuple):
    held: Held
    pieces: Sequence[Piece]
    """Of all its copies, each complete before the next."""


class Stocktaker:
    def __init__(self, job: Job, icons: Mapping[str, Node]) -> None:
        self._job, self._icons = job, icons
        self._of_file = cache(_digest_of_file)

    def design(self, compositor: "Compositor") -> Design:
        job, stack = self._job, compositor.stack
        template = stack.choice.template
        own = None if template.is_bundled else (template.root.plain(), *map(self._of_file, template.files[1:]))
        look = (job.theme.name, job.theme.hue("feature").colour, job.say.is_right_to_left)
        cut = ([round(side, 1) for side in map(float, compositor.size)], stack.shape)
        back = (self._of_picture(stack.back_picture), self._of_file(job.personal.logo))
        return Design(_digest(own or template.name, look, cut, back), "" if own else template.name, stack.kinds)

    def cards(self, compositor: "Compositor", design: Design) -> list[StockItem]:
        """`part_of` must have made them."""
        rows = compositor.printed
        digests = [_digest(design.digest, self._of_card(compositor, card), _fixed_words(some)) for card, some in rows]
        names = _names({digest: card for digest, (card, _) in zip(digests, rows, strict=True)})
        return [
            StockItem(Held(compositor.stack.name, digest, names[digest], card.copies), pieces)
            for digest, (card, pieces) in zip(digests, rows, strict=True)
        ]

    def other(self, part: Part, extras: Extras) -> StockItem:
        """The rules and the box go by what the user gave, so that a changed count of cards prints neither again."""
        shown: object = part.name
        if board := extras.boards.get(part.name):
            shown = self._of_picture(board.picture), str(part.size)
        elif part.name == "rules" and (rules := extras.rules):
            pictures = (
                PictureFiles(rules.source).find(one.file) for one in rules.blocks if isinstance(one, Illustration)
            )
            shown = [one.text for one in rules.words()], *map(self._of_file, pictures)
        name = self._job.say(f"parts.{part.name}")[:LONGEST_NAME]
        return StockItem(Held(part.name, _digest(shown), name, 1), part.pieces)

    def _of_card(self, compositor: "Compositor", card: Card) -> list[str]:
        """The rows of a group may come in any order."""

        def shown(slot: str, value: Value) -> object:
            if slot == "picture" and (file := compositor.stack.files.find(value.text)):
                return self._of_file(file)
            text = compositor.lettering.parsed(value.text)
            icons = [self._of_icon(name) for name in sorted({*icons_in(text), value.text})]
            return text, icons, slot == "kind" and compositor.stack.kinds.get(kind_key(value.text))

        return sorted(
            _digest([(slot, shown(slot, value)) for slot, value in _cells(card.of_rows(index, index + 1))])
            for index in range(card.rows)
        )

    def _of_icon(self, name: str) -> str:
        node = self._icons.get(name)
        return (self._of_file(node.source.beside(node.text)) or node.text) if node else ""

    def _of_picture(self, picture: Picture | None) -> object:
        return picture and (self._of_file(picture.source), picture.fit, picture.focus)


def _digest(*shown: object) -> str:
    return sha256(json.dumps(shown, sort_keys=True).encode()).hexdigest()[:12]


def _digest_of_file(source: Source | None) -> str:
    try:
        return sha256(source.read(limits.IMAGE_BYTES)).hexdigest() if source else ""
    except CardgenError:  # its frame is printed empty
        return ""


def _cells(card: Card) -> Iterator[tuple[str, Value]]:
    slots = sorted(card.slots.keys() - _UNPRINTED)
    return ((slot, value) for slot in slots for value in card.slots[slot] if value.text)


def _fixed_words(pieces: Sequence[Piece]) -> list[str]:
    """Those that come from no cell, such as headings and the title on the backs."""
    words = set()
    for claims in {id(face): face.claims for piece in pieces for _, face in piece.faces()}.values():
        says, origin = claim_of(Says, claims), claim_of(FromRow, claims)
        labels = enumerate(says.labels if says else ())
        words |= {"".join(text.split()) for index, (text, _) in labels if not (origin and origin.cells[index])}
    return sorted(words)


def _names(cards: Mapping[str, Card]) -> dict[str, str]:
    """By digest. Cards of one name are told apart by the first words in which they differ."""
    namesakes: dict[str, dict[str, str]] = defaultdict(dict)
    for digest, card in cards.items():
        cells = (value.text for slot, value in _cells(card) if slot != "title" or len(value.text) > _EXCERPT)
        namesakes[card.name][digest] = " ".join(" · ".join(cells).split())
    names = {}
    for name, texts in namesakes.items():
        first, last = min(texts.values()), max(texts.values())
        same = next((at for at, (one, other) in enumerate(zip(first, last, strict=False)) if one != other), len(first))
        start = first.rfind(" ", 0, same) + 1
        for digest, text in texts.items():
            excerpt = text[start : start + _EXCERPT] + "…" * (len(text) > start + _EXCERPT)
            names[digest] = f"{name} ({excerpt})" if len(texts) > 1 and excerpt else name
    return names
