"""How a game takes part in `check`: it reads claims of its own from the ink, and judges what was read."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Protocol

from cardgen.core.geometry import Box
from cardgen.core.problems import MessageTemplate, Problem, Where
from cardgen.pieces.claims import Claim, Claims
from cardgen.pieces.record import FaceId, PartRecord, Record

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True, eq=False)
class View:
    """The pixels of one region of a face, upright."""

    mode: Literal["RGBX", "L"]
    size: tuple[int, int]
    data: bytes
    region: Box
    scale: float
    """Pixels to the millimetre."""

    @cached_property
    def image(self) -> "Image":
        from PIL import Image

        return Image.frombytes("L" if self.mode == "L" else "RGB", self.size, self.data, "raw", self.mode)

    def pixels(self, box: Box) -> tuple[float, float, float, float]:
        """The box's edges in the image, kept within it."""
        width, height = self.size
        left = min(max((box.x - self.region.x) * self.scale, 0), width - 1)
        top = min(max((box.y - self.region.y) * self.scale, 0), height - 1)
        right = min(max((box.right - self.region.x) * self.scale, left + 1), width)
        return left, top, right, min(max((box.bottom - self.region.y) * self.scale, top + 1), height)


class PrintedFace(Protocol):
    """One face as it stands on a page."""

    part: PartRecord
    claims: Claims

    def view(self, region: Box, scale: float) -> View: ...

    def uncovered(self) -> Box:
        """The region of it that this sheet shows."""

    def fault(self, code: str, template: MessageTemplate, **values: object) -> None:
        """The template may use the card's {number} and {part}."""


class Sighting(NamedTuple):
    face: FaceId
    where: Where
    shows: Hashable
    """What `Inspector.read` returned."""


class Findings(NamedTuple):
    problems: Sequence[Problem] = ()
    pieces: Mapping[str, Sequence[Hashable]] = {}
    """For a part that a deck can spell out: its pieces in order, to compare between files."""
    chart: Callable[[], Mapping[str, object]] | None = None
    """Figures for the studio to show."""
    game: str | None = None
    labels: Mapping[str, str] = {}
    """The names that the game prints for what its deck renamed, by the keys that problems and the chart use."""


class CheckedFile(NamedTuple):
    path: Path
    findings: Findings
    is_pdf: bool
    is_edited: bool
    """It is a deck that no run wrote as it stands."""


class Inspector:
    """One is made for each PDF. This one serves a game that makes only the common claims."""

    kinds: ClassVar[Sequence[type[Claim]]] = ()

    def __init__(self, record: Record) -> None:
        """Raises ValueError if the record makes no sense for this game."""
        self.record = record

    def read(self, face: PrintedFace) -> Hashable:
        """What the face shows, or None if it makes none of this game's claims. It must depend on the ink and the
        claims alone, since faces that are drawn alike are read only once."""
        return None

    def blame_foreign_ink(self, face: PrintedFace, box: Box) -> bool:
        """Whether it could report ink in this box more exactly than by its card."""
        return False

    def blame_label(self, face: PrintedFace, index: int, found: str | None) -> bool:
        """Whether it could report more exactly that one of a face's labels says `found`, or with None is hidden."""
        return False

    def judge(self, sightings: Sequence[Sighting], file: str) -> Findings:
        """Holds what was read to the rules of the game, whatever the record claims."""
        return Findings()
