"""Holds each printed card to its row, and names the cell that is wrong."""

from collections import Counter
from collections.abc import Hashable, Sequence

from PIL import Image

from cardgen.core.geometry import overlap
from cardgen.core.problems import Problem, Where, counted, error, finding, msg
from cardgen.games.custom.claims import SAMPLES, FromRow, Shown, ShowsPictures
from cardgen.pieces.claims import Says, claim_of
from cardgen.pieces.inspection import Findings, Inspector, PrintedFace, Sighting

_PIXELS = 160  # along a picture's longer side
_JOIN_MARKS = 4.0
_SAME_COLOUR, _CONTRAST = 24, 16


class CardInspector(Inspector):
    kinds = (FromRow, ShowsPictures)

    def read(self, face: PrintedFace) -> Hashable:
        pictures = claim_of(ShowsPictures, face.claims)
        for shown in pictures.pictures if pictures else ():
            if _is_on_another_sheet(face, shown) or _is_there(face, shown):
                continue
            if shown.cell:
                template = msg(
                    "Card {number} ({part}) does not show the picture of row {row}, column {column}. "
                    "Make the PDF again."
                )
                face.fault("wrong-picture", template, **shown.cell._asdict())
            elif face.part.form != "cards":
                face.fault("wrong-picture", msg("A picture on the {part} is not what was drawn. Make the PDF again."))
                break
            else:
                face.fault("wrong-picture", msg("Card {number} ({part}) has the wrong back. Make the PDF again."))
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


def _is_on_another_sheet(face: PrintedFace, shown: Shown) -> bool:
    """Or so near a join of a board that its marks may lie on it."""
    near = shown.box.inset(-_JOIN_MARKS)
    seen = overlap(near, face.uncovered())
    return face.part.form == "poster" and not (seen and seen.width * seen.height > near.width * near.height - 0.01)


def _is_there(face: PrintedFace, shown: Shown) -> bool:
    view = face.view(shown.box, _PIXELS / max(shown.box.size))
    if not shown.patches:
        levels = view.image.convert("L").tobytes()
        return max(levels) - min(levels) >= _CONTRAST
    seen = view.image.resize((SAMPLES, SAMPLES), Image.Resampling.BOX).tobytes()
    return all(
        abs(level - seen[3 * index + channel]) <= _SAME_COLOUR
        for index, patch in enumerate(shown.patches)
        for channel, level in enumerate(patch)
    )


def _excerpt(text: str, at: int) -> str:
    """Around the place where two texts part."""
    start = max(0, at - 20) if len(text) > 60 else 0
    return "…" * (start > 0) + text[start : start + 60] + "…" * (start + 60 < len(text))
