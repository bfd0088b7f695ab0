"""Games that need no cutting: a page, the spymasters' sheet, and a page for a screen."""

from pathlib import Path

from PIL import Image

from cardgen.decks.word_lists import find_words
from cardgen.games import options_from
from cardgen.games.codenames.commands.ready_grids import start_grids
from cardgen.games.codenames.commands.sources import deck_of_grids
from cardgen.inputs.sources import Source, in_memory
from scripts.pictures.table import Tabletop, rendered

VOCABULARY = (
    "Spanish,English perro,dog gato,cat caballo,horse vaca,cow pato,duck manzana,apple pan,bread queso,cheese "
    "leche,milk huevo,egg casa,house escuela,school playa,beach río,river puente,bridge sol,sun luna,moon nieve,snow "
    "lluvia,rain lápiz,pencil libro,book reloj,clock mesa,table silla,chair zapato,shoe avión,plane barco,boat "
    "árbol,tree flor,flower llave,key"
)


def draw(folder: Path) -> None:
    spreadsheet = in_memory("vocab.csv", VOCABULARY.replace(" ", "\n").encode())
    page, cards = _first_pages(spreadsheet, column="Spanish", hint_column="English")
    table = Tabletop(720, 317)
    table.row([page, cards], 10, 10, gap=10)
    table.lay(_first_pages(find_words("animals", "en"), paper="screen")[0], 450, 10, 0.767)
    table.lay(_first_pages(find_words("food", "es"), paper="screen", layout="easy", lang="es")[0], 450, 161, 0.767)
    table.save(folder / "grids.jpg")


def _first_pages(source: Source, **typed: object) -> list[Image.Image]:
    options = options_from({"seed": 7, **typed})
    files = start_grids(deck_of_grids([source], options), options).checked_files()
    return [rendered(data, 1) for path, data in files.items() if path.suffix == ".pdf"]
