"""Turns the rows of a stack into faces, each with the claims that `check` holds it to."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from itertools import combinations
from typing import NamedTuple

from cardgen.core.geometry import Box, Size, overlap
from cardgen.core.problems import CardgenError, Problem, counted, error, msg, warning
from cardgen.drawing.graphics import Graphic, find_graphic, icon_graphic, load_graphic
from cardgen.drawing.icons import icon_codes
from cardgen.drawing.pen import Pen
from cardgen.drawing.themes.palettes import Palette
from cardgen.games.custom.art.drawing import Drawable, Painter, icon_art
from cardgen.games.custom.art.fitting import Fitter, NoRoom, Side
from cardgen.games.custom.art.layout import Mark
from cardgen.games.custom.art.lettering import lettering_of
from cardgen.games.custom.art.pictures import Pictures, Placed
from cardgen.games.custom.art.sights import Sights
from cardgen.games.custom.cards import Card, Value
from cardgen.games.custom.claims import FromRow
from cardgen.games.custom.colours import colour_named, kind_key, own_paints
from cardgen.games.custom.stacks import Stack
from cardgen.games.custom.templates.elements import DECK, PAGE, Element
from cardgen.games.custom.templates.format import HUES, KIND
from cardgen.games.custom.templates.template import USUAL, bundled_template, token_back
from cardgen.pieces.claims import Claim, Says
from cardgen.pieces.job import Job
from cardgen.pieces.parts import BLEED, SAFE, Face, Piece
from cardgen.pieces.tokens import Figure

_SHAPED_MARGIN = 0.7  # of a template's padding, since only the corners of the room come near a round edge


class Made(NamedTuple):
    """One copy of a row: a front and a back for each card that it takes. A row with an error has none."""

    faces: Sequence[tuple[Face, Face | None]]
    problems: Sequence[Problem]


class Compositor:
    """Each row is made by itself, so that a preview can make just one."""

    def __init__(self, job: Job, stack: Stack, size: Size, icons: Mapping[str, Graphic]) -> None:
        self.job, self.stack, self.size, self._icons = job, stack, size, icons
        template = stack.choice.template
        self.lettering = lettering_of(job, stack, icons)
        self._pictures = Pictures(job, stack.files, icons)
        self._painter = Painter(size, icon_art(icons), job.logo, stack.shape, template.scale_for(size))
        self._sights = Sights(job.look, Figure(stack.shape, size.box), self._pictures)
        self._paints = own_paints(template.root, template.boxes())
        self._palette, self._graphic = cache(self._palette_of), cache(self._graphic_of)
        front, self._back = template.side("front", size), template.side("back", size)
        assert front
        if not stack.has_backs:
            self._back = None
        elif stack.back_text and DECK not in _slots_of(self._back):
            self._back = (token_back() if stack.is_tokens else bundled_template(USUAL)).side("back", size)
        self._sides = [front, *([self._back] if self._back and _slots_of(self._back) - {DECK, PAGE} else [])]
        # Margins shrink with a small card, but a cut is no more exact for it.
        self.room = size.box.inset(SAFE * max(0, 1 - template.scale_for(size)))
        if stack.shape != "rectangle":
            figure, padding = Figure(stack.shape, size.box), min(front.padding)
            self.room = figure.inset(max(SAFE, _SHAPED_MARGIN * padding)).middle.inset(-padding)
        self.printed: list[tuple[Card, Sequence[Piece]]] = []
        """Each row with the pieces of all its copies, once `part_of` has made them."""

    def make(self, card: Card) -> Made:
        problems = self.lettering.problems = list[Problem]()
        try:
            cards, words = self._fitter(self._sides).fit(self._with_deck(card))
            faces = [self._faces(card, sides, problems) for sides in cards]
        except NoRoom:
            template = msg(
                "Row {row} has no room on a card of {size} mm. Use a larger --size, or another template.",
                name="no-room-for-row",
            )
            return Made([], [error("no-room", template, card.where, row=card.row, size=str(self.size))])
        except CardgenError as refusal:
            return Made([], refusal.problems)
        if len(faces) > 1:
            problems.append(self._runs_on(card, len(faces), words))
        return Made(faces, list(dict.fromkeys(problems)))

    @cached_property
    def shared_back(self) -> Face | None:
        """The back of every card that has none of its own. Raises CardgenError."""
        if picture := self.stack.back_picture:
            placed = self._pictures.photo(picture, self.size.box.inset(-BLEED), self.lettering.problems)
            return Face(placed.draw, self._sights.of_a_back(placed.glimpse), decorative=True)
        if not any(self._shared_marks):
            return None
        return stamped(self._face(Card({}), self._shared_marks, self.lettering.problems))._replace(decorative=True)

    @cached_property
    def _shared_marks(self) -> Side:
        try:
            cards = self._fitter([self._back]).fit(self._with_deck(Card({}))).cards if self._back else [[[]]]
        except NoRoom:
            cards = []
        if len(cards) != 1:
            template = msg(
                "'{typed}' does not fit on the backs. Give them shorter words with --back, or a larger --size.",
                name="long-back",
            )
            raise CardgenError(error("no-room", template, self.stack.where, typed=self._deck_text[:60]))
        return cards[0][0]

    @property
    def _deck_text(self) -> str:
        return self.stack.back_text or self.job.title

    def _with_deck(self, card: Card) -> Card:
        return card.with_slot(DECK, self._deck_text)

    def _fitter(self, sides: Sequence[Element]) -> Fitter:
        def page_mark(number: int, count: int) -> str:
            return self.job.say("card.page", number=number, pages=count)

        return Fitter(sides, self.room, self.job.say.is_right_to_left, self.lettering.prose, page_mark)

    def _faces(self, card: Card, sides: Sequence[Side], problems: list[Problem]) -> tuple[Face, Face | None]:
        front = self._face(card, sides[0], problems)
        if len(sides) == 1 or not sides[1]:
            return front, self.shared_back
        is_needed = bool(_cells_on(sides[1]) - _cells_on(sides[0]))
        if not is_needed and (self.stack.back_picture or _boxes_on(sides[1]) == _boxes_on(self._shared_marks)):
            return front, self.shared_back
        return front, self._face(card, sides[1], problems)._replace(decorative=not is_needed)

    def _runs_on(self, card: Card, count: int, words: int) -> Problem:
        values = {"row": card.row, "name": card.name, "cards": count, "count": words}
        if self.stack.may_run_on:
            template = counted(
                "Row {row} ('{name}') runs on over {cards} cards. Cut about {count} word to fit it on one.",
                "Row {row} ('{name}') runs on over {cards} cards. Cut about {count} words to fit it on one.",
            )
            return warning("runs-on", template, card.where, **values)
        template = counted(
            "Row {row} ('{name}') does not fit on one card. Cut about {count} word, or use 'overflow: continue'.",
            "Row {row} ('{name}') does not fit on one card. Cut about {count} words, or use 'overflow: continue'.",
        )
        return error("overflow", template, card.where, **values)

    def _face(self, card: Card, marks: Side, problems: list[Problem]) -> Face:
        drawables = [self._drawable(card, mark, problems) for mark in marks]
        texts = [(mark, said) for mark in marks if mark.passage and (said := mark.passage.says)]
        labels = tuple((said, self._inked(mark)) for mark, said in texts)
        if not self.stack.choice.template.is_bundled:
            problems += _overlaps(card, labels)
        claims: list[Claim] = [Says(labels)] if labels else []
        if card.slots or not any(mark.element.kind for mark in marks):  # a back of one plain colour is no blank
            claims.append(FromRow(card.row, tuple(mark.cell for mark, _ in texts)))
        pictures = self._sights.of_a_side(drawables, may_have_icons=bool(self.lettering.icons_used))
        return Face(self._painter.side(drawables), (*claims, *pictures))

    def _inked(self, mark: Mark) -> Box:
        assert mark.passage
        box, width = mark.box, mark.passage.width
        if not any(row.paragraph.indent for row in mark.passage.rows):
            share = self.job.look._replace(is_right_to_left=mark.passage.prose.right_to_left).share(mark.align)
            box = box._replace(x=box.x + (box.width - width) * share, width=width)
        return box.inset(-0.3 if box.width < 1 else -0.05, 0)

    def _drawable(self, card: Card, mark: Mark, problems: list[Problem]) -> Drawable:
        element, kind = mark.element, self.stack.kinds.get(kind_key(card.shared_text("kind", mark.item)))
        own = card.shared_text("colour", mark.item)
        of_kind = (own and colour_named(own)) or (kind.colour if kind else "")
        palette = self._palette(of_kind if element.hue == KIND else element.hue)
        art: Graphic | Placed | str | None = None
        if element.kind in ("icon", "emblem", "image"):
            art = self._graphic(element)
        elif mark.value and not mark.passage:
            symbol = self._icons.get(kind.symbol) or icon_graphic(kind.symbol) if kind else icon_graphic("star-four")
            if element.shown_as == "picture":
                art = self._pictures.place(mark.value, mark.box, palette[element.colour], element.fit, problems)
            else:
                art = (element.shown_as == "initial" and self.lettering.initial(mark.value)) or symbol
        return Drawable(mark, palette, art)

    def _palette_of(self, colour: str) -> Palette:
        theme, accent = self.job.theme, self.job.theme.hue("feature").colour
        hue = theme.hue(colour) if colour in HUES else theme.hue_of(colour_named(colour) or accent)
        return hue.but(self._paints) if self._paints else hue

    def _graphic_of(self, element: Element) -> Graphic:
        root = self.stack.choice.template.root
        if element.kind == "image" and element.name not in icon_codes():
            return load_graphic(root.source.beside(element.name), max(self.size) + 2 * BLEED)
        return find_graphic(element.name, root.source, root.where)


def stamped(face: Face) -> Face:
    """Stored once, however many cards have it."""
    art: Callable[[Pen], None] = face.draw
    return face._replace(draw=lambda pen: pen.stamp(art))


def _slots_of(side: Element | None) -> set[str]:
    elements = list(side.walk()) if side else []
    tested = {condition.slot for one in elements for condition in one.when + one.unless}
    return tested | {one.name for one in elements if one.kind == "slot"}


def _cells_on(marks: Side) -> set[Value]:
    return {mark.value for mark in marks if mark.value and mark.value.column}


def _boxes_on(marks: Side) -> list[tuple[str, str, str, Box]]:
    return [
        (mark.element.kind, mark.element.name, mark.element.fill, mark.box)
        for mark in marks
        if mark.element.name != PAGE
    ]


def _overlaps(card: Card, labels: Sequence[tuple[str, Box]]) -> list[Problem]:
    template = msg("The template sets '{first}' and '{second}' over one another. Move one of their boxes.")
    return [
        error("overlap", template, card.where, first=first[:30], second=second[:30])
        for (first, one), (second, other) in combinations(labels, 2)
        if overlap(one.inset(0.2), other.inset(0.2))
    ][:1]
