"""Options as they would be typed, for records, saved settings and printed commands."""

from collections.abc import Mapping

from cardgen.core.geometry import Size
from cardgen.core.lengths import CARD_SIZES
from cardgen.core.options import PAPER_NAMES, Options


def own_typed_again(options: Options) -> dict[str, str | list[str]]:
    return {name: list(map(str, one)) if type(one) is tuple else str(one) for name, one in options.own.items()}


def typed_again(options: Options) -> dict[str, object]:
    """The shared options that shape pieces and sheets, in a form that `parse_options` reads."""

    def pair(size: Size) -> str:
        return f"{size.width:.10g}x{size.height:.10g}"

    def named(size: Size, names: Mapping[str, Size]) -> str:
        return next((name for name, known in names.items() if known == size), pair(size))

    sizes = [(one.piece, named(one.size, CARD_SIZES) if one.named else pair(one.size)) for one in options.size]
    paper = options.paper and (options.precut.name if options.precut else named(options.paper, PAPER_NAMES))
    return {
        "ink": options.ink,
        "size": [f"{piece}={size}" if piece else size for piece, size in sizes],
        **({"parts": ",".join(options.parts)} if options.parts else {}),
        "paper": paper or "card",
        "sides": options.sides,
        "margin": f"{options.margin:g}",
        "bleed": None if options.bleed is None else f"{options.bleed:g}",
        "back_offset": "{:g},{:g}".format(*options.back_offset),
        **({"marks": options.marks} if options.marks != "lines" else {}),
        **({"cutter": options.cutter} if options.cutter else {}),
    }
