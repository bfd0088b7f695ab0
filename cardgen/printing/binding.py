"""Puts the sheets of one or more parts into the order in which a printer must receive their pages."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.pieces.parts import Part
from cardgen.printing.sheets import Page, Placement, Sheet


class Gathering(NamedTuple):
    """Sheets of one part; or one sheet that `part` shares with others, and that is the last of each."""

    part: Part
    sheets: Sequence[Sheet]

    def cutouts(self, sides: str) -> int:
        """How many things there are to cut out of a part's own sheets."""
        if sides == "single" and self.part.form == "cards":
            return sum(len(sheet.front.placements) for sheet in self.sheets)
        return len(self.part.pieces)

    @property
    def parts(self) -> list[Part]:
        return self.sheets[0].front.parts

    @property
    def two_sided(self) -> bool:
        return any(sheet.back for sheet in self.sheets)

    @property
    def is_precut(self) -> bool:
        return self.sheets[0].front.is_precut


class Standing(NamedTuple):
    """Which of a part's sheets in the file this is."""

    part: Part
    sheet: int
    sheets: int


class Leaf(NamedTuple):
    """One page of the file."""

    section: Gathering
    sheet: int
    """Within its section."""
    is_back: bool
    page: Page
    standings: tuple[Standing, ...]
    place: str
    """Of its sheet in the printed pile, with as many digits as the last has."""

    @property
    def cut_file(self) -> str | None:
        """Its name, but for the suffix. The files sort as the pile lies."""
        return f"{self.place}-{self.section.part.name}" if self.page.cutter else None


def sheets_in(sections: Sequence[Gathering]) -> int:
    return sum(len(section.sheets) for section in sections)


def placements_in(sections: Sequence[Gathering]) -> Iterator[Placement]:
    pages = (page for section in sections for sheet in section.sheets for page in sheet if page)
    return (one for page in pages for one in page.placements)


def bind(sections: Sequence[Gathering], sides: str) -> list[Leaf]:
    totals = Counter[str]()
    for section in sections:
        totals.update({part.name: len(section.sheets) for part in section.parts})
    is_manual, duplex = sides == "manual", any(section.two_sided for section in sections)
    leaves, seen, done = [], Counter[str](), 0
    digits = max(2, len(str(sheets_in(sections))))
    # By hand, one-sided parts go first, so that the sheets to feed again are one unbroken pile.
    for section in sorted(sections, key=lambda section: is_manual and section.two_sided):
        parts, has_backs = section.parts, section.two_sided if is_manual else duplex
        for number, (front, back) in enumerate(section.sheets, 1):
            standings = tuple(Standing(part, seen[part.name] + number, totals[part.name]) for part in parts)
            place = str(done + number).zfill(digits)
            leaves.append(Leaf(section, number, False, front, standings, place))
            # Without a blank page, the next sheet would be printed on this one's back.
            if has_backs:
                page = back or Page(front.size, trim=front.trim)
                leaves.append(Leaf(section, number, True, page, standings, place))
        seen.update({part.name: len(section.sheets) for part in parts})
        done += len(section.sheets)
    return sorted(leaves, key=lambda leaf: is_manual and leaf.is_back)
