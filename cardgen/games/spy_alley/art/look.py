"""The icons, names and paints that Spy Alley's pieces share."""

import math
from collections.abc import Iterable
from dataclasses import replace

from cardgen.core.geometry import Box
from cardgen.drawing.pen import Pen
from cardgen.drawing.pictures import Emblem
from cardgen.drawing.scenes import draw_scene
from cardgen.drawing.themes.loading import bundled_theme
from cardgen.drawing.themes.palettes import Palette
from cardgen.drawing.themes.theme import Figure, Theme
from cardgen.games.common.cover import Somebody
from cardgen.games.spy_alley.names import is_stock, nation_name
from cardgen.games.spy_alley.setup import Nation, Setup
from cardgen.pieces.job import Job

LONG_AMOUNT = 3.0
"""In ems. A price tag is made wider for an amount such as "15 doubloons"."""


def hue_of(job: Job, nation: Nation) -> Palette:
    return job.theme.hue_of(nation.colour)


def in_the_theme(setup: Setup, theme: Theme) -> Setup:
    """A nation that keeps its usual emblem takes the theme's in its place."""
    usual = bundled_theme().root["icons"]

    def dressed(nation: Nation) -> Nation:
        is_usual = usual.get(nation.key) and usual[nation.key].text == nation.emblem
        return nation._replace(emblem=theme.icon(nation.key)) if is_usual else nation

    return replace(setup, nations=tuple(map(dressed, setup.nations)))


def agent(theme: Theme, turn: int, first: int) -> Figure:
    """One from each pair of the cast by turns, from pair `first` on. No pair comes again before all have come."""
    pairs = max(1, theme.cast_size("agents") // 2)
    stride = next(stride for stride in (3, 1) if math.gcd(stride, pairs) == 1)
    return theme.person("agents", 2 * (first + stride * turn) + turn % 2)


def name_of(job: Job, nation: Nation) -> str:
    """In capitals."""
    name = nation_name(nation, job.say)
    return job.say.capitals(name) if is_stock(nation, job.say) else job.upper(name)


def somebody_for(job: Job, setup: Setup, nation: Nation) -> Somebody:
    """The theme's spies are for the game's own countries: "The cat" gets its emblem."""
    if nation.picture:
        return nation.picture
    return (
        agent(job.theme, setup.nations.index(nation), first=2) if is_stock(nation, job.say) else Emblem(nation.emblem)
    )


def own_cast(job: Job, setup: Setup) -> list[tuple[Somebody, Palette]]:
    """Every nation, by its photo or its emblem, those with photos first; or none, if all are the game's own."""
    if not any(nation.picture or not is_stock(nation, job.say) for nation in setup.nations):
        return []
    nations = sorted(setup.nations, key=lambda nation: nation.picture is None)
    return [(nation.picture or Emblem(nation.emblem), hue_of(job, nation)) for nation in nations]


def panel(pen: Pen, box: Box, hue: Palette, scene: str | None = None) -> None:
    """A field of colour, or its pale, outlined stand-in when saving ink."""
    outline = pen.panel(box, 2.5)
    pen.fill(outline, hue.wash)
    if scene:
        with pen.clip(outline):
            draw_scene(pen, scene, box, hue)
    pen.stroke(outline, hue.keyline, 0.3)


def widest_amount(job: Job, setup: Setup, amounts: Iterable[int]) -> float:
    """In ems. Amounts that stand together are set at the size that suits it."""
    return max(job.setter.shape(setup.money(amount), "bold").width for amount in amounts)


def price_tag(pen: Pen, box: Box, text: str, hue: Palette, widest: float) -> None:
    outline = pen.panel(box, box.height / 2)
    pen.fill(outline, hue.ground)
    pen.stroke(outline, hue.keyline, 0.25)
    room = box.inset(box.height * 0.2, box.height * 0.08)
    pen.label(text, room, min(box.height * 0.76, room.width / widest), hue.over)
