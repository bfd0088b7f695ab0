"""What is printed on a tuck box: the title and cover in front, the pieces behind, and the title round the edges."""

from collections.abc import Sequence

from cardgen.core.geometry import Box, Size, around
from cardgen.core.path import joined
from cardgen.core.problems import Problem
from cardgen.drawing import shapes
from cardgen.drawing.logos import draw_logo
from cardgen.drawing.pen import Pen
from cardgen.drawing.pictures import draw_framed
from cardgen.drawing.scenes import draw_scene
from cardgen.games.common.box import legend
from cardgen.games.common.cover import Cover, draw_cover_photo, main_cover, seated, second_line
from cardgen.games.common.dedication import Dedication
from cardgen.games.common.flow import height_of
from cardgen.games.common.leaflet import Heading, Item, LeafletParagraph, column, set_in_a_column
from cardgen.games.custom.boxes.tuck_net import TuckNet
from cardgen.pieces.claims import says
from cardgen.pieces.job import Job
from cardgen.pieces.parts import BLEED, Face, Part, shop_bleed
from cardgen.typesetting.fitting import fit

_SCENE_WIDTH = 110.0
"""A theme's scenes are made for a large lid, so the front is laid out this wide and then scaled."""
_FRAME = "lid-frame"
_LEGEND = Size(46, 23)
_SMALLEST_BLURB = 2.6
_RIMMED_CUT = 0.6
_ROUND_THE_FOLD = 4.0  # the lid's colour runs this far on to the flaps that show beside it


class TuckArt:
    def __init__(self, job: Job, cover: Cover, net: TuckNet, parts: Sequence[Part]) -> None:
        self._job, self._cover, self._net = job, cover, net
        self._listed = [part for part in parts if part.form == "cards"]
        self.problems: list[Problem] = []
        self._scale = net.width / _SCENE_WIDTH
        self._front = front = Box(0, 0, _SCENE_WIDTH, net.height / self._scale)
        self._words = Box(12, 12, front.width - 24, front.height * 0.42 - 12)
        self._room = Box(12, front.height * 0.45, front.width - 24, front.height * 0.55 - 12)
        printed = self._room.placed(0, 0, self._scale).size
        self._photo = main_cover(job, printed, self.problems)
        self._frame = around(*self._room.centre, min(self._room.size))
        self._cast = [(seated(job, one, _FRAME, self._frame, self.problems), hue) for one, hue in cover.cast[:1]]
        self._title = job.upper(job.title)
        self._line = second_line(job, cover.tagline)
        self._title_room = self._words.part(0, 0, 1, 0.74) if self._line else self._words
        claimed = self._title_room.placed(net.front.x, net.front.y, self._scale)
        self.face = Face(self._draw, says((self._title, claimed)))

    def _draw(self, pen: Pen) -> None:
        net = self._net
        body = Box(net.back.x, net.back.y, net.size.width - net.back.x, net.height)
        outside = [body.inset(0, -_ROUND_THE_FOLD), net.lid._replace(y=0, height=net.front.y), *net.feet]
        self._draw_bleed(pen, outside)
        with pen.clip(net.outline.cuts):
            pen.fill(net.outline.cuts, "paper")
            for area in outside:
                pen.fill(shapes.rect(area), "field.ground")
            self._draw_glue(pen, net.tab, 90)
            self._draw_glue(pen, net.under_the_outer_foot, 0)
        with pen.clip(shapes.rect(net.front)), pen.at(net.front.x, net.front.y, scale=self._scale):
            self._draw_front(pen)
        with pen.at(net.back.x, net.back.y):
            self._draw_back(pen, net.back.size.box)
        for side in net.sides:
            self._draw_edge(pen, side, side.size.turned, 90)
        self._draw_edge(pen, net.lid, net.lid.size, 0)
        scale = min(0.8, (net.back.right - 2) / _LEGEND.width, (net.back.y - _ROUND_THE_FOLD) / _LEGEND.height)
        with pen.at(0, 0, scale=scale):
            legend(pen, self._job, "box", _LEGEND.width + 4)

    def _draw_bleed(self, pen: Pen, coloured: Sequence[Box]) -> None:
        """A black cut line would be lost in a dark colour, so it gets a pale rim on the side that is cut away."""
        cuts, bleed = self._net.outline.cuts, min(BLEED, shop_bleed(self._job.options.bleed))
        if bleed:
            with pen.clip(joined(shapes.rect(area.inset(-bleed)) for area in coloured)):
                pen.stroke(cuts, "field.ground", 2 * bleed, rounded=True)
                pen.stroke(cuts, "fold", _RIMMED_CUT, rounded=True)

    def _draw_glue(self, pen: Pen, area: Box, turn: int) -> None:
        pen.fill(shapes.rect(area), "glue")
        long, short = max(area.size), min(area.size)
        with pen.at(*area.centre, turn):
            pen.label(self._job.say("box.glue"), around(0, 0, long - 12, short - 2), 3.2, "soft_ink")

    def _draw_front(self, pen: Pen) -> None:
        hue, words = self._cover.hues[0], self._words
        draw_scene(
            pen,
            "lid",
            self._front,
            hue,
            self._photo.within(self._room) if self._photo else self._front.part(0, 0.5, 1, 1),
        )
        if self._photo:
            draw_cover_photo(pen, self._photo, self._room, 1.5, hue)
        for sitter, own in () if self._photo else self._cast:
            draw_framed(pen, pen.theme.artwork(_FRAME), self._frame, sitter, own)
        draw_scene(pen, "title", words)
        room = self._title_room.inset(2)
        title = fit(pen.setter, pen.look.directed_if_mixed(self._title), "title", *room.size, 24, 4)
        pen.note_size(self._job.title, title.size)
        pen.block(title, room, "title")
        pen.label(self._line, words.part(0, 0.76, 1, 1).inset(2, 0), 6, "accent", lines=2)

    def _draw_back(self, pen: Pen, panel: Box) -> None:
        job, say = self._job, self._job.say
        card = Box(4, 9, panel.width - 8, panel.height - 13)
        pen.fill(pen.panel(card, 2), "card.ground")
        pen.stroke(pen.panel(card, 2), "rule", 0.25)
        room = card.inset(3, 2)
        foot = room._replace(y=room.bottom - 4, height=4)
        pen.label(say("box.homemade"), foot, 2.4, "soft_ink", "regular")
        room = room._replace(height=room.height - 5)
        if job.logo:
            draw_logo(pen, job.logo, room.part(0.2, 0.76, 0.8, 1), "rule")
            room = room.part(0, 0, 1, 0.74)
        size = min(3.9, panel.width / 18)
        if text := job.personal.dedication:
            dedication = Dedication(pen.look, text, room.part(0, 0, 1, 0.45).size, size)
            dedication.draw(pen, room._replace(y=room.bottom - dedication.height - 2), "ink")
            room = room._replace(height=room.height - dedication.height - 3)
        items: list[Item] = [Heading(say.upper("box.contents"))]
        items += [LeafletParagraph(say(f"parts.{part.name}"), f"{len(part.pieces)} ×") for part in self._listed]
        told = [LeafletParagraph(self._cover.blurb), *items]
        has_room = height_of(set_in_a_column(pen.look, told, room.width, _SMALLEST_BLURB)) <= room.height
        column(pen, told if has_room else items, room, size)

    def _draw_edge(self, pen: Pen, panel: Box, size: Size, turn: int) -> None:
        with pen.at(*panel.centre, turn):
            room = around(0, 0, *size).inset(6, max(2, size.height * 0.22))
            pen.label(self._title, room, 9, "title", "title", lines=2)
