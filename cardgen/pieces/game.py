"""What a game must provide. docs/architecture.md walks through adding one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, Self

from cardgen.core.bundled import DATA, DEFAULT_THEME
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem, error, msg
from cardgen.inputs.grammar import Entry
from cardgen.inputs.nodes import Node
from cardgen.inputs.sources import Source
from cardgen.language.phrases import Own, Phrases
from cardgen.pieces.forms import Change, Section
from cardgen.pieces.personal import OwnText

if TYPE_CHECKING:
    from cardgen.drawing.pen import Pen
    from cardgen.inputs.tables import Row, Table
    from cardgen.inputs.words import Word
    from cardgen.pieces.inspection import CheckedFile, Findings, Inspector
    from cardgen.pieces.job import Job
    from cardgen.pieces.parts import Part


class Companion(NamedTuple):
    """A deck that prints one part's very pieces again. It is written beside that part's PDF."""

    part: str
    suffix: str
    text: Callable[[Callable[[Source], str]], str]
    """It is told how to name another file from where it will lie."""


class Kit(NamedTuple):
    """What a game made for one run."""

    parts: "Sequence[Part]"
    problems: Sequence[Problem] = ()
    seed: int | None = None
    """Set if the parts depend on one."""
    dealt: Mapping[str, object] = {}
    """Deck entries that fix whatever was left to chance."""
    record: Mapping[str, object] = {}
    """What the game's `Inspector` needs beyond the claims of the parts."""
    companion: Companion | None = None
    steps: Sequence[str] = ()
    """How to assemble the parts, for the first page of the complete set."""
    banner: "Callable[[Pen, str], None] | None" = None
    """Heads that page, with a line under the title."""
    summary: Sequence[str] = ()
    """What to tell the user about the run."""


class Played(Protocol):
    def as_json(self) -> dict[str, object]: ...


class Contents(ABC):
    """The meaning of one deck of a game."""

    inputs: Sequence[Source] = ()
    """The files that the deck names."""
    title_phrase = "title"
    """The phrase to print if the deck has no title."""
    own_texts: Sequence[OwnText] = ()
    """The names and such that the deck gives, to be checked for glyphs and for size."""
    optional_parts: Sequence[str] = ()
    """Those that it can be played without."""
    takes_words = False
    """Whether its set is made of `words`, of which a form may strike some out."""
    resizable: Sequence[str] = ()
    """The parts that `--size` applies to."""

    def advised(self) -> dict[str, object]:
        """Entries that a new deck which extends this one should start with."""
        return {}

    @abstractmethod
    def whole_set(self) -> list[str]:
        """The names of its parts, in the order in which they are bound."""

    @abstractmethod
    def make(self, job: "Job", wanted: Sequence[str] | None) -> Kit:
        """The parts named, or with None the whole set. Parts that are named may be too few to play with."""

    @abstractmethod
    def review(self, job: "Job") -> "Findings":
        """What `check` has to say beyond the problems of reading: glyphs, pictures, fairness."""

    @abstractmethod
    def replay(self, names: Sequence[str]) -> dict[str, object]:
        """Deck entries that, with `Kit.dealt`, make these parts again whatever becomes of the deck."""

    @property
    def words(self) -> "list[Word]":
        """Those that its set is made of, if the game takes word lists."""
        return []

    def with_words(self, words: "list[Word]", files: Sequence[Source]) -> Self:
        """The deck with other words, read from these files."""
        raise CardgenError(error("other-game", msg("This game takes no word list. Leave the list out.")))

    def phrases(self, usual: Phrases) -> Own:
        """The printed phrases that the deck's own names replace."""
        return {}

    def theme_entries(self) -> Mapping[str, Mapping[str, object]]:
        """What the deck changes in its theme, such as `hues` and `icons`."""
        return {}

    def spells_out(self, part: str) -> bool:
        """Whether the deck fixes every piece of the part, so that a reprint needs no recorded run."""
        return False

    def simulate(
        self,
        games: int | None,
        players: int | None,
        seed: int | None,
        progress: Callable[[int, int], None] | None = None,
    ) -> Played:
        template = msg(
            "This game cannot be simulated: it turns on what words mean to people. Name a board game's deck."
        )
        raise CardgenError(error("other-game", template))

    def simulation_lines(self, played: Any, language: str) -> list[str]:
        """What `simulate` returned, as a table."""
        return []

    def form_values(self, say: Phrases) -> dict[str, object]:
        """What the sections of its form show, beyond the deck's entries.

        `labels` are the names that messages should use in place of the deck's keys.
        """
        return {}

    def form_changes(self, action: str, subject: str) -> list[Change]:
        """What a button of its form does to the deck, where that takes knowing the rules."""
        return []


