"""A deck of bingo, and what it means."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from cardgen.core import limits
from cardgen.core.chance import fresh_seed
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem, Where, counted, error, msg, note
from cardgen.games.bingo import SHAPES
from cardgen.games.bingo.dealing import deal
from cardgen.games.bingo.rules import FREE, Ticket, TicketShape, verdict
from cardgen.games.bingo.ticket_files import TICKETS, Callout, calls_by_name, read_tickets, tickets_file
from cardgen.games.common.vocabulary import WORDS, Vocabulary, read_vocabulary, with_picks
from cardgen.inputs.bundled_lists import bundled_list
from cardgen.inputs.grammar import Choice, Entry, Whole
from cardgen.inputs.nodes import Node
from cardgen.inputs.pictures import PICTURES, Picture, read_pictures
from cardgen.inputs.sources import Source
from cardgen.inputs.words import Word, read_words
from cardgen.pieces.forms import Field, Section
from cardgen.pieces.game import Companion, Contents, Game, Kit

if TYPE_CHECKING:
    from cardgen.pieces.inspection import CheckedFile, Findings, Inspector
    from cardgen.pieces.job import Job

PARTS = ("tickets", "caller")
USUAL_COUNT = 30
_BUNDLED_PER_CELL = 2
_LONG_LIST = 100


@dataclass
class BingoDeck(Contents):
    root: Node
    language: str
    shape: TicketShape
    vocabulary: Vocabulary | None
    pictures: list[Picture]
    spelled: Sequence[Ticket] = ()
    resizable = ("tickets",)

    def __post_init__(self) -> None:
        self.inputs = [*(one.source for one in self.pictures), *(self.vocabulary.files if self.vocabulary else ())]
        self.takes_words = not self.spelled and bool(self.vocabulary or not self.pictures)

    @cached_property
    def _bundled(self) -> list[Word]:
        source = bundled_list("kids", self.language)
        assert source
        return read_words(source)[0][: _BUNDLED_PER_CELL * self.shape.needs]

    @property
    def words(self) -> list[Word]:
        return self.vocabulary.words if self.vocabulary else [] if self.pictures else self._bundled

    def with_words(self, words: list[Word], files: Sequence[Source]) -> Self:
        return replace(self, vocabulary=Vocabulary(words, [], tuple(files)), spelled=())

    def whole_set(self) -> list[str]:
        return list(PARTS)

    def spells_out(self, part: str) -> bool:
        return bool(self.spelled)

    def replay(self, names: Sequence[str]) -> dict[str, object]:
        words = {"words": [word.as_item() for word in self.words]} if self.words else {}
        return {"cells": str(self.shape), "case": "typed" if self._is_as_typed else "upper", **words}

    @property
    def _is_as_typed(self) -> bool:
        return bool(self.root.get("case")) and self.root["case"].text == "typed"

    def _calls(self, job: "Job") -> dict[str, Callout]:
        return calls_by_name(self.words, self.pictures, str if self._is_as_typed else job.upper)

    def _deal(self, names: Sequence[str], options: Options) -> tuple[Sequence[Ticket], int | None]:
        given = {key: self.root[key].number for key in ("seed", "count") if self.root.get(key)}
        if self.spelled:
            return self.spelled, given.get("seed")
        if len(names) < self.shape.needs:
            raise CardgenError(self._shortage(len(names)))
        seed = given.get("seed", fresh_seed()) if options.seed is None else options.seed
        return deal(names, self.shape, options.count or given.get("count", USUAL_COUNT), seed), seed

    def _shortage(self, count: int) -> Problem:
        where = (self.root.get("words") or self.root.get("pictures") or self.root).where._replace(field="words")
        values = {"count": count, "needs": self.shape.needs, "more": self.shape.needs - count}
        if side := next((side for side in (4, 3) if TicketShape(side, side).needs <= count), None):
            template = msg(
                "A ticket needs {needs} words or pictures, and the list has {count}. Add {more}, or use {cells} cells."
            )
            return error("too-short", template, where, cells=f"{side}x{side}", **values)
        template = counted(
            "There is {count} word or picture, and the smallest ticket needs 8. Add some.",
            "There are {count} words or pictures, and the smallest ticket needs 8. Add some.",
        )
        return error("too-short", template, where, count=count)

    def _remarks(self, tickets: Sequence[Ticket], pool: int, called: int) -> list[Problem]:
        problems = verdict(self.shape, tickets, pool)
        if pool == self.shape.needs and len(tickets) > 1:
            template = msg(
                "Every ticket has all the words, so play for a line: a full house would come to all at once."
            )
            problems.append(note("same-words", template))
        if called > _LONG_LIST:
            template = msg("With {count} words to call, a game will be long. A list of 30 to 60 suits a lesson.")
            problems.append(note("long-list", template, count=called))
        return problems

    def make(self, job: "Job", wanted: Sequence[str] | None) -> Kit:
        from cardgen.games.bingo.art.caller import caller_sheet
        from cardgen.games.bingo.art.tickets import ticket_cards

        calls, say = self._calls(job), job.say
        tickets, seed = self._deal(list(calls), job.options)
        used = {name for ticket in tickets for name in ticket}
        called = {name: call for name, call in calls.items() if name in used}
        makers = {"tickets": ticket_cards, "caller": caller_sheet}
        parts = [makers[name](job, self.shape, tickets, called) for name in wanted or job.chosen(PARTS)]
        kept = {**self.replay(PARTS), "seed": seed}
        file = tickets_file(job, self.root, kept, self.pictures, self.shape, tickets)
        first, *_, last = calls
        summary = [say("summary.took", count=len(calls), first=first, last=last), say("summary.seed", seed=seed)]
        return Kit(
            parts,
            self._remarks(tickets, len(calls), len(called)),
            seed,
            dealt={"tickets": list(map(list, tickets)), "seed": seed},
            record={"bingo": {"tickets": len(tickets), "pool": len(calls)}},
            companion=None if self.spelled else Companion("tickets", ".tickets.yaml", file),
            steps=say.each("assembly", {"cut": job.is_cut_by_hand}),
            summary=[] if self.spelled else summary,
        )

    def review(self, job: "Job") -> "Findings":
        from cardgen.pieces.inspection import Findings

        kit = self.make(replace(job, options=job.options._replace(seed=0)), None)
        problems = [*kit.problems, *(problem for part in kit.parts for problem in part.problems)]
        texts = {FREE: FREE} | {name: call.text for name, call in self._calls(job).items()}
        printed = [tuple(map(texts.__getitem__, ticket)) for ticket in self.spelled]
        return Findings(problems, {"tickets": printed} if printed else {})


class Bingo(Game):
    name = "bingo"
    entries = {  # noqa: RUF012
        "words": Entry(WORDS, "The words, or a word list file. The caller reads a word's back, if it has one."),
        "pictures": Entry(PICTURES, "A folder or a list of photos, beside the words or in their place."),
        "cells": Entry(Choice(*SHAPES), "A ticket's columns and rows. Default: 5x5."),
        "count": Entry(Whole(1, limits.COPIES), "How many tickets to deal. Default: 30."),
        "tickets": Entry(TICKETS, "Tickets spelled out, to print exactly these."),
    }
    part_names = PARTS
    theme = "playground"
    is_dealt = True
    file_stems = {"tickets": "bingo", "caller": "bingo-caller"}  # noqa: RUF012
    personal_keys = ("words", "count")
    text_folder = Path(__file__).parent / "text"
    icon = "grid-nine"
    form = (
        Section("words", entries=("pictures",)),
        Section(
            "form.heading",
            (Field("count", "form.count", "number", str(USUAL_COUNT)), Field("cells", "form.cells", usual="5x5")),
        ),
    )

    def entries_from(self, options: Options, root: Node) -> dict[str, object]:
        flags = {"count": options.count, "cells": options.own.get("cells")}
        for flag, value in flags.items():
            if value and root.get("tickets"):
                template = msg("This deck spells out its tickets, so it prints exactly those. Leave out --{flag}.")
                raise CardgenError(error("tickets-are-fixed", template, Where(root.source.name, field=flag), flag=flag))
        return {**flags, "title": options.own.get("title"), "words": with_picks(root.get("words"), options)}

    def read(self, root: Node, language: str, broken: Collection[str]) -> tuple[Contents | None, list[Problem]]:
        vocabulary = read_vocabulary(root["words"], language) if root.get("words") else None
        problems = list(vocabulary.problems) if vocabulary else []
        pictures = read_pictures(root.get("pictures"), problems)
        shape = TicketShape(*map(int, root["cells"].text.split("x"))) if root.get("cells") else None
        if not root.get("tickets") or {"tickets", "cells"} & set(broken):
            return BingoDeck(root, language, shape or TicketShape(5, 5), vocabulary, pictures), problems
        listed = vocabulary.words if vocabulary else []
        shape, tickets, words = read_tickets(root["tickets"], shape, listed, pictures, problems)
        vocabulary = Vocabulary(words, [], vocabulary.files if vocabulary else ())
        return BingoDeck(root, language, shape, vocabulary, pictures, tickets), problems

    def inspector(self) -> "type[Inspector]":
        from cardgen.games.bingo.checks import TicketInspector

        return TicketInspector

    def pairings(self, files: "Sequence[CheckedFile]", are_named: bool) -> dict[Path, Problem]:
        from cardgen.games.bingo.checks import pairings

        return pairings(files)


GAME = Bingo()
