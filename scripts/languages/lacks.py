"""What a language lacks, beside English and beside CLDR."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError

from cardgen.core.bundled import DATA, languages
from cardgen.core.problems import Problem
from cardgen.core.tags import DEFAULT_LANGUAGE
from cardgen.games import GAMES, game_named
from cardgen.inputs.nodes import Plain
from cardgen.language.casing import capitals
from cardgen.language.messages import catalogue
from cardgen.language.natural import SECTION, rewordings
from cardgen.language.phrases import GAP, Phrases, is_counted
from cardgen.language.topics import TEXT, about, topic
from cardgen.typesetting.shaping import Typesetter
from scripts.languages.catalogues import extracted

WORD_LISTS = {"": 400, "-kids": 200}
_NAMES = ("role", "tile", "nations", "items", "spaces")
_COUNTS = range(1200)


def lacks(tag: str) -> Iterator[str]:
    """A regional folder, such as es-MX, needs only what differs from its language's."""
    if tag not in languages():
        yield f"there is no folder data/text/{tag}. Copy data/text/{DEFAULT_LANGUAGE} to it, and translate that."
        return
    is_regional = "-" in tag and tag.rpartition("-")[0] in languages()
    yield from _facts(tag)
    folders = {TEXT, *(game_named(name).text_folder for name in GAMES)}
    for path in sorted(path for folder in folders for path in (folder / DEFAULT_LANGUAGE).iterdir()):
        if not (path.parents[1] / tag / path.name).exists():
            yield from [] if is_regional else [f"{path.name} is missing."]
        elif path.suffix == ".yaml" and path.stem != "language":
            yield from (f"{path.name}: {line}" for line in _phrases(tag, path.stem, path.parents[1], is_regional))
    yield from [] if is_regional else _words(tag)
    yield from _messages(tag)


def untranslated(tag: str) -> list[str]:
    if tag == DEFAULT_LANGUAGE:
        return []
    return [entry.msgid for entry in extracted() if (entry.msgctxt, entry.msgid) not in catalogue(tag)]


def _facts(tag: str) -> Iterator[str]:
    try:
        locale = Locale.parse(tag, sep="-")
    except (UnknownLocaleError, ValueError):
        return  # CLDR has nothing to compare with
    if about(tag).is_right_to_left != (locale.text_direction == "rtl"):
        yield f"language.yaml: the direction should be {locale.text_direction}."
    if (wrong := next((n for n in _COUNTS if about(tag).form_of(n) != locale.plural_form(n)), None)) is not None:
        yield f"language.yaml: by CLDR, {wrong} takes the form '{locale.plural_form(wrong)}'."


def _flat(phrases: Plain, prefix: str = "") -> dict[str, Plain]:
    if not isinstance(phrases, dict) or is_counted(phrases):
        return {prefix.removesuffix("."): phrases}
    return {key: one for name, inner in phrases.items() for key, one in _flat(inner, f"{prefix}{name}.").items()}


def _without_rewordings(tag: str, name: str, folder: Path) -> dict[str, Plain]:
    return {key: one for key, one in _flat(topic(tag, name, folder)).items() if not key.startswith(f"{SECTION}.")}


def _rewordings(tag: str, name: str, folder: Path, own: dict[str, Plain]) -> Iterator[str]:
    """One that no longer matches its phrase, or its name, would silently do nothing."""
    texts = [str(text) for one in own.values() for text in (one.values() if isinstance(one, dict) else [one])]
    say = Phrases(tag)
    joints = [say("comma"), GAP.sub("", str(say.find("and")))]
    listed_names = "|".join([*(re.escape(text) for text in texts + joints if text and "{" not in text), r"\d"])
    for neutral, natural, conditions in rewordings(tag, name, folder):
        holders = [text for text in texts if neutral in text]
        if not holders:
            yield f"{SECTION}: no phrase has “{neutral}”."
        elif any(set(GAP.findall(natural)) - {*GAP.findall(text), *conditions} for text in holders):
            yield f"{SECTION}: “{natural}” has a gap that its phrase lacks."
        for held in (held for choices in conditions.values() for held in choices):
            if not re.fullmatch(f"(?:{listed_names})+", held):
                yield f"{SECTION}: “{held}” is not a bundled name."
        yield from (f"{SECTION}: {problem.message}" for problem in _missing_glyphs(tag, name, natural))


def _phrases(tag: str, name: str, folder: Path, is_regional: bool) -> Iterator[str]:
    english, own = _without_rewordings(DEFAULT_LANGUAGE, name, folder), _without_rewordings(tag, name, folder)
    yield from [] if is_regional else _rewordings(tag, name, folder, own)
    # A wording replaces whichever phrases need it in the language, so it needs only its names for things.
    usual = {key: phrase for key, phrase in english.items() if not key.startswith("wordings.")}
    needed_keys = [key for key in english if key in usual or key.split(".")[2] in _NAMES]
    yield from (f"{key} is missing." for key in needed_keys if key not in own and not is_regional)
    for wording in {key.split(".")[1] for key in english.keys() - usual.keys()}:
        english |= {f"wordings.{wording}.{key}": phrase for key, phrase in usual.items()}
    yield from (f"{key} is not a phrase of English." for key in own if key not in english)
    for key in [key for key in english if key in own]:
        model, phrase = english[key], own[key]
        wanted = set(GAP.findall(str(model)))
        needed = set(GAP.findall(str(model["other"]))) if isinstance(model, dict) else wanted
        if isinstance(phrase, dict) and "count" not in wanted:
            yield f"{key} has plural forms, but no {{count}} to choose one by."
        elif isinstance(phrase, dict):
            yield from (f"{key} lacks the form '{form}'." for form in about(tag).forms if form not in phrase)
        for form, text in phrase.items() if isinstance(phrase, dict) else [("other", phrase)]:
            gaps = set(GAP.findall(str(text)))
            # A form such as "one" may spell its number out.
            if gaps - wanted or (needed - gaps and form == "other"):
                yield f"{key} should have the gaps {sorted(needed)}."
            yield from (f"{key}: {problem.message}" for problem in _missing_glyphs(tag, name, str(text)))


def _missing_glyphs(tag: str, name: str, text: str) -> list[Problem]:
    """The studio's text is set by the browser."""
    return [] if name in ("studio", "emblems") else _setter(tag).missing(text.replace("\n", " "))


_setter = cache(Typesetter)


def _words(tag: str) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for suffix, least in WORD_LISTS.items():
        path = DATA / "words" / f"{tag}{suffix}.txt"
        words = path.read_text("utf-8").splitlines() if path.exists() else []
        seen.update(capitals(word, tag) for word in words)
        if len(words) < least:
            yield f"data/words/{path.name} has {len(words)} of {least} words."
    yield from (f"the word {word} is listed twice." for word, count in seen.items() if count > 1)


def _messages(tag: str) -> Iterator[str]:
    def gaps(template: str) -> set[tuple[str, str | None]]:
        return {(name, form) for _, name, form, _ in Formatter().parse(template) if name}

    for entry in extracted():
        wanted = gaps(entry.msgid_plural or entry.msgid)
        for text in catalogue(tag).get((entry.msgctxt, entry.msgid), ()):
            if gaps(text) - wanted or (wanted - gaps(text) and not entry.msgid_plural):
                yield f"messages.po: the gaps differ from those of: {entry.msgid}"
