"""Holds each printed card to its row, and names the cell that is wrong."""

from collections import Counter
from collections.abc import Hashable, Sequence

from cardgen.core.problems import Problem, Where, counted, error, finding, msg
from cardgen.games.custom.claims import CellPlace, FromRow
from cardgen.pieces.claims import Says, claim_of
from cardgen.pieces.glimpses import Glimpse, ShowsPictures, bands_around
from cardgen.pieces.inspection import Findings, Inspector, PrintedFace, Sighting
from cardgen.pieces.recognition import is_shown

_MARKS = 4.0


class CardInspector(Inspector):
    kinds = (FromRow, ShowsPictures)

    def read(self, face: PrintedFace) -> Hashable:
        for picture in _pictures_on(face):
            if not is_shown(face, picture):
                _blame(face, picture)
        origin = claim_of(FromRow, face.claims)
        return origin.row if origin else None

    def blame_label(self, face: PrintedFace, index: int, found: str | None) -> bool:
        origin, says = claim_of(FromRow, face.claims), claim_of(Says, face.claims)
        if not (origin and says and index < len(origin.cells) and (cell := origin.cells[index])):
            return False
        expected = says.labels[index][0]
        if found is None:
            template = msg(
                "On card {number} ({part}), '{word}' of row {row}, column {column} cannot be seen. Make the PDF again."
            )
            face.fault("hidden-text", template, word=_excerpt(expected, 0), **cell._asdict())
            return True
        # What is read back has no spaces.
        letters = [at for at, letter in enumerate(expected) if not letter.isspace()]
        same = next((n for n, (at, one) in enumerate(zip(letters, found, strict=False)) if expected[at] != one), None)
        same = min(len(found), len(letters) - 1) if same is None else same
        template = msg(
            "Card {number} ({part}) should say '{word}', as row {row}, column {column} does, but says '{found}'. "
            "Make the PDF again."
        )
        word = _excerpt(expected, letters[same] if letters else 0)
        face.fault("wrong-text", template, word=word, found=_excerpt(found, same), **cell._asdict())
        return True

    def judge(self, sightings: Sequence[Sighting], file: str) -> Findings:
        printed = Counter((one.face[0], one.shows) for one in sightings if one.face[2] == "front")
        wanted = Counter(
            (name, origin.row)
            for name, part in self.record.parts.items()
            for (_, side), claims in part.faces.items()
            if side == "front" and (origin := claim_of(FromRow, claims))
        )
        problems: list[Problem] = []
        for (part, row), count in wanted.items():
            if printed[part, row] != count:
                template = counted(
                    "Row {row} ({part}) should make {count} card, but the PDF has {found}. Make it again.",
                    "Row {row} ({part}) should make {count} cards, but the PDF has {found}. Make it again.",
                )
                values = {"row": row, "part": part, "count": count, "found": printed[part, row]}
                problems.append(error("wrong-count", template, Where(file), **values))
        if wanted and not problems:
            template = counted(
                "{count} card was read back, and held to the cells of its row.",
                "{count} cards were read back, and held to the cells of their rows.",
            )
            problems.append(finding("cards-read", template, Where(file), count=wanted.total()))
        return Findings(problems)


def _pictures_on(face: PrintedFace) -> Sequence[Glimpse]:
    """Of a board, only what lies on this sheet, and not so near an edge or a join that marks may lie on it."""
    claim = claim_of(ShowsPictures, face.claims)
    pictures = claim.pictures if claim else ()
    if face.part.form != "poster":
        return pictures
    whole = face.part.size.box
    elsewhere = [box for seen in (whole, face.uncovered()) for box in bands_around(seen.inset(_MARKS), whole)]
    return [here for picture in pictures if (here := picture.clear_of(elsewhere)).likeness.packed]


def _blame(face: PrintedFace, picture: Glimpse) -> None:
    if picture.cell and picture.name:
        template = msg(
            "Card {number} ({part}) does not show the icon {icon} of row {row}, column {column}. Make the PDF again."
        )
    elif picture.cell:
        template = msg(
            "Card {number} ({part}) does not show the picture of row {row}, column {column}. Make the PDF again."
        )
    elif picture.name:
        template = msg("Card {number} ({part}) does not show the icon {icon}. Make the PDF again.")
    elif face.part.form != "cards":
        template = msg("A picture on the {part} is not what was drawn. Make the PDF again.")
    else:
        template = msg("Card {number} ({part}) has the wrong back. Make the PDF again.")
    icon = {"icon": f"{{{picture.name}}}"} if picture.name else {}
    face.fault("wrong-picture", template, **icon, **(CellPlace(*picture.cell)._asdict() if picture.cell else {}))


def _excerpt(text: str, at: int) -> str:
    """Around the place where two texts part."""
    start = max(0, at - 20) if len(text) > 60 else 0
    return "…" * (start > 0) + text[start : start + 60] + "…" * (start + 60 < len(text))
