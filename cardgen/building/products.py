"""What a deck is made into in memory, to be shown and handed over: a whole game, or one part of it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

from cardgen.building.advice import printing_advice
from cardgen.building.checked import checked_with_cut_files
from cardgen.building.complete import CompleteSet
from cardgen.building.run import Run, require_part, start
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem
from cardgen.decks.loading import LoadedDeck
from cardgen.language.phrases import Phrases
from cardgen.printing.binding import Gathering, sheets_in
from cardgen.printing.document import Progress
from cardgen.storage.locations import file_name

PDF_FOLDER = "pdf"
"""Where the files lie in a zip, below the deck and the files that it names."""
Files = dict[str, bytes]


class Product(ABC):
    """Every PDF that it returns has passed `check`."""

    run: Run
    """The one that knows the seed."""
    parts: list[tuple[Run, Gathering]]
    """Each on sheets of its own."""
    sheets: int
    options: Options
    """With which `command` makes the same files."""
    command = "build"
    refused_options: Sequence[str] = ()
    """Those of the studio's that `command` does not take."""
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

    def phrases(self, language: str) -> Phrases:
        """In the user's language, with the names of any parts that the deck brings."""
        deck = self.run.deck
        own = deck.contents.phrases(deck.game.phrases(language))
        return deck.game.phrases(language, own={key: one for key, one in own.items() if key.startswith("parts.")})

    def part_files(self, run: Run, section: Gathering) -> Files:
        return checked_with_cut_files(run, {file_name(run.deck.game, section.part.name): [section]}, self.progress)

    def part_advice(self, run: Run, section: Gathering, language: str) -> list[str]:
        return printing_advice([section], run.job.options, self.phrases(language))


class WholeGame(Product):
    def __init__(self, deck: LoadedDeck, options: Options) -> None:
        self.options = options
        try:
            self.run = start(deck, self.options)
        except CardgenError as refusal:
            # Three words are no game, but whoever typed them should see their cards. Parts that are named allow that.
            if not all(one.code.startswith("too-few") for one in refusal.problems):
                raise
            self.shortage = refusal.problems
            self.run = start(deck, self.options, self.options.parts or deck.contents.whole_set())
        self.whole = CompleteSet(self.run)
        self.parts = [(self.run, section) for section in self.whole.alone]
        self.sheets = self.whole.sheets

    def to_print(self) -> Files:
        self._refuse_shortage()
        return checked_with_cut_files(self.run, self.whole.documents, self.progress)

    def every_file(self) -> Files:
        self._refuse_shortage()
        return self.whole.checked_files(Path(PDF_FOLDER), self.progress)

    def advice(self, language: str) -> list[str]:
        return printing_advice(self.whole.sections, self.run.job.options, self.phrases(language))

    def _refuse_shortage(self) -> None:
        if self.shortage:
            raise CardgenError(*self.shortage)


class OnePart(Product):
    def __init__(self, deck: LoadedDeck, options: Options, name: str) -> None:
        require_part(deck, name)
        self.options = options._replace(parts=(name,))
        self.run = start(deck, self.options, [name])
        self.parts = [(self.run, section) for section in self.run.sections()]
        self.sheets = sheets_in([section for _, section in self.parts])

    def to_print(self) -> Files:
        return self.part_files(*self.parts[0])

    def every_file(self) -> Files:
        return self.to_print() | self.run.companions(Path(PDF_FOLDER))

    def advice(self, language: str) -> list[str]:
        return self.part_advice(*self.parts[0], language)