class Bench(ABC):
    """A part that is made from a table, as a form works on it."""

    table: "Table"

    @abstractmethod
    def values(self) -> dict[str, object]:
        """What the form shows of how the table fills its pieces."""

    @abstractmethod
    def of_row(self, row: "Row") -> Contents | None:
        """The deck with only this row's pieces, or None if it makes none."""

    @abstractmethod
    def samples(self) -> Iterator[tuple[str, Contents]]:
        """The deck with only the first row's piece, in each design that the form offers."""


class Game(ABC):
    name: str
    entries: Mapping[str, Entry]
    """The deck's keys, besides those that every deck has."""
    part_names: Sequence[str] = ()
    """The parts that the game itself names. A deck may bring others."""
    theme = DEFAULT_THEME
    """For a deck that names none."""
    is_dealt = False
    """Whether `--count` says how many of some piece there are."""
    other_names: Mapping[str, str] = {}
    """Parts by the other names that people call them."""
    terms: Sequence[str] = ()
    """Its own words, besides its parts, that fill gaps in messages and so need translating."""
    file_stems: Mapping[str, str] = {}
    """For parts whose PDF is not named after them."""
    personal_keys: Sequence[str] = ()
    """Entries that a recorded run either gives or did not have, so that a reprint never takes them from the deck."""
    orders_hold_the_rest = False
    """Whether a shop's order comes with the PDF of what is left to print at home, and not only with its command."""
    form: Sequence[Section] = ()
    goals: Sequence[str] = ()
    """What the studio can make of it besides the whole game and its parts, through `Workshop.product`."""
    icon = "cards"
    """Stands beside its name in the studio, which is the phrase `title`, over `form.about`."""
    text_folder: Path = DATA / "text"
    """Holds `<language>/<name>.yaml`."""

    def phrases(self, language: str, wording: str = "", own: Own | None = None) -> Phrases:
        return Phrases(language, self.name, self.text_folder, wording, own)

    def resolve(self, layer: Node, inherited: Node) -> list[Problem]:
        """Adjusts one file's entries just before they merge over those that it extends."""
        return []

    def entries_from(self, options: Options, root: Node) -> dict[str, object]:
        """The deck entries that flags stand for. Raises CardgenError for flags that this deck refuses."""
        return {}

    @abstractmethod
    def read(self, root: Node, language: str, broken: Collection[str]) -> tuple[Contents | None, list[Problem]]:
        """`broken` names the top-level keys that have already lost a faulty value."""

    def inspector(self) -> "type[Inspector]":
        from cardgen.pieces.inspection import Inspector

        return Inspector

    def pairings(self, files: "Sequence[CheckedFile]", are_named: bool) -> dict[Path, Problem]:
        """What `check` says of files that are sound, but must agree. They are one folder's, or `are_named` singly."""
        return {}

    def check_own_file(self, top: Node) -> Sequence[Problem] | None:
        """What `check` says of a YAML file that its decks use. None if it is not one. May raise CardgenError."""
        return None

    def recognises(self, record: Mapping[str, Any]) -> bool:
        """Whether a PDF whose record does not name its game is one of this game's."""
        return False

    def choices(self, language: str) -> Mapping[str, Mapping[str, str]]:
        """For each option whose values the game supplies: each value, described in a line."""
        return {}

    def form_catalogue(self) -> Mapping[str, Any]:
        """What the sections of its form offer, whatever the deck. `defaults` are for options."""
        return {}

    def form_examples(self, language: str) -> Mapping[str, Mapping[str, object]]:
        """For a game that is nothing until it is given something: entries to start from, by a name for each."""
        return {}

    def names_of_parts(self, labels: list[str]) -> Mapping[str, str]:
        """For a game whose decks bring parts of their own: the name of each, by what the deck calls it."""
        return {}

    def bench(self, part: Node, name: str, contents: Contents | None) -> Bench | None:
        """None if the part has no table. A deck with faults has no `contents`. May raise CardgenError."""
        return None

    def previewed(self, contents: Contents) -> Contents:
        """The same deck, which may save time by reusing what the last preview drew."""
        return contents
