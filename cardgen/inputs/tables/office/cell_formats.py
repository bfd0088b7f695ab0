"""A cell's value as Excel shows it under its number format: $1,000, 1/2, 007 or 50%."""

import datetime
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from cardgen.inputs.tables.office.date_formats import shown_date
from cardgen.inputs.tables.office.format_codes import Tokens, literal, sections_of

_DIGITS = ("0", "#", "?")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)


def shown(value: object, form: str) -> str:
    sections = sections_of(form)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        text = _number(Decimal(f"{float(str(value)):.15g}"), sections)  # the precision that a spreadsheet shows
    elif isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        text = shown_date(value, sections[0])
    elif "@" in sections[-1]:
        text = "".join(str(value) if token == "@" else literal(token) for token in sections[-1])
    else:
        return str(value).strip()
    return text.strip() if isinstance(value, str) else " ".join(text.split())


def _number(number: Decimal, sections: list[Tokens]) -> str:
    sections = [section for section in sections[:3] if "@" not in section] or [("General",)]
    if not number.is_finite():
        return "#NUM!"
    tokens, is_signed = _section_for(number, sections)
    text = _unsigned(abs(number), tokens)
    return "-" + text if is_signed and number < 0 and re.search("[1-9]", text) else text


def _section_for(number: Decimal, sections: list[Tokens]) -> tuple[Tokens, bool]:
    """And whether it needs a minus sign: the section for negative numbers has its own way to show them."""
    conditions = [re.search(r"\[(<[=>]?|>=?|=)(-?\d+(?:\.\d+)?)\]", "".join(section)) for section in sections]
    if any(conditions):
        for section, condition in zip(sections, conditions, strict=True):
            if not condition or _COMPARISONS[condition[1]](number, Decimal(condition[2])):
                return section, not (condition and condition[0] == "[<0]")
        return ("General",), True
    index = 1 if number < 0 else 2 if number == 0 else 0
    return (sections[index], index != 1) if index < len(sections) else (sections[0], True)


def _unsigned(number: Decimal, tokens: Tokens) -> str:
    if not any(token in _DIGITS for token in tokens):
        general = f"{float(number):.15g}".upper()
        is_unknown = any(token[0] in "ymdhsYMDHS" for token in tokens)  # a date that no calendar has
        return (
            general if is_unknown else "".join(general if one.lower() == "general" else literal(one) for one in tokens)
        )
    number = number.scaleb(2 * tokens.count("%"))
    if (
        "/" in tokens[1:-1]
        and tokens[tokens.index("/") - 1] in _DIGITS
        and tokens[tokens.index("/") + 1] in "#?123456789"
    ):
        return _fraction(number, tokens)
    mark = next((index for index, token in enumerate(tokens) if token.lower() in ("e+", "e-")), None)
    if mark is None:
        return _fixed(number, tokens)
    whole, _, decimals = "".join(token for token in tokens[:mark] if token in (*_DIGITS, ".")).partition(".")
    rounded = Context(prec=len(decimals) + 1, rounding=ROUND_HALF_UP).plus(number) if len(whole) < 2 else number
    step = max(1, len(whole))
    exponent = rounded.adjusted() // step * step if number else 0
    sign = "-" if exponent < 0 else tokens[mark][1].strip("-")
    power = _fixed(Decimal(abs(exponent)), tokens[mark + 1 :])
    return f"{_fixed(number.scaleb(-exponent), tokens[:mark])}{tokens[mark][0]}{sign}{power}"


def _fixed(number: Decimal, tokens: Tokens) -> str:
    # Commas between digits group thousands, and each one after the last digit divides by a thousand.
    shape = "".join("0" if token in _DIGITS else token if token in ",." else "x" for token in tokens)
    number = number.scaleb(-3 * sum(map(len, re.findall(r"(?<=0),++(?!0)", shape))))
    tokens = tuple(token for index, token in enumerate(tokens) if token != "," or "0" not in shape[:index])
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = tokens[:point], tokens[point + 1 :]
    places = [token for token in after if token in _DIGITS]
    whole, _, decimals = f"{number.quantize(Decimal(1).scaleb(-len(places)), context=_EXACT):f}".partition(".")
    needed = "".join(places).rfind("0") + 1
    digits = iter(decimals[:needed] + decimals[needed:].rstrip("0"))
    fraction = "".join(next(digits, "") if token in _DIGITS else literal(token) for token in after)
    return _whole(whole, before, "0,0" in shape) + "." * (point < len(tokens)) + fraction


def _whole(digits: str, tokens: Tokens, is_grouped: bool) -> str:
    """Digits fill the places from the right, and the first place takes all that are left over."""
    places = "".join(token for token in tokens if token in _DIGITS)
    digits = digits.lstrip("0").rjust(len(places) - places.find("0") if "0" in places else 0, "0")
    marked = [digit + "," * (is_grouped and at % 3 == 0 and at > 0) for at, digit in enumerate(reversed(digits))]
    pieces = []
    left = len(places)
    for token in reversed(tokens if places else (*tokens, "#")):
        if token in _DIGITS:
            left -= 1
            taken, marked = (marked[:1], marked[1:]) if left > 0 else (marked, [])
            pieces += taken
        else:
            pieces.append(literal(token))
    return "".join(reversed(pieces))


def _fraction(number: Decimal, tokens: Tokens) -> str:
    start = bar = tokens.index("/")
    while start and tokens[start - 1] in _DIGITS:
        start -= 1
    end = next((at for at in range(bar + 1, len(tokens)) if tokens[at] not in tuple("#?0123456789")), len(tokens))
    before, under, after = tokens[:start], "".join(tokens[bar + 1 : end]), "".join(map(literal, tokens[end:]))
    if under.isdecimal():
        denominator = int(under)
        numerator = int(number * denominator + Decimal("0.5"))
    else:
        numerator, denominator = Fraction(number).limit_denominator(10 ** min(len(under), 7) - 1).as_integer_ratio()
    if not any(token in _DIGITS for token in before):
        return f"{''.join(map(literal, before))}{numerator}/{denominator}{after}"
    whole, numerator = divmod(numerator, denominator)
    part = f"{numerator}/{denominator}" if numerator else "" if whole or "0" in before else "0"
    return (_fixed(Decimal(whole), before) + part).rstrip() + after
