"""What a set takes to make, as plain figures and in words."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from cardgen.building.controls import control_for
from cardgen.core.lengths import SCREEN
from cardgen.core.options import Options
from cardgen.language.phrases import Phrases

_LEAST_MARGIN = 3  # few printers reach nearer to the edge


class Cost(NamedTuple):
    sheets: int = 0
    cuts: int = 0
    """Straight lines to cut along by hand."""
    ink: float = 0
    """In pages of text, each with 5% of A4 covered in one ink."""


class Saving(NamedTuple):
    option: str
    """As it is typed."""
    saves: Cost


class Costs(NamedTuple):
    whole: Cost
    parts: Mapping[str, Cost]
    """A sheet that parts share counts for each of them."""
    saving: Saving | None
    """The option that takes the largest share off the sheets or off the ink."""

    def as_json(self) -> dict[str, object]:
        return {
            "whole": self.whole._asdict(),
            "parts": {name: cost._asdict() for name, cost in self.parts.items()},
            "saving": self.saving and {"option": self.saving.option, "saves": self.saving.saves._asdict()},
        }


def is_printed_at_home(options: Options) -> bool:
    return options.paper not in (None, SCREEN)


def smaller_margin(options: Options, sheets: int, count: Callable[[Options], int]) -> Saving | None:
    """A whole millimetre less, or else two, if that takes fewer sheets."""
    nearest = math.ceil(options.margin) - 1
    for margin in (nearest, nearest - 1) if is_printed_at_home(options) else ():
        if margin >= _LEAST_MARGIN and (fewer := count(options._replace(margin=margin))) < sheets:
            return Saving(f"--margin {margin}", Cost(sheets - fewer))
    return None


def margin_note(saving: Saving | None, sheets: int, options: Options, say: Phrases) -> list[str]:
    if not saving:
        return []
    option = control_for(saving.option, options, say.language)
    return [say("cost.margin", option=option, count=sheets - saving.saves.sheets, now=sheets)]


def cost_lines(costs: Costs, options: Options, say: Phrases) -> list[str]:
    whole, _, saving = costs
    lines = [say("cost.takes", amounts=_amounts(whole, say, with_nothing=True))]
    if saving:
        option = control_for(saving.option, options, say.language)
        lines.append(say("cost.saves", option=option, amounts=_amounts(saving.saves, say)))
    return lines


def rounded_ink(pages: float) -> int:
    """To no more places than the estimate has."""
    return max(1, int(float(f"{round(pages):.2g}")))


def _amounts(cost: Cost, say: Phrases, with_nothing: bool = False) -> str:
    counts = {"sheets": cost.sheets, "cuts": cost.cuts, "ink": rounded_ink(cost.ink) if cost.ink > 0 else 0}
    return say.listed([say(f"cost.{name}", count=count) for name, count in counts.items() if count > 0 or with_nothing])
