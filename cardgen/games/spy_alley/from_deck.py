"""From a deck's entries to a Setup. Names that do not exist are found here."""

import re
from collections.abc import Collection
from dataclasses import replace

from cardgen.core import limits
from cardgen.core.problems import Problem, closest, counted, error, msg, unknown
from cardgen.drawing.own_icons import read_icon
from cardgen.games.spy_alley.bank import with_small_change
from cardgen.games.spy_alley.currency import currency_doubts
from cardgen.games.spy_alley.deck_format import MOST_MONEY, MOST_NATIONS, REQUIRED
from cardgen.games.spy_alley.playability import is_sound
from cardgen.games.spy_alley.setup import SAFE_HOUSE, Board, Nation, Setup, Space
from cardgen.inputs.colours import colour_of
from cardgen.inputs.grammar import lacking
from cardgen.inputs.nodes import Node
from cardgen.inputs.pictures import read_picture

_MOST_STEPS = 12


def read_setup(root: Node, broken: Collection[str], usual_money: str) -> tuple[Setup | None, list[Problem]]:
    """`usual_money` is how the language writes an amount."""
    missing = [
        problem
        for key, required in REQUIRED.items()
        if (node := root.get(key) if key else root)
        for problem in lacking(node, required)
    ]
    if missing:
        # A value that was refused has been reported already.
        return None, [one for one in missing if str(one.values["key"]).partition(".")[0] not in broken]
    reader = _Reader(root, broken)
    return reader.setup(usual_money), reader.problems


