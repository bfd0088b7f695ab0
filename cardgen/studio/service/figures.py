"""Figures that take too long for a preview: what parts cost, which sizes they can take, and how a deck plays."""

from contextlib import suppress
from dataclasses import replace

from cardgen.building.complete import CompleteSet
from cardgen.building.run import Run
from cardgen.core.geometry import Size
from cardgen.core.lengths import CARD_SIZES
from cardgen.core.options import SizeChoice
from cardgen.core.problems import CardgenError
from cardgen.decks.jobs import job_for
from cardgen.pieces.parts import Part
from cardgen.studio.service.draft_decks import ValidDraft, read_to_show
from cardgen.studio.service.drafts import Draft
from cardgen.studio.service.form_values import form_values
from cardgen.studio.service.presenting import presented

SIMULATED_GAMES = 1_000
_SCALES = (0.8, 0.9, 1.15, 1.3)  # for a piece that is no card


def costs(draft: Draft) -> dict[str, object] | None:
    """With the parts that are left out, so that each can be weighed. None for a print shop or a screen."""
    chosen = CompleteSet(read_to_show(draft).product().run).costs
    if not chosen or not draft.without:
        return chosen and chosen.as_json()
    every = CompleteSet(read_to_show(replace(draft, without=[])).product().run).costs
    return chosen._replace(parts={**(every.parts if every else {}), **chosen.parts}).as_json()


def sizes(draft: Draft) -> dict[str, list[dict[str, str]]]:
    """For each part, those that it can take on the draft's paper."""
    options = {name: value for name, value in draft.options.items() if name != "size"}
    run = read_to_show(replace(draft, options=options)).product().run
    return {
        part.name: [] if sheets[0].front.is_precut else _sizes_of(run, part)
        for part, sheets in run.sections()
        if part.name in run.deck.contents.resizable
    }


def _sizes_of(run: Run, part: Part) -> list[dict[str, str]]:
    scaled = [Size(*(round(side * scale) for side in part.size)) for scale in _SCALES]
    others = {f"{size.width}x{size.height}": size for size in scaled}
    least = _least_side(run, part.name)
    named = {name: size for name, size in CARD_SIZES.items() if part.form == "cards" and min(size) >= least}
    # A part that few named sizes suit gets some in its own shape.
    offered = named if len(named) > 1 else {name: size for name, size in others.items() if min(size) >= least}
    return [{"value": name, "size": str(size)} for name, size in offered.items() if _works(run, part, size)]


def _made_in(run: Run, name: str, size: Size) -> list[Part]:
    options = run.job.options._replace(size=(SizeChoice(name, size, named=False),), count=1, is_sketch=True)
    return list(run.deck.contents.make(replace(run.job, options=options), [name]).parts)


def _least_side(run: Run, name: str) -> float:
    """Only a part knows how small it may be, and says so when it is asked to be smaller."""
    try:
        _made_in(run, name, Size(1, 1))
    except CardgenError as refusal:
        return float(str(refusal.problems[0].values.get("least", 0)))
    return 0


def _works(run: Run, part: Part, size: Size) -> bool:
    with suppress(CardgenError):
        remade = [] if part.form == "cards" else _made_in(run, part.name, size)
        if any(problem.where.field == "size" for one in remade for problem in one.problems):
            return False
        return bool(run.sections([replace(part, size=size, pieces=part.pieces[:1])]))
    return False


def pace(valid: ValidDraft, language: str) -> list[dict[str, object]]:
    """A warning, at the entry that is most to blame, if games would drag."""
    deck = valid.deck
    found = deck.contents.review(job_for(deck, valid.options)).problems
    return presented([one for one in found if one.code == "long-games"], language, deck.files[0].name)


def simulation(valid: ValidDraft, language: str) -> dict[str, object]:
    """From a fixed seed, so that the same rules give the same chart; and with what `check` would say of them."""
    deck = valid.deck
    played, labels = deck.contents.simulate(SIMULATED_GAMES, None, 1), form_values(deck).get("labels", {})
    found = deck.contents.review(job_for(deck, valid.options)).problems
    of_rules = [one for one in found if one.code in ("long-games", "favoured", "three-nations")]
    return {**played.as_json(), "labels": labels, "problems": presented(of_rules, language, deck.files[0].name, labels)}
