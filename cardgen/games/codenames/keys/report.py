"""Puts a measurement into words. An unfair set still plays, so these are only ever notes."""

from cardgen.core.problems import NOWHERE, Problem, counted, finding, msg
from cardgen.games.codenames.keys.aims import SET_SIZE
from cardgen.games.codenames.keys.fairness import Fairness
from cardgen.games.codenames.rules import TEAMS


def describe(fairness: Fairness) -> list[Problem]:
    """The verdict, then the figures behind it."""
    if not fairness.count:
        return []
    notes = [_verdict(fairness), _starts(fairness), _spread(fairness), _shapes(fairness)]
    return [problem for problem in notes if problem]


def _verdict(fairness: Fairness) -> Problem:
    count = fairness.count
    if count == 1 and fairness.fair:
        return finding("fairness", msg("This key is fair."))
    if count == 1:
        return finding(
            "fairness", msg("This key falls short of fair, but can be played. To mend it, spread its agents out.")
        )
    if count <= SET_SIZE and fairness.fair:
        return finding("fairness", msg("These {count} keys are a fair set.", name="fair"), count=count)
    if fairness.fair:
        return finding(
            "fairness", msg("These {count} keys are fair, measured in sets of {size}."), count=count, size=SET_SIZE
        )
    return finding(
        "fairness",
        msg(
            "These {count} keys fall short of a fair set, but can be played. "
            "Keys dealt without --plain are as fair as cardgen can make them for the layout.",
            name="not-fair",
        ),
        count=count,
    )


def _starts(fairness: Fairness) -> Problem | None:
    if fairness.count == 1 or len(fairness.starts) < 2:
        return None
    if len(fairness.starts) == 2:
        return finding("fairness", msg("Red starts {red} of them and blue {blue}."), NOWHERE, **fairness.starts)
    return finding(
        "fairness", msg("Red starts {red} of them, blue {blue} and green {green}."), NOWHERE, **fairness.starts
    )


def _spread(fairness: Fairness) -> Problem | None:
    if fairness.distance is None:
        return None
    if fairness.even_cells:
        template = counted(
            "In a set of {size}, any two keys differ in at least {distance} cell however they are turned (the aim"
            " is {aim}). Roles are spread evenly: each cell is a given team's agent {agents} times, a bystander "
            "{bystanders} and an assassin {assassins}.",
            "In a set of {size}, any two keys differ in at least {distance} cells however they are turned (the "
            "aim is {aim}). Roles are spread evenly: each cell is a given team's agent {agents} times, a "
            "bystander {bystanders} and an assassin {assassins}.",
            by="distance",
        )
    else:
        template = counted(
            "In a set of {size}, any two keys differ in at least {distance} cell however they are turned (the aim"
            " is {aim}). Roles are spread unevenly: each cell is a given team's agent {agents} times, a bystander"
            " {bystanders} and an assassin {assassins}.",
            "In a set of {size}, any two keys differ in at least {distance} cells however they are turned (the "
            "aim is {aim}). Roles are spread unevenly: each cell is a given team's agent {agents} times, a "
            "bystander {bystanders} and an assassin {assassins}.",
            by="distance",
        )
    return finding(
        "fairness",
        template,
        size=min(fairness.count, SET_SIZE),
        distance=fairness.distance,
        aim=fairness.distance_aim,
        agents=_times(fairness, *TEAMS),
        bystanders=_times(fairness, "bystander"),
        assassins=_times(fairness, "assassin"),
    )


def _times(fairness: Fairness, *roles: str) -> str:
    ends = [end for role in roles for end in fairness.cell_range.get(role, ())]
    least, most = min(ends), max(ends)
    return str(most) if least == most else f"{least}–{most}"


def _shapes(fairness: Fairness) -> Problem:
    if fairness.full_lines:
        return finding(
            "fairness",
            msg(
                "Rows or columns filled by one team: {lines} (the aim is none). "
                "The largest side-by-side group is {group} (the aim is at most {aim})."
            ),
            lines=fairness.full_lines,
            group=fairness.largest_group,
            aim=fairness.group_aim,
        )
    return finding(
        "fairness",
        msg("No team fills a row or column. The largest side-by-side group is {group} (the aim is at most {aim})."),
        group=fairness.largest_group,
        aim=fairness.group_aim,
    )
