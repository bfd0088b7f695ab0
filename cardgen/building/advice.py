"""How to print a document, in words that fit its paper, its sides and whatever cuts it."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from cardgen.building.controls import trial_advice
from cardgen.core.lengths import PAPERS, SCREEN
from cardgen.core.options import Options
from cardgen.language.phrases import Phrases
from cardgen.pieces.parts import Part, shop_bleed
from cardgen.printing import machines
from cardgen.printing.binding import Gathering, bind
from cardgen.storage.locations import COMPLETE, PRECUT

_CAPITALISE_NOUNS = ("de",)


def by_paper(sections: Sequence[Gathering], plain: str, precut: str) -> dict[str, list[Gathering]]:
    """The sections of each PDF by its name. Pre-cut card gets one of its own, so that nobody changes paper midway."""
    kinds = ([one for one in sections if one.is_precut == is_precut] for is_precut in (False, True))
    return dict(zip((plain, precut), filter(None, kinds), strict=False))


def printing_advice(
    sections: Sequence[Gathering],
    options: Options,
    say: Phrases,
    with_trial: bool = False,
    names: tuple[str, str] = (COMPLETE, PRECUT),
) -> list[str]:
    """`names` are those of the two files, if some sections are on pre-cut card and some are not."""
    two_sided = any(section.two_sided for section in sections)
    if options.paper is None:
        shop = say("printing.shop", bleed=f"{shop_bleed(options.bleed):g}")
        order = say("printing.shop_manual" if options.sides == "manual" else "printing.shop_pairs")
        return [shop, order] if two_sided else [shop]
    if options.paper == SCREEN:
        return [say("printing.screen")]
    sides = {name: _sides(some, options, say) for name, some in by_paper(sections, *names).items()}
    if len(set(sides.values())) > 1:
        sides = {name: say("printing.in_file", file=name, advice=line) for name, line in sides.items()}
    return [
        *_paper(sections, options, say, names),
        *dict.fromkeys(sides.values()),
        *([trial_advice(options, say)] if with_trial and two_sided else []),
        *_cutting(sections, options, say),
    ]


def _paper(sections: Sequence[Gathering], options: Options, say: Phrases, names: tuple[str, str]) -> list[str]:
    scale = say("printing.scale", paper=paper_name(options, say))
    if not options.precut:
        return [scale]
    stock, on_it = options.precut.label, [section for section in sections if section.is_precut]
    if not on_it:
        return [say("printing.not_precut", stock=stock, parts=_listed(_parts(sections), say)), scale]
    trial = say("printing.precut_trial", stock=stock)
    if len(on_it) == len(sections):
        return [say("printing.scale", paper=stock), trial]
    parts = _listed(_parts(on_it), say)
    return [say("printing.two_files", plain=names[0], precut=names[1], stock=stock, parts=parts), scale, trial]


def _sides(sections: Sequence[Gathering], options: Options, say: Phrases) -> str:
    if not any(section.two_sided for section in sections):
        backed = [one for one in _parts(sections) if one.form == "cards" and any(piece.back for piece in one.pieces)]
        return say(f"printing.{options.sides if backed else 'one_side'}", parts=_listed(backed, say))
    if options.sides == "manual":
        leaves = list(enumerate(bind(sections, options.sides), 1))
        fronts = [page for page, leaf in leaves if not leaf.is_back]
        again = [page for page, leaf in leaves if not leaf.is_back and leaf.section.two_sided]
        backs = [page for page, leaf in leaves if leaf.is_back]
        return say("printing.manual", fronts=page_ranges(fronts), again=page_ranges(again), backs=page_ranges(backs))
    blanks = [] if all(section.two_sided for section in sections) else [say("printing.blanks")]
    return " ".join([say(f"printing.{options.sides}"), *blanks])


def _cutting(sections: Sequence[Gathering], options: Options, say: Phrases) -> list[str]:
    advice = [say("printing.shared")] if any(len(section.parts) > 1 for section in sections) else []
    if any(section.sheets[0].front.cutter for section in sections):
        marks = {
            "inset": machines.mark_inset(options.margin),
            "length": f"{machines.ARM:g}",
            "line": machines.THICKNESS,
        }
        advice.append(say("printing.svg" if options.cutter == "svg" else "printing.silhouette", **marks))
        advice += [say("printing.four_marks")] if options.cutter == machines.FOUR_MARKS else []
        advice += _same_cuts([section for section in sections if not section.is_precut], options, say)
    if options.cutter and (by_hand := [section for section in sections if section.sheets[0].front.cuts]):
        advice.append(say("printing.by_hand", parts=_listed(_parts(by_hand), say)))
    on_plain = [part for part in _parts(one for one in sections if not one.is_precut) if part.form == "cards"]
    if options.precut and on_plain:
        advice.append(say("printing.cut_the_rest", parts=_listed(on_plain, say)))
    return advice


def _same_cuts(sections: Sequence[Gathering], options: Options, say: Phrases) -> list[str]:
    from cardgen.printing.cut_files import sheets_cut_alike

    alike = sheets_cut_alike(sections, options)
    groups = [say("printing.same_cuts_group", name=name, sheets=page_ranges(alike[name])) for name in alike]
    return [say("printing.same_cuts", groups=say.listed(groups))] if groups else []


def _parts(sections: Iterable[Gathering]) -> list[Part]:
    return list({part.name: part for section in sections for part in section.parts}.values())


def _listed(parts: Iterable[Part], say: Phrases) -> str:
    names = [say(f"parts.{part.name}") for part in parts]
    return say.listed(names if say.language in _CAPITALISE_NOUNS else [name.lower() for name in names])


def paper_name(options: Options, say: Phrases) -> str:
    name = next((name for name, size in PAPERS.items() if size == options.paper), None)
    return str(say.find(f"papers.{name}") or name.upper()) if name else say("millimetres", size=str(options.paper))


def page_ranges(pages: Sequence[int]) -> str:
    """1-3, 7"""
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
