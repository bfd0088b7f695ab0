"""The rules that a single key can break."""

from collections import Counter
from collections.abc import Mapping

from cardgen.core.problems import MessageTemplate, Problem, Where, counted, error, msg
from cardgen.games.codenames.rules import DUET_ROLES, ROLES, Key, Layout

# For a front and for a back. Each is a whole sentence, so that it can be translated.
_FOREIGN_ROLE = (
    msg("Key {number} has a cell {letter} ({role}), but this layout has none. Use only {known}."),
    msg("The back of key {number} has a cell {letter} ({role}), but this layout has none. Use only {known}."),
)
_WRONG_COUNTS = (
    msg("Key {number} has {found}, but should have {expected}. Change cells until the counts match."),
    msg("The back of key {number} has {found}, but should have {expected}. Change cells until the counts match."),
)
_ONE_ROLE_FOR_ANOTHER = (
    counted(
        "Key {number} has {found} {role} cell instead of {expected}, and {other_found} {other_role} instead "
        "of {other_expected}. Change {change} to {letter}.",
        "Key {number} has {found} {role} cells instead of {expected}, and {other_found} {other_role} instead "
        "of {other_expected}. Change {change} to {letter}.",
        by="found",
    ),
    counted(
        "The back of key {number} has {found} {role} cell instead of {expected}, and {other_found} "
        "{other_role} instead of {other_expected}. Change {change} to {letter}.",
        "The back of key {number} has {found} {role} cells instead of {expected}, and {other_found} "
        "{other_role} instead of {other_expected}. Change {change} to {letter}.",
        by="found",
    ),
)


def starts_fault(layout: Layout, key: Key, number: int, where: Where) -> Problem | None:
    if layout.overlap:
        template = msg("Key {number} names a starting team, but two-sided keys have none. Remove 'starts'.")
        return None if key.starts is None else error("key-starts", template, where, number=number)
    team = _likely_starter(layout, key)
    if key.starts == team:
        return None
    # `spelled` is for the deck file, which says "red" in every language.
    values: dict[str, object] = {"team": team, "spelled": f"starts: {team}"}
    if key.starts is None:
        template = msg("Key {number} does not say which team starts. Add '{spelled}'.")
    elif key.starts not in layout.teams:
        template = msg("Key {number} says that '{marked}' starts, but this layout has no such team. Write '{spelled}'.")
        values["marked"] = key.starts[:60]
    else:
        template = msg(
            "Key {number} is marked as starting with {marked}, but {team} has the {agents} agents "
            "of the starting team. Write '{spelled}', or change the grid."
        )
        values |= {"marked": key.starts, "agents": layout.agents[0]}
    return error("key-starts", template, where, number=number, **values)


def back_fault(layout: Layout, key: Key, number: int, where: Where) -> Problem | None:
    if layout.overlap and key.back is None:
        template = msg("Key {number} has one face, but this layout's keys have two. Add 'back' beside 'grid'.")
    elif not layout.overlap and key.back is not None:
        template = msg(
            "Key {number} has a second face, but this layout's keys have one. Remove 'back', or use the layout duet."
        )
    else:
        return None
    return error("key-back", template, where, number=number)


def face_faults(layout: Layout, key: Key, number: int, where: Where) -> list[Problem]:
    """At most one fault for each face."""
    expected = layout.counts(None if layout.overlap else _likely_starter(layout, key))
    faults = [_counts_fault(key.grid, expected, False, number, where)]
    if layout.overlap and key.back is not None:
        on_back = dict(zip(DUET_ROLES, map(sum, zip(*layout.overlap, strict=True)), strict=True))
        faults.append(_counts_fault(key.back, on_back, True, number, where))
    return [fault for fault in faults if fault]


def _misplaced(face: str, expected: Mapping[str, int]) -> int:
    """How many cells must change for `face` to have these counts."""
    return sum([max(count - face.count(letter), 0) for letter, count in expected.items()])


def _likely_starter(layout: Layout, key: Key) -> str:
    """The marked team, unless the grid is exactly another team's. Unmarked, the team that the grid is nearest to."""
    marked = key.starts if key.starts in layout.teams else None
    if marked and not _misplaced(key.grid, layout.counts(marked)):
        return marked
    misplaced, _, nearest = min(
        (_misplaced(key.grid, layout.counts(team)), order, team) for order, team in enumerate(layout.teams)
    )
    return marked if marked and misplaced else nearest


def _counts_fault(face: str, expected: Mapping[str, int], back: bool, number: int, where: Where) -> Problem | None:
    if not _misplaced(face, expected):
        return None
    (of_front, of_back), values = _miscount(Counter(face), expected)
    return error("key-counts", of_back if back else of_front, where, number=number, **values)


def _miscount(
    found: Counter[str], expected: Mapping[str, int]
) -> tuple[tuple[MessageTemplate, MessageTemplate], dict[str, object]]:
    """The most helpful wording for these wrong counts, and its values."""
    known = [letter for letter in ROLES if expected.get(letter)]
    if foreign := [letter for letter in found if letter not in known]:
        return _FOREIGN_ROLE, {"letter": foreign[0], "role": ROLES[foreign[0]], "known": ", ".join(known)}
    wrong = [letter for letter in known if found[letter] != expected[letter]]
    if len(wrong) != 2:
        return _WRONG_COUNTS, {
            "found": ", ".join(f"{found[letter]} {letter}" for letter in known),
            "expected": ", ".join(f"{expected[letter]} {letter}" for letter in known),
        }
    extra, lacking = sorted(wrong, key=lambda letter: found[letter] < expected[letter])
    return _ONE_ROLE_FOR_ANOTHER, {
        "role": ROLES[extra],
        "found": found[extra],
        "expected": expected[extra],
        "other_role": ROLES[lacking],
        "other_found": found[lacking],
        "other_expected": expected[lacking],
        "change": f"{found[extra] - expected[extra]} {extra}",
        "letter": lacking,
    }
