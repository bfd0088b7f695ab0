"""What goes round a game's cards: its boards, its rules and its box."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from cardgen.drawing.graphics import Graphic
from cardgen.drawing.pictures import Emblem, Monogram
from cardgen.games.common.banner import Banner
from cardgen.games.common.cover import Cover, Somebody
from cardgen.games.common.packing import smallest_carton
from cardgen.games.custom.art.drawing import icon_art
from cardgen.games.custom.board import board_part
from cardgen.games.custom.boxes.choice import PARTS_OF
from cardgen.games.custom.colours import kind_key
from cardgen.games.custom.extras import Extras
from cardgen.games.custom.rules.reading import Words
from cardgen.pieces.game import Kit
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Part
from cardgen.typesetting.rich_text import icons_in, words_of

if TYPE_CHECKING:
    from cardgen.games.custom.art.faces import Compositor

_BOXES = [name for names in PARTS_OF.values() for name in names]
_ORNAMENT = "star-four"
_LONGEST_BLURB, _LONGEST_KIND = 400, 40


def cover_of(job: Job, extras: Extras, icons: Mapping[str, Graphic]) -> Cover:
    """With no cover picture, the game is shown by its first icons, or else by its initial."""
    hue = job.theme.hue("feature")
    names = dict.fromkeys(icon.art for icon in icons.values() if isinstance(icon.art, str))
    initial = job.upper(next(filter(str.isalnum, job.title), ""))[:1]
    cast: list[Somebody] = [*map(Emblem, list(names)[:3])]
    if not cast:
        cast.append(Monogram(initial) if initial else Emblem(_ORNAMENT))
    blocks = extras.rules.blocks if extras.rules else ()
    opening = next((one.text for one in blocks if isinstance(one, Words) and not (one.level or one.is_listed)), ())
    blurb = "" if icons_in(opening) or len(words_of(opening)) > _LONGEST_BLURB else words_of(opening)
    walls = [*names] * 2 or [_ORNAMENT] * 2
    return Cover("", "", blurb, (hue, hue), [(one, hue) for one in cast], (walls[0], walls[1]))


def boxed_set(
    job: Job,
    extras: Extras,
    icons: Mapping[str, Graphic],
    names: Sequence[str],
    cards: Sequence[Part],
    compositors: "Sequence[Compositor]",
) -> Kit:
    """The parts named. If the rules or the box are among them, `cards` must be all the game's."""
    cover, is_packed = cover_of(job, extras, icons), any(name == "rules" or name in _BOXES for name in names)
    parts = [*cards, *(board_part(job, one) for one in extras.boards.values() if is_packed or one.name in names)]
    if is_packed:
        parts += _rules_and_box(job, extras, cover, icons, parts, compositors)
    return Kit([part for part in parts if part.name in names], banner=Banner(job, cover))


def _rules_and_box(
    job: Job,
    extras: Extras,
    cover: Cover,
    icons: Mapping[str, Graphic],
    pieces: Sequence[Part],
    compositors: "Sequence[Compositor]",
) -> list[Part]:
    parts = []
    if extras.rules:
        from cardgen.games.custom.rules.setting import Legend, rules_part

        used = {name for one in extras.rules.words() for name in icons_in(one.text)}
        legend = Legend(icon_art(icons), _meanings(job, icons, used, compositors))
        parts.append(rules_part(job, extras.rules, cover, pieces, legend))
    contents = [*pieces, *parts]
    if extras.box.kind == "tuck":
        from cardgen.games.custom.boxes.tuck import tuck_box

        parts.append(tuck_box(job, cover, contents, extras.box))
    elif extras.box.kind == "lidded":
        from cardgen.games.common.box import box_base, box_lid

        packed = extras.box.as_packed(contents, job.options)
        carton = smallest_carton(packed)
        parts += [box_lid(job, cover, carton), box_base(job, cover, contents, packed, carton)]
    return parts


def _meanings(
    job: Job, icons: Mapping[str, Graphic], used: set[str], compositors: "Sequence[Compositor]"
) -> list[tuple[str, str]]:
    """The deck's own icons, the bundled ones that its texts use, and the symbols of its kinds of card."""
    used = used.union(*(one.lettering.icons_used for one in compositors))
    used -= {icon.art for icon in icons.values() if isinstance(icon.art, str)}
    words = {name: " ".join(name.replace("_", " ").replace("-", " ").split()) for name in [*icons, *sorted(used)]}
    meanings = {(name, kind_key(text)): job.upper(text[:1]) + text[1:] for name, text in words.items()}
    for one in compositors:
        values = (value for card in one.stack.cards if card.copies for value in card.slots.get("kind", ()))
        has_symbols = any(box.get("as") and box["as"].text == "symbol" for box in one.stack.choice.template.boxes())
        for value in values if has_symbols and len(one.stack.kinds) > 1 else ():
            if 0 < len(text := words_of(one.lettering.text(value))) <= _LONGEST_KIND:
                meanings[one.stack.kinds[kind_key(value.text)].symbol, kind_key(text)] = text
    return [(name, text) for (name, _), text in meanings.items()]
