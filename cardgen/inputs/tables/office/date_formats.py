"""A date or a time as its cell's format shows it. Months and days are named in English."""

import datetime
import re

from cardgen.inputs.tables.office.format_codes import Tokens, literal

_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_DAY_ZERO = datetime.datetime(1899, 12, 31)
# Excel shows its built-in dates in each computer's own way, so a file does not say how they looked.
_LOCAL_FORMATS = ("mm-dd-yy", "m/d/yy", "m/d/yy h:mm", "general")

Moment = datetime.date | datetime.time | datetime.timedelta


def shown_date(value: Moment, tokens: Tokens) -> str:
    if "".join(tokens).lower() in _LOCAL_FORMATS:
        return str(value).removesuffix(" 00:00:00").removesuffix(":00")
    moment = _as_datetime(value)
    if "0" not in tokens and moment.year < datetime.MAXYEAR:  # no fractions of a second are shown
        moment = (moment + datetime.timedelta(milliseconds=500)).replace(microsecond=0)
    codes = [token.lower() for token in tokens]
    text = "".join(_part(moment, codes, index) or literal(token) for index, token in enumerate(tokens))
    # Some programs add the seconds to a typed 12:30.
    return text.removesuffix(":00") if "".join(codes) in ("h:mm:ss", "hh:mm:ss") else text


def _as_datetime(value: Moment) -> datetime.datetime:
    if isinstance(value, datetime.timedelta):
        return _DAY_ZERO + min(abs(value), datetime.timedelta(days=1_000_000))
    if isinstance(value, datetime.time):
        return datetime.datetime.combine(_DAY_ZERO, value)
    return value if isinstance(value, datetime.datetime) else datetime.datetime.combine(value, datetime.time())


def _part(moment: datetime.datetime, codes: list[str], index: int) -> str | None:
    code = codes[index]
    letter, width = code[0], len(code)
    if elapsed := re.fullmatch(r"\[(h+|m+|s+)\]", code):
        seconds = int((moment - _DAY_ZERO).total_seconds())
        return f"{seconds // {'h': 3600, 'm': 60, 's': 1}[code[1]]:0{len(elapsed[1])}}"
    if code in ("am/pm", "a/p"):
        return code.upper().split("/")[moment.hour >= 12]
    if code == "0":
        return f"{moment.microsecond:06}"[min(5, codes[:index].count("0"))]
    if letter == "y":
        return f"{moment.year:04}"[-2 if width < 3 else 0 :]
    if letter in "md" and width > 2:
        name = _MONTHS.split()[moment.month - 1] if letter == "m" else _DAYS.split()[moment.weekday()]
        return name[: {3: 3, 5: 1}.get(width)]
    hour = (moment.hour - 1) % 12 + 1 if {"am/pm", "a/p"}.intersection(codes) else moment.hour
    month_or_minute = moment.minute if letter == "m" and _is_minute(codes, index) else moment.month
    number = {"m": month_or_minute, "d": moment.day, "h": hour, "s": moment.second}.get(letter)
    return None if number is None else f"{number:0{min(width, 2)}}"


def _is_minute(codes: list[str], index: int) -> bool:
    """An m stands for minutes after hours or before seconds, and for the month anywhere else."""
    before, after = (
        [code.strip("[")[0] for code in side if re.fullmatch(r"\[?[ymdhs]+\]?", code)]
        for side in (codes[:index], codes[index + 1 :])
    )
    return before[-1:] == ["h"] or after[:1] == ["s"]
