"""What a draft is made into: a whole game, one part of it, or ready grids."""

import posixpath
from abc import ABC, abstractmethod
from collections.abc import Sequence

from cardgen.building.advice import paper_name, printing_advice
from cardgen.building.grids import start_grids
from cardgen.building.run import Run, require_part, start
from cardgen.building.whole import checked_files, checked_with_cut_files
from cardgen.core.lengths import SCREEN
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem
from cardgen.language.phrases import Phrases
from cardgen.pieces.grids import PAGES
from cardgen.printing.binding import Section, sheets_in
from cardgen.printing.document import Progress
from cardgen.storage.locations import file_name
from cardgen.studio.service.draft_decks import ValidDraft
from cardgen.studio.service.drafts import WHOLE_GAME

PDF_FOLDER = "pdf"

Files = dict[str, bytes]


class Product(ABC):
    """Every PDF that it returns has passed `check`."""

    run: Run
    """The one that knows the seed."""
    parts: list[tuple[Run, Section]]
    """Each on sheets of its own."""
    sheets: int
    options: Options
    """With which `command` makes the same files."""
    command = "build"
    progress: Progress | None = None
    shortage: Sequence[Problem] = ()
    """Why it cannot be played, though its parts can be shown and printed one by one."""

    @property
    def problems(self) -> list[Problem]:
        return [*self.shortage, *(problem for run, _ in self.parts[:1] + self.parts[-1:] for problem in run.problems)]

    @abstractmethod
    def to_print(self) -> Files:
        """The fewest files that hold all of it."""

    @abstractmethod
    def every_file(self) -> Files: ...

    @abstractmethod
    def advice(self, language: str) -> list[str]:
        """How to print `to_print`."""

    def part_files(self, run: Run, section: Section) -> Files:
        return checked_with_cut_files(run, {file_name(run.deck.game, section.part.name): [section]}, self.progress)

    def part_advice(self, run: Run, section: Section, language: str) -> list[str]:
        return printing_advice([section], run.job.options, run.deck.game.phrases(language))


class _WholeGame(Product):
    def __init__(self, valid: ValidDraft) -> None:
        deck, self.options = valid.deck, valid.options
        try:
            self.run = start(deck, self.options)
        except CardgenError as refusal:
            # Three words are no game, but whoever typed them should see their cards. Parts that are named allow that.
            if not all(one.code.startswith("too-few") for one in refusal.problems):
                raise
            self.shortage = refusal.problems
            self.run = start(deck, self.options, self.options.parts or deck.contents.whole_set())
        self.parts = [(self.run, section) for section in self.run.whole.alone]
        self.sheets = self.run.whole.sheets

    def to_print(self) -> Files:
        self._refuse_shortage()
        return checked_with_cut_files(self.run, self.run.whole.documents, self.progress)

    def every_file(self) -> Files:
        self._refuse_shortage()
        return checked_files(self.run, self.progress)

    def advice(self, language: str) -> list[str]:
        return printing_advice(self.run.whole.sections, self.run.job.options, self.run.deck.game.phrases(language))

    def _refuse_shortage(self) -> None:
        if self.shortage:
            raise CardgenError(*self.shortage)


class _OnePart(Product):
    def __init__(self, valid: ValidDraft, name: str) -> None:
        require_part(valid.deck, name)
        self.options = valid.options._replace(parts=(name,))
        self.run = start(valid.deck, self.options, [name])
        self.parts = [(self.run, section) for section in self.run.sections()]
        self.sheets = sheets_in([section for _, section in self.parts])

    def to_print(self) -> Files:
        return self.part_files(*self.parts[0])

    def every_file(self) -> Files:
        return self.to_print() | self.run.companions

    def advice(self, language: str) -> list[str]:
        return self.part_advice(*self.parts[0], language)


class _ReadyGrids(Product):
    command = PAGES

    def __init__(self, valid: ValidDraft) -> None:
        given = valid.options
        self.options = given._replace(paper=SCREEN, precut=None, card=None) if valid.draft.is_projected else given
        # The key file lies beside the PDFs, a folder below the files that it names.
        self._grids = start_grids(valid.deck, self.options, lambda one: posixpath.join("..", one.name), given.paper)
        self.run = self._grids.spymasters
        self.parts = [(run, self._grids.sections(run)[0]) for run in (self._grids.players, self.run)]
        self.sheets = sheets_in([section for run, section in self.parts if run.job.options.paper != SCREEN])

    def to_print(self) -> Files:
        return {name: data for name, data in self.every_file().items() if name.endswith(".pdf")}

    def every_file(self) -> Files:
        return {path.name: data for path, data in self._grids.checked_files().items()}

    def advice(self, language: str) -> list[str]:
        options, say = self.run.job.options, Phrases(language, "studio")
        if options.paper is None:
            return self.part_advice(*self.parts[0], language)
        way = "screen" if self.options.paper == SCREEN else "paper"
        return [say(f"advice.grids_{way}", paper=paper_name(options, say)), say("advice.grids_codes")]


def product_of(valid: ValidDraft) -> Product:
    goal = valid.draft.goal
    return _WholeGame(valid) if goal == WHOLE_GAME else _ReadyGrids(valid) if goal == PAGES else _OnePart(valid, goal)
