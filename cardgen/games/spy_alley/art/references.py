"""The rule sheet and the player aids. Every amount in them comes from the deck."""

import math
from functools import partial
from itertools import pairwise

from cardgen.core.geometry import Box, Size
from cardgen.drawing import shapes
from cardgen.drawing.pen import Pen
from cardgen.games.common.cover import Cover
from cardgen.games.common.leaflet import Heading, Item, LeafletFigure, column, leaflet, section
from cardgen.games.spy_alley.art.look import hue_of, name_of, panel, widest_amount
from cardgen.games.spy_alley.art.scaled import scaled_face
from cardgen.games.spy_alley.art.table_picture import TABLE_HEIGHT, draw_table
from cardgen.games.spy_alley.deck_format import NAMED_SPACES
from cardgen.games.spy_alley.names import space_phrase
from cardgen.games.spy_alley.setup import ITEMS, Setup
from cardgen.pieces.job import Job
from cardgen.pieces.parts import SAFE, Part, Piece

AID = Size(130, 90)
_AID_PRICES = Box(71, 17, 54, 42)
_AMOUNT_SIZE = 3.9
_NATION_ROW = 8.0
_PIECE_ROW = 4.9


_ICONS = {
    "roll": "another turn",
    "card": "move card",
    "guess": "spy eliminator",
    "start": "collect",
    "shop": "disguise",
    "entrance": "start",
    "border_after_entrance": "border crossing",
    "border_elsewhere": "border crossing",
    "password": "password",
    "wild": "wild",
    **{kind.replace(" ", "_"): kind for kind in NAMED_SPACES if kind != "start"},
}


def rules(job: Job, setup: Setup, cover: Cover) -> Part:
    part = partial(_section, job, setup)
    pieces = _pieces(job, setup)
    items = [
        *part("rules.aim"),
        LeafletFigure(_NATION_ROW * math.ceil(len(setup.nations) / _per_row(setup)) + 2, partial(_nations, job, setup)),
        Heading(job.say.upper("box.contents")),
        LeafletFigure(_PIECE_ROW * math.ceil(len(pieces) / 2) + 2, partial(_list_pieces, pieces)),
        *part("rules.setup"),
        LeafletFigure(TABLE_HEIGHT, partial(draw_table, job, setup)),
        *part("rules.turn"),
        *part("rules.buying"),
        LeafletFigure(36, lambda pen, box: _price_table(pen, job, setup, box.inset(0, 1.5))),
        *(item for name in ("spaces", "alley", "guessing", "winning", "example") for item in part(f"rules.{name}")),
    ]
    return leaflet(job, "rules", cover, items)


def aids(job: Job, setup: Setup) -> Part:
    size = job.size(AID, "aids", least=55)
    prices = [
        (text, box)
        for _, cells in _price_cells(job, setup, job.look.facing(_AID_PRICES, AID.box))
        for text, box in cells
        if text
    ]
    face = scaled_face(partial(_aid, job, setup), AID, size, prices)
    return Part(
        "aids",
        size,
        job.theme.hue("card").ground,
        [Piece(number + 1, face) for number in range(setup.players)],
        optional=True,
    )


def _section(job: Job, setup: Setup, key: str) -> list[Item]:
    icons = {} if key == "rules.winning" else _ICONS
    return section(job.say, key, _values(job, setup), _applies(setup) | {"markers": job.chosen(["markers"])}, icons)


def _values(job: Job, setup: Setup) -> dict[str, object]:
    say, amounts = job.say, {space.kind: setup.money(space.amount) for space in setup.board.spaces}
    sold = [
        item for item in ITEMS if any((space.kind, space.subject) == ("shop", item) for space in setup.board.spaces)
    ]
    return {
        **{kind.replace(" ", "_"): say(space_phrase(kind)) for kind in (*NAMED_SPACES, "alley")},
        **{item: say(f"items.{item}") for item in (*ITEMS, "wild")},
        "items": say.listed([say(f"items.{item}") for item in ITEMS]),
        "shops": say("comma").join(say(f"shops.{item}") for item in sold),
        "players": setup.players,
        "each": setup.money(setup.start_per_player),
        "full_table": setup.money(setup.start_per_player * setup.players),
        "salary": amounts["start"],
        "toll": amounts.get("border crossing", ""),
        "price": setup.money(setup.prices["disguise"]),
        "twice": setup.money(2 * setup.prices["disguise"]),
    }


def _applies(setup: Setup) -> dict[str, object]:
    """A rule is printed only if the game has what it is about."""
    board, nations = setup.board, len(setup.nations)
    borders = {index for index, space in enumerate(board.ring) if space.kind == "border crossing"}
    is_after_entrance = borders == {(board.entrance + 1) % len(board.ring)}
    return {
        **{kind.replace(" ", "_"): kind in board.kinds for kind in (*NAMED_SPACES, "shop")},
        "card": "move card" in board.kinds,
        **dict.fromkeys(("decks", "discards"), board.kinds & {"move card", "free gift"}),
        "wild": setup.wild_cards,
        "border_after_entrance": is_after_entrance,
        "border_elsewhere": borders and not is_after_entrance,
        "players": setup.players > 2,
        "two_players": setup.players == 2,
        "two_nations": nations == 2,
        "spoils": setup.players > 2,
        "three_nations": nations == 3 and setup.players > 2,
        "few_nations": nations > 2,
    }


