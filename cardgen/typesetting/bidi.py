"""The Unicode bidirectional algorithm (UAX #9) for one line. Names such as W4 and N0 are its rules.

Explicit embeddings, overrides and isolates are ignored; the marks LRM, RLM and ALM are obeyed.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import groupby
from unicodedata import bidirectional, normalize

_IGNORED = frozenset(("BN", "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"))
_RIGHT_TO_LEFT = frozenset(("R", "AL", "AN"))
_NEUTRAL = frozenset(("B", "S", "WS", "ON"))
_DIRECTION = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
"""How each resolved class pulls on the neutrals beside it."""
_RAISE = ({"L": 0, "R": 1, "EN": 2, "AN": 2}, {"L": 1, "R": 0, "EN": 1, "AN": 1})
"""I1 and I2: what each class adds to an even level, and to an odd one."""

_OPENERS = "([{༺༼᚛⁅⁽₍⌈⌊❨❪❬❮❰❲❴⟅⟦⟨⟪⟬⟮⦃⦅⦇⦉⦋⦍⦏⦑⦓⦕⦗⧘⧚⧼⸢⸤⸦⸨⹕⹗⹙⹛\u3008《「『【〔〖〘〚﹙﹛﹝（［｛｟｢"
_CLOSERS = ")]}༻༽᚜⁆⁾₎⌉⌋❩❫❭❯❱❳❵⟆⟧⟩⟫⟭⟯⦄⦆⦈⦊⦌\u2990\u298e⦒⦔⦖⦘⧙⧛⧽⸣⸥⸧⸩⹖⹘⹚⹜\u3009》」』】〕〗〙〛﹚﹜﹞）］｝｠｣"
_CLOSER_OF = dict(zip(_OPENERS, _CLOSERS, strict=True))
_BRACKET_DEPTH = 63


def paragraph_level(text: str) -> int:
    """1 when the first strong character is right-to-left, else 0."""
    for kind in map(bidirectional, text):
        if kind in ("L", "R", "AL"):
            return int(kind != "L")
    return 0


def levels(text: str, base: int | None = None) -> list[int]:
    """The embedding level of each character: even runs left to right, odd right to left."""
    if not base and text.isascii():
        return [0] * len(text)
    if base is None:
        base = paragraph_level(text)
    if base == 0 and _RIGHT_TO_LEFT.isdisjoint(map(bidirectional, set(text))):
        return [0] * len(text)
    classes = [bidirectional(character) or "L" for character in text]

    kept = [index for index, kind in enumerate(classes) if kind not in _IGNORED]
    original = [classes[index] for index in kept]
    embedding = "R" if base % 2 else "L"
    kinds = _resolve_weak(original, embedding)
    _resolve_brackets([text[index] for index in kept], original, kinds, embedding)
    _resolve_neutrals(kinds, embedding)

    resolved = {index: base + _RAISE[base % 2][kind] for index, kind in zip(kept, kinds, strict=True)}
    result: list[int] = []
    for index in range(len(text)):
        # An ignored character, such as a joiner, stays in the run of the letter before it.
        result.append(resolved.get(index, result[-1] if result else base))
    _reset_trailing_space(result, classes, base)
    return result


def visual_order(run_levels: Sequence[int]) -> list[int]:
    """L2: the indexes of runs (or characters) with these levels, from left to right."""
    order = list(range(len(run_levels)))
    for level in range(max(run_levels, default=0), 0, -1):
        for start, end in _stretches([own >= level for own in run_levels], (True,)):
            order[start:end] = reversed(order[start:end])
    return order


def _stretches(items: Sequence[object], wanted: Container[object]) -> Iterator[tuple[int, int]]:
    """The start and end of each unbroken stretch of wanted items."""
    start = 0
    for is_wanted, group in groupby([item in wanted for item in items]):
        end = start + len(list(group))
        if is_wanted:
            yield start, end
        start = end


def _resolve_weak(original: list[str], embedding: str) -> list[str]:
    kinds: list[str] = []
    previous = strong = embedding
    for kind in original:
        previous = kind = previous if kind == "NSM" else kind  # W1
        if kind in ("L", "R", "AL"):
            strong = kind
        if kind == "EN" and strong == "AL":  # W2
            kind = "AN"
        kinds.append("R" if kind == "AL" else kind)  # W3

    for index in range(1, len(kinds) - 1):  # W4
        before, kind, after = kinds[index - 1 : index + 2]
        if before == after and (before, kind) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[index] = before

    for start, end in _stretches(kinds, ("ET",)):  # W5
        if "EN" in kinds[max(start - 1, 0) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)

    strong = embedding
    for index, kind in enumerate(kinds):
        if kind in ("L", "R"):
            strong = kind
        elif kind in ("ES", "ET", "CS"):  # W6
            kinds[index] = "ON"
        elif kind == "EN" and strong == "L":  # W7
            kinds[index] = "L"
    return kinds


def _bracket_pairs(characters: list[str], kinds: list[str]) -> list[tuple[int, int]]:
    """BD16: the places of matching brackets, in the order they open."""
    pairs = []
    waiting: list[tuple[str, int]] = []
    for index, character in enumerate(characters):
        if kinds[index] != "ON":
            continue
        bracket = normalize("NFC", character)  # the angle brackets are encoded twice
        if bracket in _CLOSER_OF:
            if len(waiting) == _BRACKET_DEPTH:
                break
            waiting.append((_CLOSER_OF[bracket], index))
            continue
        for depth in reversed(range(len(waiting))):
            if waiting[depth][0] == bracket:
                pairs.append((waiting[depth][1], index))
                del waiting[depth:]
                break
    return sorted(pairs)


def _resolve_brackets(characters: list[str], original: list[str], kinds: list[str], embedding: str) -> None:
    """N0: both brackets of a pair take one direction."""
    for opener, closer in _bracket_pairs(characters, kinds):
        inside = {_DIRECTION[kind] for kind in kinds[opener + 1 : closer] if kind in _DIRECTION}
        if not inside:
            continue
        before = (_DIRECTION[kind] for kind in reversed(kinds[:opener]) if kind in _DIRECTION)
        direction = embedding if embedding in inside else next(before, embedding)
        for bracket in (opener, closer):
            end = bracket + 1
            while end < len(kinds) and original[end] == "NSM":
                end += 1
            kinds[bracket:end] = [direction] * (end - bracket)


def _resolve_neutrals(kinds: list[str], embedding: str) -> None:
    """N1 and N2: neutrals follow their neighbours when those agree, and the paragraph otherwise."""
    for start, end in _stretches(kinds, _NEUTRAL):
        before = _DIRECTION[kinds[start - 1]] if start else embedding
        after = _DIRECTION[kinds[end]] if end < len(kinds) else embedding
        kinds[start:end] = [before if before == after else embedding] * (end - start)


def _reset_trailing_space(result: list[int], classes: list[str], base: int) -> None:
    """L1: tabs, and the space before them or at the end of the line, go back to the paragraph level."""
    trailing = True
    for index in reversed(range(len(classes))):
        kind = classes[index]
        trailing = kind in ("B", "S") or (trailing and (kind == "WS" or kind in _IGNORED))
        if trailing:
            result[index] = base
