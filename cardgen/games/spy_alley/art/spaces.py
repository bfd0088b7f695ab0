"""One space of the board, drawn upright about its middle."""

import re
from collections.abc import Mapping

from cardgen.core.geometry import Box, Size, around
from cardgen.drawing import shapes
from cardgen.drawing.pen import Pen
from cardgen.drawing.photos import Photo
from cardgen.drawing.pictures import draw_artwork
from cardgen.drawing.themes.palettes import Palette
from cardgen.games.common.cover import draw_print
from cardgen.games.spy_alley.art.look import LONG_AMOUNT, hue_of, name_of, panel, price_tag, widest_amount
from cardgen.games.spy_alley.names import is_stock, nation_name, space_phrase
from cardgen.games.spy_alley.setup import Nation, Setup, Space
from cardgen.language import phrases
from cardgen.language.phrases import Phrases
from cardgen.pieces.job import Job
from cardgen.typesetting.spacing import uncrowded

GAP = 1.6
PORTRAIT = 19.0
"""The side of a nation's photo on its embassy."""
_NAME = "\0"  # stands for a name while its label is split
_CLEAR = 2.8  # of the arrows that stand on a space's edges
_HUES = {"start": "highlight", "black market": "shady", "spy eliminator": "shady", "alley entrance": "highlight"}
_ICON_PAINTS = {
    "move card": "moves.ink",
    "free gift": "gifts.ink",
    "border crossing": "feature.ink",
    "collect": "coins",
}
PRICED = ("start", "password", "shop", "collect", "border crossing")


def widest_price(job: Job, setup: Setup) -> float:
    return widest_amount(job, setup, {space.amount for space in setup.board.spaces if space.kind in PRICED})


def price_box(space: Space, size: Size, widest: float) -> Box:
    """Where a space of one of the PRICED kinds shows its amount."""
    is_long = widest > LONG_AMOUNT
    if space.kind == "password":
        return around(0, min(size) * 0.245, min(size) * (0.6 if is_long else 0.3), min(size) * 0.15)
    width = min(size.width - 7, 31) if is_long else min(size.width * 0.6, 19)
    return around(0, size.height / 2 - GAP / 2 - 5.4, width, 7)


def draw_space(
    pen: Pen, job: Job, setup: Setup, space: Space, size: Size, arrow: float, faces: Mapping[str, Photo]
) -> None:
    """`arrow` is the way that its arrow points, if it has one, in degrees clockwise from right."""
    box = around(0, 0, *size).inset(GAP / 2)
    if space.kind == "password":
        _password(pen, job, setup, space, box, size)
    elif space.kind == "embassy":
        _embassy(pen, job, setup, space, box, faces.get(space.subject))
    else:
        hue = job.theme.hue(_HUES.get(space.kind, "plain"))
        panel(pen, box, hue, scene="special_space" if space.kind in _HUES else None)
        _captioned_icon(pen, job, space, box, hue, arrow)
        if space.kind in PRICED:
            _price(pen, job, setup, space, size, "field")


def _price(pen: Pen, job: Job, setup: Setup, space: Space, size: Size, hue: str) -> None:
    widest = widest_price(job, setup)
    price_tag(pen, price_box(space, size, widest), setup.money(space.amount), job.theme.hue(hue), widest)


def _caption(say: Phrases, space: Space) -> str:
    name = say(f"shops.{space.subject}" if space.kind == "shop" else space_phrase(space.kind))
    label = f"labels.{space.kind.replace(' ', '_')}"
    return say(label, space=name, steps=space.amount) if say.find(label) else name


def _label_lines(job: Job, nation: Nation, key: str) -> list[str]:
    """What stands above the nation's name, the name, and what stands below it."""
    say = job.say
    values = {"space": say("spaces.embassy"), "item": say("items.password")}
    label = say.unfilled(key, nation=nation_name(nation, say), **values)
    if "{nation}" in label or label == say.find(key):
        # Whatever touches the name, such as ’s, stays on its line.
        found = re.fullmatch(r"(.*?)(\S*\{nation\}\S*)(.*)", label)
    else:  # the language has inflected the name
        found = re.fullmatch(r"(\{\w+\})?(.+?)(\{\w+\})?", label)
    values["nation"] = _NAME
    return [
        say.capitals(phrases.GAP.sub(lambda gap: values[gap[1]], words.strip())).replace(_NAME, name_of(job, nation))
        for words in (found.groups("") if found else ("", "{nation}", label))
    ]


