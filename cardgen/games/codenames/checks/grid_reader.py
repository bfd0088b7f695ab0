"""Reads the pages and cards of games that need no cutting. Their text is read like any other, from `Says`."""

from collections.abc import Hashable, Sequence
from string import ascii_uppercase

from PIL import ImageChops

from cardgen.core.geometry import Box
from cardgen.core.problems import Problem, Where, error, msg, note
from cardgen.games.codenames.claims import GridPlaces, KeyPlaces, ShowsGame, ShowsKey
from cardgen.games.codenames.grids.codes import pairing_code
from cardgen.games.codenames.grids.order import CARDS, PAGES
from cardgen.games.codenames.rules import Layout
from cardgen.pieces.claims import Claims, Says, claim_of, require
from cardgen.pieces.glimpses import ShowsPictures
from cardgen.pieces.inspection import Findings, PrintedFace, Sighting
from cardgen.pieces.recognition import wrong_pictures
from cardgen.pieces.record import FaceId, Record

_CELL_PIXELS = 48
_MOST_UNLIKE_CELLS = 14  # of 255; the palest tint of a role is further than that from paper


class GridReader:
    def __init__(self, record: Record, layout: Layout) -> None:
        """Raises ValueError if the record makes no sense."""
        self._layout = layout
        self._games: dict[FaceId, tuple[ShowsGame, tuple[str, ...]]] = {}
        """What each face has in its cells, in the order of the players' page."""
        self._pictured: set[FaceId] = set()
        for part in record.parts.values():
            places, key_places = claim_of(GridPlaces, part.claims), claim_of(KeyPlaces, part.claims)
            require(bool(places) == (part.name in (PAGES, CARDS)))
            if places:
                require(bool(key_places) == (part.name == CARDS) and _is_in_reading_order(places.cells, layout))
                for boxes in (places.insides, *([key_places.cells] if key_places else [])):
                    require(all(map(_holds, places.cells, boxes)) and len(boxes) == layout.cells)
            for (number, side), claims in part.faces.items():
                game = claim_of(ShowsGame, claims)
                require(bool(game) == bool(places))
                if game and places:
                    require(bool(claim_of(ShowsKey, claims)) == bool(key_places))
                    self._games[part.name, number, side] = game, _shown(game, places, claims)
                    self._pictured |= {(part.name, number, side)} if claim_of(ShowsPictures, claims) else set()

    def read(self, face: PrintedFace) -> None:
        for index in wrong_pictures(face):
            template = msg("Card {number} ({part}), cell {cell} does not show its picture. Make the PDF again.")
            face.fault("wrong-picture", template, cell=self._cell(index))
        if face.part.name == PAGES and (places := claim_of(GridPlaces, face.part.claims)):
            self._look_for_telltales(face, places)

    def _look_for_telltales(self, face: PrintedFace, places: GridPlaces) -> None:
        """But for their words, the cells that the players see must be all alike."""
        images = []
        for cell, inside in zip(places.cells, places.insides, strict=True):
            view = face.view(Box(cell.x, cell.y, *places.cells[0].size), _CELL_PIXELS / places.cells[0].width)
            image = view.image.copy()
            left, top, right, bottom = view.pixels(inside)
            image.paste("white", (int(left) - 1, int(top) - 1, int(right) + 2, int(bottom) + 2))
            images.append(image.reduce(2))
        usual = sorted(images, key=lambda image: sum(image.tobytes()))[len(images) // 2]
        for index, image in enumerate(images):
            if max(ImageChops.difference(image, usual).tobytes()) > _MOST_UNLIKE_CELLS:
                template = msg(
                    "On the players' page {number}, cell {cell} is unlike the others, which could give the key away. "
                    "Make the PDF again."
                )
                face.fault("telltale-cell", template, cell=self._cell(index))

    def _cell(self, index: int) -> str:
        row, column = divmod(index, self._layout.columns)
        return f"{ascii_uppercase[column]}{row + 1}"

    def as_dealt(self, sighting: Sighting) -> Sighting:
        """A key's back is dealt as seen from the far side, though its player may sit before the same screen."""
        shows, known = sighting.shows, self._games.get(sighting.face)
        if known and isinstance(shows, ShowsKey) and known[0].is_turned != (sighting.face[2] == "back"):
            return sighting._replace(shows=ShowsKey(shows.grid[::-1], shows.starts))
        return sighting

    def judge(self, sightings: Sequence[Sighting], file: str) -> Findings:
        problems: list[Problem] = []
        pages: dict[int, Hashable] = {}
        cards = []
        for face, where, shows in (one for one in sightings if one.face in self._games):
            (game, shown), (part, number, _) = self._games[face], face
            page = (game.code, shown)
            if game.code != pairing_code(number, shown) or pages.setdefault(number, page) != page:
                template = msg("Card {number} ({part}) does not have the words of the game {code}. Make the PDF again.")
                problems.append(error("wrong-game", template, where, number=number, part=part, code=game.code[:20]))
            if isinstance(shows, ShowsKey):
                cards.append((page, shows.grid, shows.starts))
        if pages and not cards and not problems:
            template = msg("Players' pages: {count}. Each has the words or pictures that its code stands for.")
            problems.append(note("games", template, Where(file), count=len(pages)))
        pieces: dict[str, Sequence[Hashable]] = {PAGES: list(pages.values()), CARDS: cards}
        return Findings(problems, {name: found for name, found in pieces.items() if found})

    def numbers(self) -> list[int]:
        return [number for _, number, _ in self._games]

    def words(self) -> list[str]:
        return [word for face, (_, shown) in self._games.items() if face not in self._pictured for word in shown]


def _shown(game: ShowsGame, places: GridPlaces, claims: Claims) -> tuple[str, ...]:
    """Each cell's word or picture, found by where it lies."""
    says, pictures = claim_of(Says, claims), claim_of(ShowsPictures, claims)
    labels = says.labels if says else ()
    require(any(text == game.code for text, _ in labels))
    placed = [(one.name, one.box) for one in pictures.pictures] if pictures else labels
    shown = tuple(next((text for text, box in placed if _holds(inside, box)), "") for inside in places.insides)
    require(all(shown) and (not pictures or len(placed) == len(shown)))
    return shown[::-1] if game.is_turned else shown


def _holds(outer: Box, inner: Box) -> bool:
    x, y = inner.centre
    return outer.x < x < outer.right and outer.y < y < outer.bottom


def _is_in_reading_order(cells: Sequence[Box], layout: Layout) -> bool:
    xs, ys = sorted({cell.x for cell in cells}), sorted({cell.y for cell in cells})
    is_whole = (len(xs), len(ys)) == (layout.columns, layout.rows)
    return is_whole and [(cell.x, cell.y) for cell in cells] == [(x, y) for y in ys for x in xs]
