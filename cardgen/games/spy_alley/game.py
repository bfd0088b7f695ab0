"""Spy Alley's deck, and what it means."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cardgen.core.problems import Problem, has_errors, msg, note
from cardgen.drawing.icons import OwnIcon, icon_codes
from cardgen.drawing.own_icons import read_icon
from cardgen.games.spy_alley.bank import worth
from cardgen.games.spy_alley.currency import usual_written
from cardgen.games.spy_alley.deck_format import ENTRIES, NAMED_SPACES
from cardgen.games.spy_alley.from_deck import read_setup
from cardgen.games.spy_alley.names import given, is_stock, nation_name, own_phrases, shared_names, space_phrase
from cardgen.games.spy_alley.playability import blamed, faults
from cardgen.games.spy_alley.setup import ITEMS, OPTIONAL_PARTS, Setup
from cardgen.inputs.nodes import Node
from cardgen.language.phrases import Own, Phrases
from cardgen.pieces.forms import Change, Section
from cardgen.pieces.game import Contents, Game, Kit
from cardgen.pieces.personal import OwnText, own_text

if TYPE_CHECKING:
    from cardgen.games.spy_alley.simulation import Simulation
    from cardgen.pieces.inspection import Findings
    from cardgen.pieces.job import Job

PARTS = (
    "rules",
    "board",
    "identities",
    "scorecards",
    "markers",
    "moves",
    "gifts",
    "money",
    "pawns",
    "die",
    "aids",
    "box-lid",
    "box-base",
)


_CARDS = ("identities", "moves", "gifts", "money")
_SLIPS = ("nation", "space", "missing-key", "nation-count")
"""The codes of problems that leave the board or the nations incomplete."""


class SpyGame(Contents):
    optional_parts = OPTIONAL_PARTS
    resizable = ("board", "identities", "moves", "gifts", "money", "scorecards", "aids")

    def __init__(self, root: Node, setup: Setup, icons: Mapping[str, Node]) -> None:
        """`icons` are those of items and spaces."""
        self.root, self.setup, self.icons = root, setup, icons
        drawn = [*(nation.emblem for nation in setup.nations), *(node.text for node in icons.values())]
        self.inputs = [nation.picture.source for nation in setup.nations if nation.picture]
        self.inputs += [icon.source for icon in drawn if isinstance(icon, OwnIcon)]
        usual = GAME.phrases("en")
        self.own_texts = [OwnText(one.name or one.key, one.where) for one in setup.nations if not is_stock(one, usual)]
        self.own_texts += [own_text(node) for _, _, node in given(root, "name")]
        if (written := root["money"].get("written")) and written.text != "$N":
            self.own_texts.append(OwnText(setup.money(setup.prices["key"]), written.where))

    def phrases(self, usual: Phrases) -> Own:
        return own_phrases(self.root, usual)

    def theme_entries(self) -> Mapping[str, Mapping[str, object]]:
        return {"icons": dict(self.icons)}

    def whole_set(self) -> list[str]:
        setup = self.setup
        dealt = {"moves": setup.move_cards, "gifts": any(setup.gifts.values()) or setup.wild_cards}
        return [name for name in PARTS if dealt.get(name, True)]

    def form_values(self, say: Phrases) -> dict[str, object]:
        kinds = [kind for kind in NAMED_SPACES if kind in self.setup.board.kinds]
        names = {key: say.find(f"nations.{key}") or key for key in self.root["nations"].fields}
        return {
            "names": names,
            "colours": {nation.key: nation.colour for nation in self.setup.nations},
            "labels": self._labels(say),
            "items": {item: say(f"items.{item}") for item in (*ITEMS, "wild")},
            "spaces": {kind: say(space_phrase(kind)) for kind in (*kinds, "alley")},
            "written": self._printed_with(say).written,
        }

    def _labels(self, say: Phrases) -> dict[str, str]:
        own = own_phrases(self.root, say)
        items = {item: str(own.get(f"items.{item}") or say(f"items.{item}")) for item in ITEMS}
        return items | {nation.key: nation_name(nation, say) for nation in self.setup.nations}

    def form_changes(self, action: str, subject: str) -> list[Change]:
        from cardgen.games.spy_alley.form import with_nation, without_nation

        known = {"add-nation": with_nation, "remove-nation": without_nation}
        return known[action](self.root, self.setup, subject) if action in known else []

    def make(self, job: "Job", wanted: Sequence[str] | None) -> Kit:
        from cardgen.games.common.banner import Banner
        from cardgen.games.spy_alley.art.look import in_the_theme
        from cardgen.games.spy_alley.art.parts import cover_of, make_parts

        names = wanted or job.chosen(self.whole_set())
        applies = {name: name in names for name in ("markers", "board", "pawns", "die")}
        applies["cut"] = job.is_cut_by_hand and any(name in _CARDS for name in names)
        applies |= {"own_die": "die" not in names, "box": "box-lid" in names or "box-base" in names}
        setup = in_the_theme(self._printed_with(job.say), job.theme)
        banner = None if wanted else Banner(job, cover_of(job, setup))
        advice = self._arranging_advice() if "board" in names else []
        advice += shared_names(self.root, job.say)
        return Kit(
            make_parts(job, setup, names),
            advice,
            steps=job.say.each("assembly", applies),
            banner=banner,
        )

    def _printed_with(self, say: Phrases) -> Setup:
        """A deck's `text` may write amounts otherwise than its language does."""
        return self.setup if self.root["money"].get("written") else replace(self.setup, written=usual_written(say))

    def advised(self) -> dict[str, object]:
        keys = {nation.key for nation in self.setup.nations}
        is_settled = self.root["board"].get("arrange") or keys == set(GAME.phrases("en").names("nations"))
        return {} if is_settled else {"board": {"arrange": "fair"}}

    def _arranging_advice(self) -> list[Problem]:
        if not self.advised() or len(self.setup.nations) == 2:
            return []
        template = msg(
            "With these nations, the board may favour some of them. To even out their chances, "
            "set 'arrange: fair' under 'board'.",
            name="arrange",
        )
        return [note("arrange", template, blamed(self.root, "playing", "nations"))]

    def review(self, job: "Job") -> "Findings":
        from cardgen.games.spy_alley.simulation import trial
        from cardgen.pieces.inspection import Findings

        problems = [problem for part in self.make(job, ["identities"]).parts for problem in part.problems]
        template = msg(
            "Up to {players} players can play and win: {nations} nations, {spaces} spaces, and a bank of {bank}."
        )
        setup = self.setup
        bank = setup.money(worth(setup.notes))
        values = {
            "players": setup.players,
            "nations": len(setup.nations),
            "spaces": len(setup.board.spaces),
            "bank": bank,
        }
        if not has_errors(problems):
            problems += [*trial(setup, self.root), note("playable", template, **values)]
        return Findings(problems, labels=self._labels(job.say))

    def simulate(
        self,
        games: int | None,
        players: int | None,
        seed: int | None,
        progress: Callable[[int, int], None] | None = None,
    ) -> "Simulation":
        from cardgen.games.spy_alley.simulation import simulate

        return simulate(self.setup, games, players, seed, progress)

    def simulation_lines(self, played: "Simulation", language: str) -> list[str]:
        from cardgen.games.spy_alley.simulation import table_lines

        labels = {nation.key: nation_name(nation, GAME.phrases(language)) for nation in self.setup.nations}
        return table_lines(played, labels, Phrases(language, "simulation"))

    def replay(self, names: Sequence[str]) -> dict[str, object]:
        """Every entry but the paths of pictures, which stay the deck's own."""
        entries: dict[str, Any] = {key: node.plain() for key, node in self.root.fields.items() if key in ENTRIES}
        for entry in (one for key in ("nations", "items", "spaces") for one in entries.get(key, {}).values()):
            for key in ("picture", "emblem", "icon") if isinstance(entry, dict) else ():
                if key == "picture" or entry.get(key) not in icon_codes():
                    entry.pop(key, None)
        entries["playing"] = [nation.key for nation in self.setup.nations]
        return entries


class SpyAlley(Game):
    name = "spy-alley"
    entries = ENTRIES
    personal_keys = ("items", "spaces", "money", "board")
    icon = "footprints"
    form = (
        Section("nations", entries=("nations", "playing")),
        Section("prices", entries=("prices", "confiscation", "money")),
        Section("items", entries=("items", "spaces")),
        Section("simulation"),
    )
    part_names = PARTS

    def read(self, root: Node, language: str, broken: Collection[str]) -> tuple[Contents | None, list[Problem]]:
        setup, problems = read_setup(root, broken, usual_written(self.phrases(language)))
        icons = {key: replace(node, value=read_icon(node, problems)) for _, key, node in given(root, "icon")}
        if setup is None:
            return None, problems
        # A board or a nation with a slip in it would only be blamed again for what follows from the slip.
        has_slip = "board" in broken or "nations" in broken or any(one.code in _SLIPS for one in problems)
        return SpyGame(root, setup, icons), problems if has_slip else problems + faults(setup, root)


GAME = SpyAlley()
