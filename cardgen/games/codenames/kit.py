"""Chooses and makes the parts of the word game. Art is imported only for the parts that a run wants."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING

from cardgen.core import limits
from cardgen.core.geometry import Size
from cardgen.core.lengths import CARD_SIZES, SCREEN
from cardgen.core.problems import CardgenError, Problem, Where, error, has_errors, msg, note, raise_errors, warning
from cardgen.games.codenames import WordOptions
from cardgen.games.codenames.card_counts import words_taken
from cardgen.games.codenames.contents import OPTIONAL_PARTS, WordDeck
from cardgen.games.codenames.key_files import key_entries, key_file
from cardgen.games.codenames.roles import own_names, role_entries, role_name
from cardgen.games.codenames.rules import Key
from cardgen.pieces.game import Companion, Kit
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Part

if TYPE_CHECKING:
    from cardgen.games.codenames.art.sitters import GuestList
    from cardgen.games.common.banner import Banner
    from cardgen.games.common.cover import Cover
    from cardgen.pieces.inspection import Findings

_CARDS = ("words", "pictures", "keys", "tiles")


def lookalikes(game: WordDeck, job: Job) -> list[Problem]:
    """The bundled themes' own colours are known to be well apart."""
    roles = game.roles
    if job.theme.is_bundled and not any(own.colour or own.name for own in roles.values()):
        return []
    from cardgen.games.common.confusion import confusable, same_names

    named = {role: own.name for role, own in roles.items() if own.name}
    usual = [role_name(job.say, role) for role in game.table.layout.roles if role not in named]
    problems = same_names(named.values(), usual)
    for pair in combinations(game.table.layout.roles, 2):
        one, other = ((role_name(job.say, role), job.theme.hue(role).colour) for role in pair)
        places = [roles[role].where for role in pair if role in roles and roles[role].colour]
        problems += confusable(one, other, places[-1] if places else game.where("theme"))
    return problems


