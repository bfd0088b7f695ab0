"""Ready grids, as the studio shows them and hands them over."""

from pathlib import Path

from cardgen.building.advice import paper_name
from cardgen.building.products import PDF_FOLDER, Files, Product
from cardgen.core.lengths import SCREEN
from cardgen.core.options import Options
from cardgen.decks.loading import LoadedDeck
from cardgen.games.codenames.commands.ready_grids import USUAL_PATH, start_grids
from cardgen.games.codenames.grids.order import PAGES
from cardgen.language.phrases import Phrases
from cardgen.printing.binding import sheets_in


class ReadyGrids(Product):
    command = PAGES
    refused_options = ("sides", "back_offset", "advice")

    def __init__(self, deck: LoadedDeck, given: Options, is_projected: bool) -> None:
        self.options = given._replace(paper=SCREEN, precut=None, card=None) if is_projected else given
        self._grids = start_grids(deck, self.options, given.paper)
        self.run = self._grids.spymasters
        self.parts = [(run, self._grids.sections(run)[0]) for run in (self._grids.players, self.run)]
        self.sheets = sheets_in([section for run, section in self.parts if run.job.options.paper != SCREEN])

    def to_print(self) -> Files:
        return {name: data for name, data in self.every_file().items() if name.endswith(".pdf")}

    def every_file(self) -> Files:
        return {
            path.name: data
            for path, data in self._grids.checked_files(
                Path(PDF_FOLDER, USUAL_PATH),
            ).items()
        }

    def advice(self, language: str) -> list[str]:
        options, say = self.run.job.options, Phrases(language, "studio")
        if options.paper is None:
            return self.part_advice(*self.parts[0], language)
        way = "screen" if self.options.paper == SCREEN else "paper"
        return [say(f"advice.grids_{way}", paper=paper_name(options, say)), say("advice.grids_codes")]
