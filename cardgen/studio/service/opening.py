"""Turns a deck, with whatever came in its zip or its folder, back into a draft for the page."""

import json
import posixpath
from contextlib import suppress
from pathlib import PurePath
from typing import Any

from cardgen.building.products import Files
from cardgen.core.bundled import THEME_FILE
from cardgen.core.options import PRINTER_OPTIONS
from cardgen.core.problems import CardgenError, Problem, Where, error, msg, raise_errors
from cardgen.decks.loading import LoadedDeck, game_of, read_deck
from cardgen.decks.word_lists import is_deck
from cardgen.games import GAMES, game_named
from cardgen.inputs.bundled_lists import list_meant, packs
from cardgen.inputs.nodes import Node, read_yaml
from cardgen.inputs.sources import MemoryFile, in_memory
from cardgen.inputs.tables.foreign import ZIP
from cardgen.inputs.words import Word, read_words
from cardgen.inputs.words.items import item_words
from cardgen.pieces.game import Game
from cardgen.studio.service.downloads import NOTES, SAVED_OPTIONS
from cardgen.studio.service.draft_decks import deck_of_entries
from cardgen.studio.service.drafts import GAME_OPTIONS, WHOLE_GAME
from cardgen.studio.service.form_values import form_values, starting_entries
from cardgen.studio.service.saved_options import Saved, saved_in
from cardgen.studio.service.unzipping import unzipped
from cardgen.studio.service.uploads import Uploads, refuse_too_much
from cardgen.studio.service.word_sources import PASTED

PHOTOS = "photos"
_MENDABLE = ("number", "empty", "too-long", "value", "emblem", "unpayable")
"""Faults in one value, which the form shows at its field."""
_ALWAYS_IN_THE_FORM = ("title", "subtitle", "dedication")


def open_deck(data: bytes, name: str, uploads: Uploads) -> dict[str, object]:
    if data.startswith(ZIP):
        return open_files(unzipped(data, name), name, uploads)
    return _opened(name, {name: data}, uploads)


def open_files(files: Files, name: str, uploads: Uploads) -> dict[str, object]:
    """The topmost deck that no other extends, with the files in and under its folder."""
    decks = [path for path in files if is_deck_file(path, files)]
    if not decks:
        template = msg("The zip holds no deck. Unpack it, and drop its files here.")
        raise CardgenError(error("no-deck", template, Where(name)))
    extended = {parent for path in decks if (parent := _parent(MemoryFile(path, files)))}
    deck = min(decks, key=lambda path: (path in extended, path.count("/"), is_companion(path), path))
    folder = deck.removesuffix(posixpath.basename(deck))
    inside = {path.removeprefix(folder): data for path, data in files.items() if path.startswith(folder)}
    return _opened(deck.removeprefix(folder), inside, uploads)


def is_deck_file(path: str, files: Files) -> bool:
    """A theme extends another, just as a deck does."""
    return posixpath.basename(path) not in (THEME_FILE, SAVED_OPTIONS) and is_deck(MemoryFile(path, files))


def is_companion(path: str) -> bool:
    """A deck that a run wrote beside a PDF is named after both that PDF and its part."""
    return path.endswith(tuple(f".{part}.yaml" for name in GAMES for part in game_named(name).part_names))


def _opened(name: str, given: Files, uploads: Uploads) -> dict[str, object]:
    source, saved = MemoryFile(name, given), saved_in(given, name)
    files = {path: data for path, data in given.items() if path != name and _is_source(path, saved)}
    root, slips = read_yaml(source)
    game = game_of(root)
    entries: Any = root.plain()
    words = root.get("words") if "words" in game.entries else None
    deck = _deck({key: value for key, value in entries.items() if key != "words" or not words}, files, source, game)
    spelled_goal = next((goal for goal in game.goals if deck and deck.contents.spells_out(goal)), None)
    language = deck.language if deck else entries.get("language") or "en"
    # The words of a file of games belong to those games, so they stay in the deck.
    sources = _word_sources(None if spelled_goal else words, game, language, slips)
    raise_errors(slips)
    if words and not spelled_goal:
        del entries["words"]
    files = _with_photos_moved(entries, files)
    refuse_too_much(files)
    options = {key: saved.options[key] for key in GAME_OPTIONS if key in saved.options}
    parts = str(options.pop("parts", "")).split(",")
    whole = deck.contents.whole_set() if deck else game.part_names
    draft = {
        "entries": {**entries, "language": language},
        "files": {path: uploads.add(data) for path, data in files.items()},
        **sources,
        "goal": saved.goal or spelled_goal or WHOLE_GAME,
        **saved.named_uploads,
        "without": [part for part in whole if part not in parts] if any(parts) else [],
        "projected": saved.is_projected,
    }
    return {
        "game": game.name,
        "draft": draft,
        "options": options,
        "printer": {key: saved.options[key] for key in PRINTER_OPTIONS if key in saved.options},
        "values": form_values(deck or deck_of_entries(starting_entries(game), {})),
    }