def _nations_label(
    pen: Pen, job: Job, nation: Nation, kind: str, box: Box, sizes: tuple[float, float], narrow: float = 1
) -> None:
    """The nation's name, large, with the rest of its label above or below it as the language has it.

    `narrow` is how much of the box's width its lower part has.
    """
    key = f"labels.{kind}.{'usual' if is_stock(nation, job.say) else 'named'}"
    lines = _label_lines(job, nation, key)
    rows = [(text, size) for text, size in zip(lines, (sizes[1], sizes[0], sizes[1]), strict=True) if text]
    top, hue = box.y, hue_of(job, nation)
    for index, (text, size) in enumerate(rows):
        height = box.height * size / sum(one for _, one in rows)
        pen.label(
            text, around(box.centre[0], top + height / 2, box.width * (narrow if index else 1), height), size, hue.over
        )
        top += height


def _captioned_icon(pen: Pen, job: Job, space: Space, box: Box, hue: Palette, arrow: float) -> None:
    room = box.inset(_CLEAR)._replace(height=box.height - _CLEAR - (10 if space.kind in PRICED else _CLEAR))
    words = 6.5 if space.kind in PRICED and room.height < 26 else min(11.5, room.height * 0.38)
    picture = Box(room.x, room.y + 0.5, room.width, room.height - words - 0.5)
    caption = job.say.capitals(_caption(job.say, space))
    is_arrow = space.kind in ("start", "alley entrance")
    icon = job.theme.icon("start" if is_arrow else space.subject or space.kind)
    paint = hue[_ICON_PAINTS.get(space.kind, "hue.icon")]
    pen.icon(icon, *picture.centre, min(*picture.size, 22), paint, arrow if is_arrow else 0)
    pen.label(
        caption,
        Box(room.x, picture.bottom, room.width, words),
        7.5 if space.kind == "start" else 5.4,
        hue.over,
        lines=2,
    )


def _password(pen: Pen, job: Job, setup: Setup, space: Space, box: Box, size: Size) -> None:
    nation = setup.nation(space.subject)
    hue, side = hue_of(job, nation), min(size)
    panel(pen, box, job.theme.hue("plain"))
    with pen.clip(pen.panel(box, 2.5)):
        diamond = shapes.diamond(0, 0, side * 0.5)
        pen.fill(diamond, hue.wash)
        pen.stroke(diamond, hue.keyline, 0.6)
    pen.icon(nation.emblem, 0, -side * 0.235, side * 0.25, hue.over)
    words = Box(-side * 0.38, -side * 0.1, side * 0.76, side * 0.25)
    sizes = uncrowded(side * 0.128, name_of(job, nation)), uncrowded(side * 0.092, job.say("items.password"))
    _nations_label(pen, job, nation, "password", words, sizes, 0.84)
    # A long tag reaches past the diamond, where a plain one would not show.
    _price(pen, job, setup, space, size, "field" if widest_price(job, setup) > LONG_AMOUNT else "plain")


def _embassy(pen: Pen, job: Job, setup: Setup, space: Space, box: Box, photo: Photo | None) -> None:
    nation = setup.nation(space.subject)
    hue = hue_of(job, nation)
    panel(pen, box, hue)
    height = min(box.height - 2 * _CLEAR + 1, 36)
    room = around(0, 0, box.width - 2 * _CLEAR, height)
    portico = around(0, room.y + height * 0.3, min(room.width, height * 0.86), height * 0.6)
    draw_artwork(pen, pen.theme.artwork("embassy"), portico, hue, "stretch")
    door = portico.part(0, 0.29, 1, 0.89)
    if photo:
        draw_print(pen, photo, around(*portico.part(0, 0.1, 1, 1).centre, portico.height * 0.84), 0.5, hue)
    else:
        pen.icon(nation.emblem, *door.centre, portico.height * 0.62, hue.over)
    _nations_label(pen, job, nation, "embassy", room.part(0, 0.63, 1, 0.98), (5.6, 3.8))
