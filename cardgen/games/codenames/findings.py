"""What `check` says of a valid set of keys, whether it read them from ink or from a key file."""

from collections.abc import Sequence

from cardgen.games.codenames.keys import describe, measure
from cardgen.games.codenames.keys.fairness import heat_maps
from cardgen.games.codenames.rules import Key, Layout
from cardgen.pieces.inspection import Findings


def about_keys(layout: Layout, keys: Sequence[Key]) -> Findings:
    def heat() -> dict[str, object]:
        maps = heat_maps(layout, keys)
        together, *sides = ({role: cells for role, cells in one.items() if any(cells)} for one in maps)
        return {"columns": layout.columns, "keys": len(keys), "roles": together, "sides": sides}

    return Findings(describe(measure(layout, keys)), {"keys": tuple(keys)}, heat)
