"""Games that need no cutting: a PDF for the players, one for the spymasters, and their key file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cardgen.building.advice import paper_name
from cardgen.building.checked import checked_pdfs
from cardgen.building.results import Result
from cardgen.building.run import Run, start
from cardgen.core.geometry import Size
from cardgen.core.lengths import PAPERS, SCREEN
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem, Where, error, msg, note, warning
from cardgen.decks.jobs import files_of
from cardgen.decks.loading import LoadedDeck
from cardgen.games import option_named
from cardgen.games.codenames import WordOptions
from cardgen.games.codenames.commands.earlier_deals import has_other_keys, is_left_behind, is_of_another_deal
from cardgen.games.codenames.commands.sources import word_contents
from cardgen.games.codenames.grids.games import dealt
from cardgen.games.codenames.grids.order import CARDS, ON_SCREEN, PAGES, GridOrder
from cardgen.inputs.sources import DiskFile
from cardgen.language.topics import spoken
from cardgen.printing.binding import Gathering
from cardgen.printing.document import Progress
from cardgen.printing.imposition import impose
from cardgen.printing.sheets import room_for_leaflet
from cardgen.storage.atomic import write_files
from cardgen.storage.locations import pdf_path
from cardgen.storage.ownership import refuse_edited_key_file, refuse_to_replace

USUAL_PATH = Path(f"{PAGES}.pdf")
_NOT_FOR_GRIDS = ("sets", "blanks", "parts", "only", "cutter")
_SMALLEST_PAGE = 135.0  # mm across. On smaller paper the page shrinks whole, or is refused


@dataclass(frozen=True)
class Grids:
    """The games of one run, laid out on sheets. The players' run knows neither the keys nor the seed."""

    players: Run
    spymasters: Run
    projected: Run | None = None
    """The players' pages again, for a screen."""

    @property
    def problems(self) -> list[Problem]:
        runs = filter(None, (self.players, self.spymasters, self.projected))
        return list(dict.fromkeys(problem for run in runs for problem in run.problems))

    @staticmethod
    def sections(run: Run) -> list[Gathering]:
        """For `run.pdf`. A page has its margin already, whatever the paper."""
        return [Gathering(part, impose(part, run.job.options)) for part in run.kit.parts]

    def checked_files(self, path: Path = USUAL_PATH, progress: Progress | None = None) -> dict[Path, bytes]:
        """The players' PDF at `path`, the spymasters', any for a screen, and the key file, each of them checked."""
        files = {}
        pdfs = [(path, self.players), (_beside(path, CARDS), self.spymasters)]
        pdfs += [(_beside(path, ON_SCREEN), self.projected)] if self.projected else []
        for done, (place, run) in enumerate(pdfs, 1):
            files[place] = checked_pdfs(run, {place.name: self.sections(run)})[place.name]
            if progress:
                progress(done, len(pdfs))
        key_file = self.spymasters.companions(path.parent, path.name)
        return files | {path.with_name(name): data for name, data in key_file.items()}


def start_grids(deck: LoadedDeck, options: Options, printer: Size | None = None) -> Grids:
    """With pages for a screen, the cards are for `printer`."""
    for name in _NOT_FOR_GRIDS:
        if name in options.own or getattr(options, name, None):
            template = msg("{flag} is not for games that need no cutting. Leave it out.")
            raise CardgenError(error("unused-option", template, Where(field=name), flag=option_named(name).flag))
    options = options._replace(sides="single", back_offset=(0.0, 0.0))
    is_projected = options.paper == SCREEN
    order = GridOrder(*_page(options), is_projected)
    games = dealt(word_contents(deck), options, order)
    deck = replace(deck, contents=games)
    if spoken(deck.language).split("-")[0] != deck.language.lower().split("-")[0]:
        template = msg("There is no printed text in '{language}', so the rules are in English.")
        deck = replace(deck, problems=(*deck.problems, note("untranslated", template, language=deck.language)))
    on_paper = options._replace(paper=printer if printer and printer != SCREEN else PAPERS["a4"])
    grids = Grids(start(deck, options, [PAGES]), start(deck, on_paper if is_projected else options, [CARDS]))
    if is_projected or not options.of(WordOptions).screen:
        return grids
    on_screen = options._replace(paper=SCREEN, precut=None, card=None)
    shown = replace(deck, contents=replace(games, order=GridOrder(*_page(on_screen), is_projected=True)))
    return replace(grids, projected=start(shown, on_screen, [PAGES]))


def write_grids(
    deck: LoadedDeck,
    options: Options,
    output: Path | None,
    progress: Progress | None = None,
    printer: Size | None = None,
) -> Result:
    path = pdf_path(output, USUAL_PATH.name)
    grids = start_grids(deck, options, printer)
    files = grids.checked_files(path, progress)
    *pdfs, key_file = files
    for pdf in pdfs:
        refuse_to_replace(pdf, output)
    cards = _beside(path, CARDS)
    is_new_deal = (
        is_of_another_deal(cards, files[cards]) if cards.exists() else has_other_keys(key_file, files[key_file])
    )
    screen = _beside(path, ON_SCREEN)
    is_outdated = screen not in files and is_left_behind(screen, path, files[path])
    if deck.contents.spells_out(PAGES) and DiskFile(key_file).same_as(deck.files[0]):
        is_new_deal = is_new_deal and cards.exists()
        del files[key_file]
    else:
        refuse_edited_key_file(key_file)
    write_files([*files.items(), *([(screen, None)] if is_outdated else [])], files_of(deck, options))
    result = _result(grids, list(files))
    template = msg(
        "These games replace those of another deal, and their answers are gone. To keep both next time, use -o; to "
        "project the games that you print, use --screen."
    )
    replaced = warning("replaced-deal", template, Where(str(cards)))
    return replace(result, problems=(*result.problems, replaced)) if is_new_deal else result


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(f"{path.stem}-{ending}.pdf")


def _page(options: Options) -> tuple[Size, float]:
    """The size of a players' page, and the margin to leave inside it."""
    if options.paper is None:
        return PAPERS["a4"], 10
    if options.paper == SCREEN:
        return SCREEN, 4
    width, height = (max(1, side) for side in room_for_leaflet(options.paper.box.inset(options.margin)).size)
    growth = max(1, _SMALLEST_PAGE / min(width, height))
    return Size(width * growth, height * growth), 3


def _result(grids: Grids, written: Sequence[Path]) -> Result:
    job = grids.spymasters.job
    say, is_projected = job.say, grids.players.job.options.paper == SCREEN
    pages, cards = (len(grids.sections(run)[0].sheets) for run in (grids.players, grids.spymasters))
    lines = [say("summary.wrote", path=path) for path in written]
    lines[0] += f" ({say('summary.grids.pages', count=pages)})"
    lines[1] += f" ({say('summary.sheets', count=cards)})"
    lines += grids.spymasters.kit.summary
    way = "screen" if is_projected else "paper" if job.options.paper else "shop"
    lines.append(say(f"summary.grids.{way}", pages=written[0], cards=written[1], paper=paper_name(job.options, say)))
    lines += [say("summary.grids.projected", pages=written[2])] if grids.projected else []
    sheets = cards if is_projected else pages + cards
    return Result(tuple(written), sheets, job.seed, tuple(grids.problems), tuple(lines))
