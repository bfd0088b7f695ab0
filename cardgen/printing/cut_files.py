"""A sheet's cuts and folds as SVG and as DXF. Cuts are red and folds are blue, on layers of their own."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cardgen.core.geometry import POINTS_PER_MM, Size
from cardgen.core.options import SILHOUETTES, Options
from cardgen.printing.binding import Gathering, Leaf, bind
from cardgen.printing.dxf import Layer, dxf
from cardgen.printing.outlines import Corner, Outline, Toolpaths, toolpaths

_RED, _BLUE = 1, 5


def cut_files(sections: Sequence[Gathering], options: Options) -> Iterator[tuple[str, str]]:
    """The name and the text of each."""
    for leaf in bind(sections, options.sides):
        if name := leaf.cut_file:
            paths = toolpaths(leaf.page)
            yield f"{name}.svg", _svg(paths, leaf.page.size)
            if options.cutter in SILHOUETTES:
                yield f"{name}.dxf", _dxf(paths, leaf.page.size)


def sheets_cut_alike(sections: Sequence[Gathering], options: Options) -> dict[str, list[int]]:
    """Each cut file that would serve later sheets as well as its own, with their places in the pile."""
    alike: dict[str, list[Leaf]] = {}
    for leaf in bind(sections, options.sides):
        if leaf.cut_file:
            alike.setdefault(_svg(toolpaths(leaf.page), leaf.page.size), []).append(leaf)
    return {str(some[0].cut_file): [int(leaf.place) for leaf in some] for some in alike.values() if len(some) > 1}


def _svg(paths: Toolpaths, paper: Size) -> str:
    """Flat paths in units of 1/72 inch, since some cutters' programs know neither transforms nor a viewBox."""
    layers = (
        ("folds", "#0000ff", [f"M{_points(*one)}L{_points(*other)}" for one, other in paths.folds]),
        ("cuts", "#ff0000", [_path_data(outline) for outline in paths.cuts]),
    )
    size = f'width="{paper.width:g}mm" height="{paper.height:g}mm" viewBox="0 0 {_points(*paper)}"'
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" {size}>']
    for name, colour, traced in layers:
        drawn = [f'<path fill="none" stroke="{colour}" stroke-width="0.25" d="{data}"/>' for data in traced]
        lines += [f'<g id="{name}">', *drawn, "</g>"] if drawn else []
    return "\n".join([*lines, "</svg>", ""])


def _path_data(outline: Outline) -> str:
    steps = [
        f"A{_points(radius, radius)} 0 0 1 {_points(x, y)}" if radius else f"L{_points(x, y)}"
        for (_, _, radius), (x, y, _) in pairwise([*outline, *outline[: bool(outline[-1].radius)]])
    ]
    return f"M{_points(outline[0].x, outline[0].y)}{''.join(steps)}Z"


def _points(x: float, y: float) -> str:
    return f"{x * POINTS_PER_MM:.3f} {y * POINTS_PER_MM:.3f}"


def _dxf(paths: Toolpaths, paper: Size) -> str:
    folds = [[Corner(*end) for end in fold] for fold in paths.folds]
    return dxf([Layer("FOLDS", _BLUE, folds, False), Layer("CUTS", _RED, paths.cuts, True)], paper.height)
