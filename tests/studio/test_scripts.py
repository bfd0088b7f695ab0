"""The shape of the page's JavaScript."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

from cardgen import studio


def test_no_module_imports_itself_by_way_of_others():
    modules = (Path(studio.__file__).parent / "static/scripts").resolve().rglob("*.js")
    imports = {
        module: [
            (module.parent / name).resolve()
            for name in re.findall(r'(?m)^(?:import|export|})[^"\n]* from "(.+)"', module.read_text("utf-8"))
        ]
        for module in modules
    }
    in_order = list(TopologicalSorter(imports).static_order())  # raises on a circle
    assert set(in_order) == set(imports)
    assert sum(map(len, imports.values())) > 100