def _pieces(job: Job, setup: Setup) -> list[tuple[int, str]]:
    counts = {
        "board": 1,
        "identities": len(setup.nations),
        "scorecards": setup.scorecards,
        "markers": setup.markers,
        "moves": sum(setup.move_cards.values()),
        "gifts": sum(setup.gifts.values()) * len(setup.nations) + setup.wild_cards,
        "money": sum(setup.notes.values()),
        "pawns": len(setup.pawns),
        "die": 1,
        "aids": setup.players,
    }
    # What the game needs is listed even if this run does not print it.
    left_out = {"markers", "aids"} - set(job.chosen(list(counts)))
    return [(count, job.say(f"parts.{name}")) for name, count in counts.items() if count and name not in left_out]


def _list_pieces(pieces: list[tuple[int, str]], pen: Pen, box: Box) -> None:
    rows, width = math.ceil(len(pieces) / 2), box.width / 2
    for index, (count, name) in enumerate(pieces):
        place, row = divmod(index, rows)
        line = Box(box.x + place * width, box.y + row * _PIECE_ROW, width, _PIECE_ROW)
        pen.label(str(count), pen.facing(line._replace(width=6.5), box), 3.9, "heading", align="end")
        words = line._replace(x=line.x + 8.3, width=width - 8.3)
        pen.label(name, pen.facing(words, box), 3.9, "ink", "regular", "start")


def _per_row(setup: Setup) -> int:
    return 2 if len(setup.nations) in (2, 4) else 3


def _nations(job: Job, setup: Setup, pen: Pen, box: Box) -> None:
    width = box.width / _per_row(setup)
    for index, nation in enumerate(setup.nations):
        row, place = divmod(index, _per_row(setup))
        chip = pen.facing(Box(box.x + place * width, box.y + row * _NATION_ROW, width, _NATION_ROW), box).inset(0.5)
        hue = hue_of(job, nation)
        panel(pen, chip, hue)
        pen.icon(nation.emblem, *pen.facing(chip._replace(width=8), chip).centre, 5.4, hue.over)
        words = pen.facing(Box(chip.x + 8, chip.y + 0.5, chip.width - 9, chip.height - 1), chip)
        pen.label(name_of(job, nation), words, 3.4, hue.over, align="start", lines=2)


def _price_columns(job: Job, setup: Setup, table: Box) -> tuple[list[tuple[float, float]], float]:
    """Where each column starts and ends, as shares of the table, and the one size of all its amounts."""
    widest = widest_amount(job, setup, (*setup.prices.values(), *setup.confiscation.values()))
    needed = min((widest * _AMOUNT_SIZE + 2) / table.width, 0.3)
    buy, confiscate = max(0.23, needed), max(0.28, needed)
    edges = (0, 1 - buy - confiscate, 1 - confiscate, 1)
    return list(pairwise(edges)), min(_AMOUNT_SIZE, (buy * table.width - 1.6) / widest)


def _price_cells(job: Job, setup: Setup, table: Box) -> list[tuple[str, list[tuple[str, Box]]]]:
    """Each item, with what it costs to buy and to confiscate, and where each figure stands."""
    items = [*ITEMS, *(["wild"] if setup.wild_cards else [])]
    (_, *columns), _ = _price_columns(job, setup, table)
    rows = []
    for index, item in enumerate(items, 1):
        row = table.part(0, index / 6, 1, (index + 1) / 6)
        texts = (setup.money(setup.prices[item]) if item in setup.prices else "", setup.money(setup.confiscation[item]))
        boxes = (job.look.facing(row.part(left, 0, right, 1), table) for left, right in columns)
        rows.append((item, list(zip(texts, boxes, strict=True))))
    return rows


def _price_table(pen: Pen, job: Job, setup: Setup, table: Box) -> None:
    header = table.part(0, 0, 1, 1 / 6)
    pen.fill(pen.panel(header, 1), "highlight.wash")
    columns, size = _price_columns(job, setup, table)
    for key, (left, right) in zip(("item", "buy", "confiscate"), columns, strict=True):
        box = pen.facing(header.part(left, 0, right, 1).inset(0.4 if left else 0.8, 0.5), table)
        pen.label(job.say.upper(f"table.{key}"), box, 3.1, "ink", align="centre" if left else "start", lines=2)
    for item, cells in _price_cells(job, setup, table):
        row = cells[0][1]._replace(x=table.x, width=table.width * columns[0][1])
        pen.icon(pen.theme.icon(item), *pen.facing(row._replace(width=6), table).centre, 4.6, "ink")
        pen.label(
            job.say(f"items.{item}"),
            pen.facing(Box(row.x + 6.6, row.y, row.width - 7, row.height), table),
            3.6,
            "ink",
            "regular",
            "start",
        )
        for text, box in cells:
            pen.label(text or "–", box.inset(0.5), size, "ink")
        pen.stroke(shapes.line((table.x, row.bottom), (table.right, row.bottom)), "rule", 0.25)


def _aid(job: Job, setup: Setup, pen: Pen) -> None:
    banner = Box(SAFE, SAFE, AID.width - 2 * SAFE, 11)
    pen.fill(pen.panel(banner, 2), "field.ground")
    pen.stroke(pen.panel(banner, 2), "field.keyline", 0.3)
    place = partial(pen.facing, frame=AID.box)
    pen.label(job.upper(job.title), place(banner.part(0.02, 0.1, 0.6, 0.9)), 7, "light", "title", align="start")
    pen.label(job.say.upper("cards.aid"), place(banner.part(0.62, 0.1, 0.98, 0.9)), 4, "accent", align="end")
    column(pen, [*_section(job, setup, "aid.turn"), *_section(job, setup, "aid.board")], place(Box(5, 15, 62, 71)), 3.3)
    _price_table(pen, job, setup, place(_AID_PRICES))
    column(pen, _section(job, setup, "aid.win"), place(Box(71, 61, 54, 25)), 3.3)
