"""Extracts the marked messages into gettext catalogues."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import polib
from babel.messages.extract import extract_from_dir

import cardgen
from cardgen.core.bundled import languages
from cardgen.games import GAMES, game_named
from cardgen.language.messages import TERM, TERMS, catalogue_path
from cardgen.language.topics import TEXT, about
from scripts.languages.declared import declared_texts

TEMPLATE = TEXT / "messages.pot"
_HEADERS = {
    "Project-Id-Version": "cardgen",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
}
_UNWRAPPED = 0


@cache
def extracted() -> polib.POFile:
    """Each message names its files but not its lines, which would change with every edit."""
    package = Path(cardgen.__file__).parent
    entries: dict[str, polib.POEntry] = {}
    for file, _, text, _, _ in extract_from_dir(
        package, [("**.py", "python")], keywords={"msg": None, "counted": (1, 2)}
    ):
        one, other = (text, "") if isinstance(text, str) else text
        forms = {0: "", 1: ""} if other else {}
        entry = polib.POEntry(msgid=one, msgid_plural=other, msgstr_plural=forms, flags=["python-brace-format"])
        places = entries.setdefault(one, entry).occurrences
        places += [place for place in [(f"cardgen/{Path(file).as_posix()}", "")] if place not in places]
    for file, text in declared_texts():
        entries.setdefault(text, polib.POEntry(msgid=text, occurrences=[(file, "")]))
    games = [game_named(name) for name in GAMES]
    terms = dict.fromkeys([*TERMS, *(term for game in games for term in (*game.part_names, *game.terms))])
    catalogue = polib.POFile(wrapwidth=_UNWRAPPED)
    catalogue.metadata = dict(_HEADERS)
    catalogue += [*(polib.POEntry(msgctxt=TERM, msgid=term) for term in terms), *entries.values()]
    return catalogue


def plural_forms(tag: str) -> str:
    conditions = "".join(f"({test}) ? {index} : " for index, test in enumerate(about(tag).plurals.values()))
    return f"nplurals={len(about(tag).forms)}; plural={conditions}{len(about(tag).plurals)};"


def update(tags: Sequence[str]) -> None:
    """A language that is named gets a catalogue if it has none."""
    extracted().save(str(TEMPLATE))
    for tag in tags or languages():
        path = catalogue_path(tag)
        if path.exists() or (tags and path.parent.exists()):
            old = {(one.msgctxt, one.msgid): one for one in polib.pofile(str(path))} if path.exists() else {}
            catalogue = polib.pofile(str(TEMPLATE), wrapwidth=_UNWRAPPED)
            catalogue.metadata |= {"Language": tag.replace("-", "_"), "Plural-Forms": plural_forms(tag)}
            for entry in catalogue:
                known = old.get((entry.msgctxt, entry.msgid), entry)
                entry.msgstr, entry.tcomment, entry.flags = known.msgstr, known.tcomment, known.flags
                if entry.msgid_plural:
                    entry.msgstr_plural = {n: known.msgstr_plural.get(n, "") for n in range(len(about(tag).forms))}
            catalogue.save(str(path))
