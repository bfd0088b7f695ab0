"""A whole set as it is printed: parts that share sheets, behind a page that lists them and says what they cost."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from cardgen.building.advice import by_paper, page_ranges, printing_advice
from cardgen.building.checked import checked_with_cut_files
from cardgen.building.costs import (
    Cost,
    Costs,
    Saving,
    cost_lines,
    is_printed_at_home,
    margin_note,
    rounded_ink,
    smaller_margin,
)
from cardgen.building.ink import Inking
from cardgen.building.run import Run
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError
from cardgen.games.common.guide import ListedPart, Listing, guide
from cardgen.printing.binding import Gathering, bind, sheets_in
from cardgen.printing.document import Progress
from cardgen.printing.imposition import impose
from cardgen.printing.sharing import share
from cardgen.storage.locations import COMPLETE, PRECUT, file_name


class CompleteSet:
    def __init__(self, run: Run) -> None:
        self.run, self._options = run, run.job.options
        # The list states its own pages and ink, so what it says is worked out only when it is drawn.
        self.alone = run.sections([guide(run.job, run.kit, self._listing), *run.kit.parts])
        """Each part on sheets of its own. The list comes first."""
        self.sections = share(self.alone, self._options)
        self.documents = by_paper(self.sections, COMPLETE, PRECUT)
        """The sections of each PDF, by its name."""
        self.sheets = sheets_in(self.sections)

    @cached_property
    def costs(self) -> Costs | None:
        """None for a print shop or a screen. This is the one slow figure here, since it renders."""
        if not is_printed_at_home(self._options):
            return None
        run, (_, *others) = self.run, self.sections
        ink = Inking(run.job.look, [*run.sections([guide(run.job, run.kit, lambda: self._draft)]), *others])
        cuts = _cuts_in(self.sections)
        parts = {part.name: Cost(len(sheets), cuts[part.name], ink.parts[part.name]) for part, sheets in self.alone}
        whole = Cost(self.sheets, cuts.total(), ink.total)

        def largest_share(saving: Saving) -> float:
            return max(saving.saves.sheets / whole.sheets, saving.saves.ink / (whole.ink or 1))

        savings = [one for one in self._savings(whole, ink) if largest_share(one) > 0]
        return Costs(whole, parts, max(savings, key=largest_share, default=None))

    def checked_files(self, folder: Path, progress: Progress | None = None) -> dict[str, bytes]:
        """Every file of the set, by its path within the set's folder."""
        parts = {file_name(self.run.deck.game, section.part.name): [section] for section in self.alone[1:]}
        return checked_with_cut_files(self.run, {**self.documents, **parts}, progress) | self.run.companions(folder)

    def cost_lines(self) -> list[str]:
        if not self.costs:
            return []
        options, say = self._options, self.run.job.say
        return [*cost_lines(self.costs, options, say), *margin_note(self._smaller_margin, self.sheets, options, say)]

    @cached_property
    def _smaller_margin(self) -> Saving | None:
        return smaller_margin(self._options, self.sheets, self._sheets_under)

    def _savings(self, whole: Cost, ink: Inking) -> Iterator[Saving]:
        options = self._options
        if options.ink == "colour":
            yield Saving("--ink low", Cost(ink=ink.saved_by_low_ink()))
        if not options.parts:
            optional = self.run.deck.contents.optional_parts
            kept = share([section for section in self.alone if section.part.name not in optional], options)
            unused = sum(pages for name, pages in ink.parts.items() if name in optional)
            saves = Cost(whole.sheets - sheets_in(kept), whole.cuts - _cuts_in(kept).total(), unused)
            yield Saving("--parts essential", saves)
        if self._smaller_margin:
            yield self._smaller_margin
        others = {"--sides manual": options._replace(sides="manual")} if options.sides in ("fold", "single") else {}
        others |= {"--bleed 0": options._replace(bleed=0)} if options.bleed else {}
        for typed, other in others.items():
            with suppress(CardgenError):
                yield Saving(typed, Cost(whole.sheets - self._sheets_under(other)))

    def _sheets_under(self, options: Options) -> int:
        return sheets_in(share([Gathering(part, impose(part, options)) for part, _ in self.alone], options))

    @cached_property
    def _draft(self) -> Listing:
        """The list, but for the costs."""
        options, say = self._options, self.run.job.say
        pages = defaultdict(list)
        for sections in self.documents.values():
            for page, leaf in enumerate(bind(sections, options.sides), 1):
                for standing in leaf.standings:
                    pages[standing.part.name].append(page)
        sharing = {part.name for section in self.sections if len(section.parts) > 1 for part in section.parts}
        entries = [
            ListedPart(
                one.part,
                one.cutouts(options.sides),
                len(one.sheets),
                one.part.name in sharing,
                page_ranges(pages[one.part.name]),
                options.precut.label if options.precut and one.is_precut else say(f"stock.{one.part.stock}"),
            )
            for one in self.alone
        ]
        return Listing(entries, self.sheets, printing_advice(self.sections, options, say, with_trial=True))

    def _listing(self) -> Listing:
        if not self.costs:
            return self._draft
        costs = [*(self.costs.parts[entry.part.name] for entry in self._draft.entries), self.costs.whole]
        figures = [(cost.cuts, rounded_ink(cost.ink)) for cost in costs]
        return self._draft._replace(figures=figures, cost=self.cost_lines())


def _cuts_in(sections: Sequence[Gathering]) -> Counter[str]:
    cuts = Counter[str]()
    for sheet in (sheet for section in sections for sheet in section.sheets):
        cuts.update(sheet.front.cuts)
    return cuts
