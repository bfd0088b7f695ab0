"""Judges what was read from the ink by the rules of the word game, whatever the record claims."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from cardgen.core.problems import Problem, Where, counted, error, has_errors
from cardgen.games.codenames.claims import ShowsKey, ShowsRole
from cardgen.games.codenames.findings import about_keys
from cardgen.games.codenames.keys.judging import judge
from cardgen.games.codenames.rules import Key, Layout
from cardgen.pieces.inspection import Findings, Sighting


def keys_among(layout: Layout, sightings: Sequence[Sighting]) -> dict[int, tuple[Key, Where]]:
    """Those that are whole, by their numbers."""
    faces = {face[1:]: (shows, where) for face, where, shows in sightings if isinstance(shows, ShowsKey)}
    keys = {}
    for (number, side), (front, where) in faces.items():
        back = faces.get((number, "back"))
        if side == "front" and (back or not layout.overlap):
            keys[number] = Key(front.grid, front.starts, back[0].grid if back else None), where
    return keys


def judge_keys(layout: Layout, sightings: Sequence[Sighting], file: str) -> Findings:
    found = keys_among(layout, sightings)
    keys = [key for key, _ in found.values()]
    problems = judge(layout, keys, [where for _, where in found.values()], list(found))
    if not keys or has_errors(problems):
        return Findings(problems)
    findings = about_keys(layout, keys)
    if max(found) - min(found) >= len(found):  # picked out for a reprint, and so no set to call fair or unfair
        return Findings(problems, findings.pieces)
    return findings._replace(problems=problems + [one.at(Where(file)) for one in findings.problems])


def judge_tiles(layout: Layout, sightings: Sequence[Sighting], file: str) -> list[Problem]:
    """A whole set for two teams has a tile for each cell, and must cover a key whichever team starts."""
    roles: dict[int, set[str]] = defaultdict(set)
    for face, _, shows in sightings:
        if isinstance(shows, ShowsRole):
            roles[face[1]].add(shows.role)
    if len(layout.agents) != 2 or len(roles) != layout.cells:
        return []
    first, second = layout.agents
    wanted = {
        "red": second,
        "blue": second,
        "blue/red": first - second,
        "bystander": layout.bystanders,
        "assassin": layout.assassins,
    }
    found = Counter("/".join(sorted(shown)) for shown in roles.values())
    template = counted(
        "There is {count} {role} tile, and the layout needs {needed}. Make the PDF again.",
        "There are {count} {role} tiles, and the layout needs {needed}. Make the PDF again.",
    )
    return [
        error("wrong-tiles", template, Where(file), count=found[role], role=role, needed=needed)
        for role, needed in wanted.items()
        if found[role] != needed
    ]
