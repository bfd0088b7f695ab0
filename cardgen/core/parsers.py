"""Readers of the plainer values that options take. Each raises CardgenError."""

import re
from collections.abc import Callable

from cardgen.core.problems import CardgenError, error, msg, unknown

LANGUAGE_TAG = "[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,4}"


def switch(text: str) -> bool:
    return text == "True"


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch("[0-9]{1,20}", text.strip()) or not least <= int(text) <= most:
            template = msg("'{typed}' is not a whole number from {least} to {most}.", name="number")
            raise CardgenError(error("number", template, typed=text[:40], least=least, most=most))
        return int(text)

    return parse


def one_of(choices: tuple[str, ...]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        choice = text.strip().lower().replace("color", "colour")
        if choice not in choices:
            raise CardgenError(unknown("choice", text, choices))
        return choice

    return parse


def language_tag(text: str) -> str:
    if not re.fullmatch(LANGUAGE_TAG, text):
        raise CardgenError(
            error("language", msg("'{typed}' is not a language tag such as en, es or pt-BR."), typed=text[:40])
        )
    language, *rest = re.split("[-_]", text)
    return "-".join([language.lower(), *rest])


def part_names(text: str) -> tuple[str, ...]:
    names = tuple(re.findall(r"[^\s,]+", text.lower()))
    if not names:
        raise CardgenError(error("parts", msg("Name some parts, as in words,keys, or write essential.")))
    return names


def address(text: str) -> str:
    if not re.fullmatch(r"(https?|file)://\S+", text):
        raise CardgenError(error("url", msg("'{typed}' is not an address that starts with https://."), typed=text[:60]))
    return text.rstrip("/") + "/"
