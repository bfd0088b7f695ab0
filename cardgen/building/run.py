"""One run, in memory: its parts, its sheets and its PDFs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cardgen.core.as_typed import own_typed_again, typed_again
from cardgen.core.lengths import SCREEN
from cardgen.core.options import Options, SizeChoice
from cardgen.core.problems import CardgenError, Problem, Where, error, msg, note, raise_errors, unknown
from cardgen.decks.jobs import files_of, job_for, own_files
from cardgen.decks.legibility import small_text
from cardgen.decks.loading import LoadedDeck
from cardgen.games import option_named
from cardgen.inputs.sources import Source
from cardgen.pieces.game import Kit
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Part, with_page_margin
from cardgen.printing.binding import Gathering
from cardgen.printing.document import Press, Progress
from cardgen.printing.imposition import impose
from cardgen.storage.cut_folders import sealed_cut_file
from cardgen.storage.locations import file_name, path_from
from cardgen.storage.ownership import sealed

PERSONAL_KEYS = ("theme", "accent", "subtitle", "dedication", "text")


@dataclass(frozen=True, eq=False, repr=False)
class Run:
    """A deck's parts, made with one set of options and not yet put on sheets."""

    deck: LoadedDeck
    job: Job
    kit: Kit
    names: Sequence[str]
    """Of the parts that were asked for."""

    @property
    def problems(self) -> list[Problem]:
        of_parts = [problem for part in self.kit.parts for problem in part.problems]
        return list(dict.fromkeys([*self.deck.problems, *self.kit.problems, *of_parts]))

    @property
    def inputs(self) -> list[Source]:
        return files_of(self.deck, self.job.options)

    @property
    def replay(self) -> dict[str, object]:
        return self.deck.contents.replay(self.names)

    def companions(self, folder: Path, pdf: str | None = None) -> dict[str, bytes]:
        """The files that go in the folder beside the pieces, by name. `pdf` is theirs, if it has not its usual name."""
        if not (companion := self.kit.companion):
            return {}
        name = Path(pdf or file_name(self.deck.game, companion.part)).stem + companion.suffix
        return {name: sealed(companion.text(lambda source: path_from(folder, source.name)))}

    @property
    def record(self) -> dict[str, object]:
        """What a reprint needs to make the same pieces."""
        deck = self.deck
        personal = {key: deck.root[key].plain() for key in PERSONAL_KEYS if key != "theme" and deck.root.get(key)}
        own = own_files(deck, self.job.options)
        theme = {} if "theme" in own else {"theme": self.job.theme.name}
        entries = {
            "title": self.job.title,
            "language": deck.language,
            **theme,
            **personal,
            **self.replay,
            **self.kit.dealt,
        }
        of_game = own_typed_again(self.job.options).items()
        options = typed_again(self.job.options) | {name: one for name, one in of_game if option_named(name).is_recorded}
        return {"game": deck.game.name, "deck": entries, "options": options, "printed_in": self.job.say.language, **own}

    def sections(self, parts: Iterable[Part] | None = None) -> list[Gathering]:
        """The parts laid out, each on sheets of its own; by default, all of them."""
        options = self.job.options
        ready = (_for_paper(part, options) for part in parts or self.kit.parts)
        return [Gathering(part, impose(part, options)) for part in ready]

    def cut_files(self, sections: Sequence[Gathering]) -> dict[str, bytes]:
        """Those of one PDF, by name."""
        if not self.job.options.cutter:
            return {}
        from cardgen.printing.cut_files import cut_files

        return {name: sealed_cut_file(name, text) for name, text in cut_files(sections, self.job.options)}

    def pdf(
        self,
        sections: Sequence[Gathering],
        reprintable: bool = False,
        progress: Progress | None = None,
        press: Press | None = None,
    ) -> bytes:
        more = {"game": self.deck.game.name, **self.kit.record, **({"run": self.record} if reprintable else {})}
        return (press or Press(self.job)).pdf(sections, more, progress)