def _is_source(path: str, saved: Saved) -> bool:
    is_made = path.partition("/")[0] in (*saved.made, NOTES, SAVED_OPTIONS) or path.lower().endswith(".pdf")
    return not is_made or any(path in paths for paths in saved.named_uploads.values())


def _deck(entries: dict[str, Any], files: Files, source: MemoryFile, game: Game) -> LoadedDeck | None:
    """None for a deck that the form can mend, such as one that came without its pictures. Any other is refused."""
    try:
        return deck_of_entries(entries, files)
    except CardgenError as refusal:
        shown = {*_ALWAYS_IN_THE_FORM, *(key for section in game.form for key in section.edits)}
        for problem in refusal.problems:
            is_in_form = not problem.file and (problem.where.field or "").partition(".")[0] in shown
            if problem.code not in ("missing-file", "theme") and not (is_in_form and problem.code in _MENDABLE):
                read_deck(source)  # raises the same errors, on the lines of the user's own file
                raise
        return None


def _parent(deck: MemoryFile) -> str | None:
    with suppress(CardgenError):
        root = read_yaml(deck)[0]
        if isinstance(root.value, dict) and (extends := root.get("extends")):
            return deck.beside(str(extends.value)).name
    return None


def _word_sources(words: Node | None, game: Game, language: str, problems: list[Problem]) -> dict[str, object]:
    text, lists = "", []
    if words and game.entries["words"].rule.admit(words, problems):
        if isinstance(words.value, list):
            text = _as_pasted(item_words(words.items, problems))
        else:
            picks: Any = words.plain() if isinstance(words.value, dict) else {"file": words.text}
            file = picks.pop("file")
            source = list_meant(file, str(language), own := words.source.beside(file))
            # A pack keeps its name, so that it follows the language.
            name = own.name if source == own else file if file in packs() else PurePath(source.name).stem
            lists.append({"name": name, **picks})
    return {"pasted": {"text": text}, "lists": lists}


def _as_pasted(words: list[Word]) -> str:
    """One a line, unless a word would then be taken for a heading, a comment or two words, or lose its back."""
    items = [word.as_item() for word in words]
    lines = "\n".join(word.text for word in words)
    with suppress(CardgenError):
        if [word.as_item() for word in read_words(in_memory(PASTED, lines.encode()))[0]] == items:
            return lines
    # Without a "back", a list of records is a table, whose hints are read only on request.
    items = [item | {"back": item.get("back", "")} if isinstance(item, dict) else item for item in items]
    return "[\n" + ",\n".join(json.dumps(item, ensure_ascii=False) for item in items) + "\n]"


def _with_photos_moved(entries: dict[str, Any], files: Files) -> Files:
    """A plain folder of picture cards goes where the page keeps photos, unless anything else may name it."""
    if not isinstance(entries.get("pictures"), str):
        return files
    folder = posixpath.normpath(entries["pictures"].replace("\\", "/")) + "/"
    others = [json.dumps({**entries, "pictures": ""}, ensure_ascii=False).encode()]
    others += [data for path, data in files.items() if is_deck_file(path, files)]
    is_free = not any(path.startswith(f"{PHOTOS}/") for path in files) and any(
        path.startswith(folder) for path in files
    )
    if not is_free or any(folder.rstrip("/").encode() in text for text in others):
        return files
    entries["pictures"] = PHOTOS
    return {
        path.replace(folder, f"{PHOTOS}/", 1) if path.startswith(folder) else path: data for path, data in files.items()
    }