class KitMaker:
    def __init__(self, game: WordDeck, job: Job) -> None:
        self.game, self.job, self.layout = game, job, game.table.layout
        self.own = job.options.of(WordOptions)
        self.sets = self.own.sets
        self.keys: tuple[Key, ...] = ()

    def review(self) -> "Findings":
        from cardgen.games.codenames.findings import about_keys
        from cardgen.pieces.inspection import Findings

        game = self.game
        problems = game.shortage(is_fatal=False) + lookalikes(game, self.job)
        for name, given in (("words", game.vocabulary), ("pictures", game.pictures)):
            if given:
                try:
                    problems += self._part(name, []).problems
                except CardgenError as refusal:
                    problems += refusal.problems
        findings = about_keys(self.layout, game.spelled_keys) if game.spelled_keys else Findings()
        if game.laid and not has_errors(problems):
            findings = findings._replace(pieces={**findings.pieces, **self._games()})
        return findings._replace(problems=[*problems, *findings.problems], labels=own_names(game.roles, self.job.say))

    def _games(self) -> dict[str, Sequence[Hashable]]:
        """What the pages and the cards of the deck's games must show."""
        from cardgen.games.codenames.grids.laid import shown_games
        from cardgen.games.codenames.grids.order import CARDS, PAGES

        game = self.game
        pages = shown_games(game.laid, game.first_key, game.casing(self.job))
        faces = [
            (page, face, key.starts)
            for page, key in zip(pages, game.spelled_keys or (), strict=True)
            for face in filter(None, (key.grid, key.back))
        ]
        return {PAGES: pages, CARDS: faces}

    def kit(self, wanted: Sequence[str] | None) -> Kit:
        game, options = self.game, self.job.options
        names = wanted or self.job.chosen(game.whole_set())
        problems = self._remarks(names, is_whole=not wanted)
        seed = game.draw.seed if game.draw else None
        if "keys" in names:
            from cardgen.games.codenames.keys import describe, measure

            self.keys, seed = game.deal(options.count, options.seed, self.own.plain or options.is_sketch)
            problems += [*describe(measure(self.layout, self.keys)), *game.about_new_keys(self.keys)]
        self._refuse_too_many(names)
        parts = self._parts(names)
        is_dealt = bool(self.keys) and not game.spelled_keys
        summary = self._account() if "words" in names else []
        summary += (
            [self._sets_in_the_box([*parts, *self._from_elsewhere(names)])]
            if self.sets > 1 and "box-base" in names
            else []
        )
        return Kit(
            parts=parts,
            problems=problems,
            seed=seed,
            dealt={"keys": key_entries(self.keys, self.layout), "seed": seed, **self._numbering()} if self.keys else {},
            record=game.record(self.job.say),
            companion=Companion("keys", ".keys.yaml", lambda _: self._key_file(seed)) if is_dealt else None,
            summary=[*summary, self.job.say("summary.seed", seed=seed)] if is_dealt else summary,
            steps=[] if wanted else self._steps(names),
            banner=None if wanted else self._banner(),
        )

    def _remarks(self, names: Sequence[str], is_whole: bool) -> list[Problem]:
        game = self.game
        problems = game.shortage(is_fatal=is_whole) if {"words", "pictures"} & set(names) else []
        if game.owned:
            problems += game.owned.remarks("keys" in names, "words" in names)
        problems += game.stand_in_words() if "words" in names else []
        if "words" in names and not game.words:
            raise_errors(problems)
        if is_whole and "words" in names and game.table.square and not game.pictures:
            template = msg("The deck has no 'pictures' folder, so the square cards carry words.", name="no-pictures")
            problems.append(note("no-pictures", template, Where(field="pictures")))
        if is_whole and "words" in names and game.spelled_keys and not (game.vocabulary or game.pictures):
            template = msg(
                "This key file names no words, so the set has the bundled ones. Add 'words' for your own.",
                name="bundled-words",
            )
            problems.append(warning("bundled-words", template, game.root.where))
        if self.own.blanks and is_whole and "words" not in names:
            problems.append(
                warning(
                    "unused-option",
                    msg("This run has no word cards, so --blanks adds none.", name="no-blanks"),
                    Where(field="blanks"),
                )
            )
        return problems + (lookalikes(game, self.job) if {"keys", "tiles"} & set(names) else [])

    def _refuse_too_many(self, names: Sequence[str]) -> None:
        counts = {
            "keys": (len(self.keys), limits.KEYS),
            "words": (len(self.game.words) if "words" in names else 0, limits.WORDS),
        }
        for part, (count, limit) in counts.items():
            if count * self.sets > limit:
                template = msg(
                    "{sets} sets would take more than the limit of {limit} {part}. Make fewer sets, or smaller ones."
                )
                raise CardgenError(
                    error("too-many", template, Where(field="sets"), sets=self.sets, limit=limit, part=part)
                )

    def _account(self) -> list[str]:
        game, say, blanks = self.game, self.job.say, self.own.blanks
        avoided = game.owned.account(say, game.listed_words, game.unowned_words) if game.owned else []
        drawn = [say("summary.drawn", listed=len(game.unowned_words), seed=game.draw.seed)] if game.draw else []
        if self.job.options.paper == SCREEN:
            return [*avoided, words_taken(game.words, say), *drawn]
        return [
            *avoided,
            game.account(say, self.job.options.sides == "single")
            + (f" {say('summary.blanks', count=blanks)}" if blanks else ""),
            *drawn,
        ]

    def _numbering(self) -> dict[str, int]:
        return {"first_key": self.game.first_key} if self.game.first_key > 1 else {}

    def _sets_in_the_box(self, parts: Sequence[Part]) -> str:
        from cardgen.games.codenames.art.sets import some_sets
        from cardgen.games.common.packing import overflow

        fitting = (count for count in range(self.sets, 0, -1) if not overflow(some_sets(parts, count, self.sets)))
        return self.job.say("summary.sets", count=next(fitting, 0), sets=self.sets)

    def _key_file(self, seed: int | None) -> str:
        root, theme, roles = self.game.root, self.job.theme, role_entries(self.game.roles)
        kept: dict[str, object] = {key: root[key].text for key in ("title", "language") if root.get(key)}
        kept |= {"theme": theme.name} if root.get("theme") and theme.is_bundled else {}
        kept |= {"roles": roles} if roles else {}
        last = self.game.first_key + self.sets * len(self.keys) - 1 if self.sets > 1 else None
        return key_file(self.keys, self.game.table, {**kept, "seed": seed, **self._numbering(), "last_key": last})

    def _steps(self, names: Sequence[str]) -> list[str]:
        layout, is_single = self.layout, self.job.options.sides == "single"
        applies = {
            "opaque": layout.overlap and "keys" in names,
            "faces": layout.overlap and is_single and "keys" in names,
            "double": layout.double_agents and is_single and "tiles" in names,
            "cut": self.job.is_cut_by_hand and any(name in _CARDS for name in names),
            "sets": self.sets > 1,
            "board": "board" in names,
            "stand": "stand" in names,
            "box": "box-lid" in names or "box-base" in names,
        }
        return self.job.say.each("assembly", applies)

    def _guests(self) -> "GuestList":
        from cardgen.games.codenames.art.sitters import GuestList

        return GuestList(self.job, self.game.roles, self.game.spare_tiles)

    def _cover(self) -> "Cover":
        from cardgen.games.codenames.art.cover import cover_of

        return cover_of(self.job, self.layout, self._guests())

    def _banner(self) -> "Banner":
        from cardgen.games.common.banner import Banner

        return Banner(self.job, self._cover())

    def _card_size(self, *first: str) -> Size:
        usual = CARD_SIZES["square" if self.game.table.square or self.game.pictures else "standard"]
        return self.job.size(usual, *first, "words", "pictures", least=25)

    def _parts(self, names: Sequence[str]) -> list[Part]:
        parts: list[Part] = []
        # The rules and the box describe the other parts, so they are made last.
        for name in sorted(names, key=lambda name: name in ("rules", "box-base")):
            parts.append(self._part(name, [*self._from_elsewhere(names), *parts] if name == "box-base" else parts))
        return sorted(parts, key=lambda part: names.index(part.name))

    def _from_elsewhere(self, names: Sequence[str]) -> list[Part]:
        """The box must hold the cards too, though a shop or another run prints them."""
        maker = copy(self)
        maker.keys = self.keys or self.game.deal(self.job.options.count, 0, True)[0]
        lacking = [name for name in self.game.whole_set() if name not in (*names, *OPTIONAL_PARTS, "rules")]
        return [maker._part(name, ()) for name in lacking]

    def _in_sets(self, make: Callable[[int], Part], first: int = 1) -> Part:
        if self.sets == 1:
            return make(first)
        from cardgen.games.codenames.art.sets import in_sets

        return in_sets(make, self.sets, first)

    def _part(self, name: str, others: Sequence[Part]) -> Part:
        game, job, layout = self.game, self.job, self.layout
        if name == "words":
            from cardgen.games.codenames.art.word_cards import word_cards

            return self._in_sets(
                partial(word_cards, job, game.words, game.words_per_card, self._card_size(), game.casing(job))
            )
        if name == "pictures":
            from cardgen.games.codenames.art.picture_cards import picture_cards

            return self._in_sets(partial(picture_cards, job, game.pictures, layout.cells, self._card_size("pictures")))
        if name == "keys":
            from cardgen.games.codenames.art.key_cards import key_cards

            return self._in_sets(partial(key_cards, job, layout, self.keys), game.first_key)
        from cardgen.games.codenames.art import mat, rule_sheet, sets, stand, tiles
        from cardgen.games.common.box import box_base, box_lid

        makers = {
            "tiles": lambda: self._in_sets(
                partial(tiles.tiles, job, game.table, self._card_size("tiles"), self._guests())
            ),
            "board": lambda: mat.mat(job, layout, self._card_size()),
            "stand": lambda: stand.stand(job, layout),
            "rules": lambda: rule_sheet.rule_sheet(
                job, game.table, self._cover(), bool(game.pictures), game.has_simple_rules
            ),
            "box-lid": lambda: box_lid(job, self._cover()),
            # With several sets, the run says how many go in.
            "box-base": lambda: box_base(job, self._cover(), others, sets.some_sets(others, 1, self.sets)),
        }
        return makers[name]()