def start(
    deck: LoadedDeck, options: Options, wanted: Sequence[str] | None = None, progress: Progress | None = None
) -> Run:
    """Makes the parts named, or the whole set. The deck must already be read under these options."""
    options = _suited_to_paper(options)
    job = job_for(deck, options._replace(size=_named_sizes(deck, options, wanted), parts=_named_parts(deck, options)))
    job = replace(job, progress=progress)
    kit = deck.contents.make(job, wanted)
    if not wanted and job.say.language.split("-")[0] != deck.language.lower().split("-")[0]:
        template = msg("There is no printed text in '{language}', so the rules and the box are in English.")
        kit = kit._replace(problems=[*kit.problems, note("untranslated", template, language=deck.language)])
    kit = kit._replace(problems=[*kit.problems, *small_text(deck, job, kit.parts)])
    run = Run(deck, replace(job, seed=kit.seed), kit, wanted or job.chosen(deck.contents.whole_set()))
    raise_errors(run.problems)
    return run


def require_part(deck: LoadedDeck, name: str) -> None:
    if name not in (*deck.game.part_names, *deck.contents.whole_set()):
        raise CardgenError(lacks_part(deck, name))


def lacks_part(deck: LoadedDeck, name: str) -> Problem:
    template = msg("This is a deck of {game}, which has no {part}. Use `cardgen build` to print it.")
    return error("other-game", template, Where(deck.files[0].name), game=deck.game.name, part=name)


def _suited_to_paper(options: Options) -> Options:
    if options.cutter and options.paper in (None, SCREEN):
        template = msg(
            "A cutting machine needs sheets of paper. Use --paper a4 or letter, or leave out --cutter.",
            name="cutter-needs-paper",
        )
        raise CardgenError(error("cutter", template, Where(field="cutter")))
    # A screen has no other side, whatever is saved about the printer.
    return options._replace(sides="single", back_offset=(0.0, 0.0)) if options.paper == SCREEN else options


def _for_paper(part: Part, options: Options) -> Part:
    if options.paper is None:
        return with_page_margin(part)
    # Nobody joins or cuts a screen, so a large piece shrinks to fit it.
    return replace(part, form="leaflet") if options.paper == SCREEN and part.form != "cards" else part


def _named_parts(deck: LoadedDeck, options: Options) -> tuple[str, ...]:
    """What --parts asks for, by the parts' own names."""
    game, known = deck.game, deck.contents.whole_set()
    groups = {"essential": [name for name in known if name not in deck.contents.optional_parts]}
    groups |= {"box": boxes} if (boxes := [name for name in known if name.startswith("box-")]) else {}
    names = []
    for typed in options.parts:
        name = game.other_names.get(typed, typed)
        if name not in known and name not in groups:
            raise CardgenError(unknown("parts", typed, [*known, *groups], Where(field="parts")))
        names += groups.get(name, [name])
    return tuple(name for name in known if name in names)


def _named_sizes(deck: LoadedDeck, options: Options, wanted: Sequence[str] | None) -> tuple[SizeChoice, ...]:
    """The --size choices, each with the piece that it is for."""
    resizable = deck.contents.resizable
    if options.size and not resizable:
        raise CardgenError(error("size", msg("No part of this game can take another size."), Where(field="size")))
    choices = []
    for choice in options.size:
        if choice.piece is None and len(resizable) > 1 and (wanted is None or len(wanted) > 1):
            template = msg("Say which piece the size is for, as in --size {piece}=bridge. The pieces are: {pieces}.")
            raise CardgenError(
                error("size", template, Where(field="size"), piece=resizable[0], pieces=", ".join(resizable))
            )
        if choice.piece not in (None, *resizable):
            raise CardgenError(unknown("size", str(choice.piece), resizable, Where(field="size")))
        # A part with no size of its own, such as the mat, follows the game's main cards.
        implied = wanted[0] if wanted and wanted[0] in resizable else resizable[0]
        choices.append(choice._replace(piece=choice.piece or implied))
    return tuple(choices)