class _Reader:
    def __init__(self, root: Node, broken: Collection[str]) -> None:
        self.root, self.broken = root, broken
        self.problems: list[Problem] = []
        self.amounts: list[Node] = []
        """Every sum that changes hands."""

    def setup(self, usual_money: str) -> Setup:
        root, money = self.root, self.root["money"]
        nations = self.nations()
        players = root["players"].number if root.get("players") else len(nations)
        prices, confiscation = (self.priced(root[key]) for key in ("prices", "confiscation"))
        board = self.board([nation.key for nation in nations], prices["password"])
        self.amounts.append(money["start_per_player"])
        notes, found = with_small_change(
            self.counts(money["notes"], MOST_MONEY), self.amounts, money.get("small_change")
        )
        self.problems += found
        self.problems += currency_doubts(money["written"]) if money.get("written") else []
        # Cards that no space hands out would only waste paper.
        kinds = board.kinds
        move_cards = self.counts(root["move_cards"], _MOST_STEPS)
        gifts = {item: node.number for item, node in root["gifts"]["each_nation"].fields.items()}
        return Setup(
            nations=nations,
            players=players,
            scorecards=root["scorecards"].number if root.get("scorecards") else players,
            pawns=tuple(map(colour_of, root["pawns"].items))[:players],
            prices=prices,
            confiscation=confiscation,
            notes=notes,
            written=money["written"].text if money.get("written") else usual_money,
            start_per_player=money["start_per_player"].number,
            move_cards=move_cards if "move card" in kinds else {},
            gifts=gifts if "free gift" in kinds else {},
            wild_cards=root["gifts"]["wild"].number if "free gift" in kinds else 0,
            board=board,
        )

    def priced(self, table: Node) -> dict[str, int]:
        self.amounts += table.fields.values()
        return {item: node.number for item, node in table.fields.items()}

    def counts(self, table: Node, most: int) -> dict[int, int]:
        """A mapping from a number, such as a note's value, to how many there are."""
        counts = {}
        for key, node in table.fields.items():
            if not re.fullmatch("[1-9][0-9]{0,8}", key) or int(key) > most:
                template = msg("'{typed}' is not a whole number from {least} to {most}.", name="number")
                self.problems.append(error("number", template, node.where, typed=key[:40], least=1, most=most))
            elif node.number:
                counts[int(key)] = node.number
        if sum(counts.values()) > limits.COPIES:
            template = msg("'{key}' adds up to more than {limit} pieces. Print fewer.")
            self.problems.append(error("item-count", template, table.where, key=table.field, limit=limits.COPIES))
        return dict(sorted(counts.items()))

    def nations(self) -> tuple[Nation, ...]:
        defined = self.root["nations"].fields
        keys = list(defined)
        if playing := self.root.get("playing"):
            keys = list(dict.fromkeys(node.text for node in playing.items if self.is_nation(node)))
        if not 2 <= len(keys) <= MOST_NATIONS and not self.problems:
            template = counted(
                "There is {count} nation in play. The game needs 2 to {limit}; choose them with 'playing'.",
                "There are {count} nations in play. The game needs 2 to {limit}; choose them with 'playing'.",
                name="nation-count",
            )
            where = (playing or self.root["nations"]).where
            self.problems.append(error("nation-count", template, where, count=len(keys), limit=MOST_NATIONS))
        return tuple(nation for key in keys if (nation := self.nation(key, defined[key])))

    def nation(self, key: str, node: Node) -> Nation | None:
        if missing := lacking(node, ("colour", "emblem")):
            others = [
                name for name, other in self.root["nations"].fields.items() if other.get("emblem") and name != key
            ]
            if closest(key, others):
                missing = [unknown("nation", key, others, node.where)]
            self.problems += [] if "nations" in self.broken else missing
            return None
        emblem = read_icon(node["emblem"], self.problems)
        picture = read_picture(node.get("picture"), self.problems)
        name = " ".join(node["name"].text.split()) if node.get("name") else None
        return Nation(key, name, colour_of(node["colour"]), emblem, picture, (node.get("name") or node).where)

    def is_nation(self, node: Node) -> bool:
        known = self.root["nations"].fields
        if node.text not in known:
            self.problems.append(unknown("nation", node.text, known, node.where))
        return node.text in known

    def board(self, playing: list[str], password_price: int) -> Board:
        node = self.root["board"]
        ring, alley = (tuple(map(self.space, node[key].items)) for key in ("ring", "alley"))
        board = Board(node["columns"].number, node["rows"].number, ring, alley, node["rejoins"].number)
        is_fair = node.get("arrange") and node["arrange"].text == "fair"
        if is_fair and 2 <= len(playing) <= MOST_NATIONS and is_sound(board, node):
            from cardgen.games.spy_alley.arranging import fairly_arranged

            board = fairly_arranged(board, playing, password_price)

        def in_play(space: Space) -> Space:
            """The spaces of a nation that sits out stay on the board, so that distances do not change."""
            is_out = space.kind in ("password", "embassy") and space.subject not in playing
            return SAFE_HOUSE._replace(where=space.where) if is_out else space

        return replace(board, ring=tuple(map(in_play, board.ring)), alley=tuple(map(in_play, board.alley)))

    def space(self, node: Node) -> Space:
        nothing = SAFE_HOUSE._replace(where=node.where)
        if isinstance(node.value, str):
            paid = {"start": self.root["payouts"]["start"], "border crossing": self.root["toll"]}.get(node.value)
            self.amounts += [paid] if paid else []
            return Space(node.value, "", paid.number if paid else 0, node.where)
        if len(node.fields) != 1:
            self.problems.append(error("space", msg("A space is one thing. Start each with its own dash."), node.where))
            return nothing
        ((kind, subject),) = node.fields.items()
        if kind == "move back":
            return Space(kind, "", subject.number, node.where)
        if kind == "collect":
            return Space(kind, "", self.payout(subject), node.where)
        if kind != "shop" and not self.is_nation(subject):
            return nothing
        price = self.root["prices"].get(subject.text if kind == "shop" else kind)
        return Space(kind, subject.text, price.number if price else 0, node.where)

    def payout(self, node: Node) -> int:
        payouts = self.root["payouts"].fields
        amount = payouts.get(node.text, node)
        if not re.fullmatch("[1-9][0-9]{0,3}", amount.text.lstrip("0")):
            template = msg("'{typed}' cannot be collected. Use a whole number from 1 to {most}, or one of: {known}.")
            values = {"typed": node.text, "most": MOST_MONEY, "known": ", ".join(payouts)}
            self.problems.append(error("payout", template, node.where, **values))
            return 0
        self.amounts.append(amount)
        return amount.number
