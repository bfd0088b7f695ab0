"""Reads a deck and the decks that it extends, and merges them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import NamedTuple

from cardgen.core import bundled, limits
from cardgen.core.options import PRINTER_OPTIONS, Options
from cardgen.core.problems import CardgenError, Problem, Where, closest, error, msg, raise_errors, unknown
from cardgen.decks.format import FORMAT, grammar
from cardgen.games import DEFAULT_DECK, GAMES, game_named, option_named, options_of
from cardgen.inputs.nodes import Node, from_plain, read_yaml
from cardgen.inputs.pictures import read_picture
from cardgen.inputs.sources import DiskFile, MemoryFile, Source
from cardgen.language.phrases import Own
from cardgen.pieces.game import Contents, Game
from cardgen.pieces.personal import OwnText, Personal, own_text

WORKING_FOLDER = DiskFile(Path())
PICTURE_KEYS = ("cover", "logo", "picture", "pictures")
FLAGS = MemoryFile("", {})
"""The source of values that come from flags, not from a file."""


@dataclass(frozen=True, eq=False, repr=False)
class LoadedDeck:
    """A deck that has been read and found valid."""

    name: str
    game: Game
    language: str
    title: str | None
    """None if the deck keeps the game's own title."""
    problems: tuple[Problem, ...]
    """Warnings and notes."""
    root: Node
    """Its entries, with all that it inherits."""
    contents: Contents
    files: tuple[Source, ...]
    """The deck, then those that it extends."""
    personal: Personal
    phrases: Own
    """Its own wording, by key."""
    own_texts: tuple[OwnText, ...]
    """All that a user wrote and that is printed, but for word lists."""
    printed_in: str | None = None
    """For a reprint: the language that its run's text had."""


def find_deck(name: str | Path) -> Source:
    """A bundled deck by its name, or else a file."""
    source = DiskFile(bundled.deck_path(name) or Path(name))
    if not source.exists() and not source.path.suffix:
        raise CardgenError(unknown("missing-file", str(name), bundled.deck_names()))
    return source


def read_deck(source: Source, options: Options = Options(), overlay: Mapping[str, object] = {}) -> LoadedDeck:
    """Raises CardgenError with all of the deck's errors. `overlay`, and then the flags, go over its entries."""
    return deck_from(*read_yaml(source), options, overlay)


def deck_from(top: Node, slips: list[Problem], options: Options, overlay: Mapping[str, object] = {}) -> LoadedDeck:
    """For entries that are already a tree, with the slips found in reading them."""
    source = top.source
    layers, problems = _read_chain(top, slips)
    game = game_named(_game_name(layers, problems))
    root = Node({}, source, layers[0].line)
    broken: set[str] = set()
    for layer in reversed(layers):
        root = _apply(game, root, layer, problems, broken)
    deck = _Draft(PurePath(source.name).stem, game, root, tuple(layer.source for layer in layers), problems, broken)
    return deck.finish(options, overlay)


def game_of(top: Node) -> Game:
    """It is known even if the deck's other entries are at fault."""
    return game_named(_game_name(*_read_chain(top, [])))


def language_of(source: Source) -> str | None:
    """The one that it names or inherits, even if its other entries are at fault."""
    layers: list[Node] = []
    following: Source | None = source
    with suppress(CardgenError):
        while following and isinstance((layer := read_yaml(following)[0]).value, dict):
            if (named := layer.get("language")) and isinstance(named.value, str):
                return named.value
            layers.append(layer)
            following = _parent(layer, layers)
    return None


def adjusted(deck: LoadedDeck, options: Options, overlay: Mapping[str, object] = {}) -> LoadedDeck:
    """A deck that is already read, under other flags."""
    return _Draft(deck.name, deck.game, deck.root, deck.files, list(deck.problems), set()).finish(options, overlay)


class _Draft(NamedTuple):
    name: str
    game: Game
    root: Node
    files: tuple[Source, ...]
    problems: list[Problem]
    broken: set[str]

    def finish(self, options: Options, overlay: Mapping[str, object]) -> LoadedDeck:
        game = self.game
        self._refuse_foreign(options)
        flags = {
            "language": options.lang,
            "case": options.case,
            "theme": _typed_path(options.theme),
            "title_font": _typed_path(options.title_font),
            **game.entries_from(options, self.root),
        }
        root = self.root
        for entries in (overlay, flags):
            layer = from_plain({key: value for key, value in entries.items() if value is not None}, FLAGS)
            root = _apply(game, root, layer, self.problems, self.broken)
        language = root["language"].text.replace("_", "-") if root.get("language") else "en"
        contents, found = game.read(root, language, self.broken)
        personal = _personal(root, found)
        phrases: Own = {}
        texts: list[OwnText] = []
        if root.get("text"):
            from cardgen.decks.own_phrases import read_phrases

            phrases, texts = read_phrases(root["text"], game, language, found)
        if theme := root.get("theme"):
            theme_source(theme, found)
        problems = tuple(dict.fromkeys(self.problems + found))
        raise_errors(problems)
        assert contents
        title = " ".join(root["title"].text.split()) if root.get("title") else None
        texts += [own_text(root[key]) for key in ("title", "subtitle", "dedication") if root.get(key)]
        texts += contents.own_texts
        files = self.files
        return LoadedDeck(
            self.name, game, language, title, problems, root, contents, files, personal, phrases, tuple(texts)
        )

    def _refuse_foreign(self, options: Options) -> None:
        foreign = [name for name in options.own if name not in options_of(self.game.name)]
        for name in ["count"] if options.count and not self.game.is_dealt else foreign:
            template = msg("{flag} is for another game. Leave it out with this deck.")
            where = Where(self.root.source.name, field=name)
            raise CardgenError(error("other-game", template, where, flag=option_named(name).flag))


def _typed_path(typed: str | None) -> Node | None:
    """A flag's path starts from the working folder."""
    return Node(typed, WORKING_FOLDER, None) if typed else None


def _personal(root: Node, problems: list[Problem]) -> Personal:
    subtitle = own_text(root["subtitle"]).text if root.get("subtitle") else ""
    dedication = root["dedication"].text.strip() if root.get("dedication") else ""
    cover, logo = (read_picture(root.get(key), problems) for key in ("cover", "logo"))
    return Personal(subtitle, dedication, cover, logo.source if logo else None)


def theme_source(named: Node, problems: list[Problem]) -> Source | None:
    """The `theme.yaml` of a user's own theme; None for a bundled one."""
    if named.text.lower() in bundled.theme_names():
        return None
    path = named.text if named.text.endswith(bundled.THEME_FILE) else f"{named.text}/{bundled.THEME_FILE}"
    source = named.source.beside(path)
    if named.source.beside(named.text).exists() and not source.exists():
        template = msg("The folder '{typed}' has no theme.yaml. Start one with `cardgen theme`.")
        problems.append(error("missing-file", template, named.where, typed=named.text[:200]))
    elif not source.exists():
        problems.append(unknown("theme", named.text, bundled.theme_names(), named.where._replace(field="theme")))
    return source


def _read_chain(top: Node, slips: list[Problem]) -> tuple[list[Node], list[Problem]]:
    """The deck, then what it extends, and so on."""
    layers, problems = [top], list(slips)
    try:
        _check_header(top)
        while following := _parent(layers[-1], layers):
            layer, slips = read_yaml(following)
            problems += slips
            _check_header(layer)
            layers.append(layer)
    except CardgenError as refusal:
        raise_errors([*problems, *refusal.problems])
    return layers, problems


def _check_header(layer: Node) -> None:
    if not isinstance(layer.value, dict):
        template = msg(
            "This is not a deck. Start one with `cardgen new`, or turn a word list into one with `cardgen import`."
        )
        raise CardgenError(error("not-a-deck", template, layer.where))
    version = layer.get("cardgen")
    if version and isinstance(version.value, str) and version.text[:9].isdecimal() and int(version.text[:9]) > FORMAT:
        template = msg("This deck is in format {found}, and this cardgen reads up to format {known}. Upgrade cardgen.")
        raise CardgenError(error("format", template, version.where, found=version.text[:9], known=FORMAT))


def _parent(layer: Node, chain: list[Node]) -> Source | None:
    extends = layer.get("extends")
    if extends is None or not isinstance(extends.value, str):
        return None
    bundled_deck = bundled.deck_path(extends.text.lower())
    parent = DiskFile(bundled_deck) if bundled_deck else layer.source.beside(extends.text)
    if not parent.exists():
        if not PurePath(extends.text).suffix:
            raise CardgenError(unknown("extends", extends.text, bundled.deck_names(), extends.where))
        template = msg("There is no deck '{typed}' to extend. Give its path from this file's folder.")
        raise CardgenError(error("extends", template, extends.where, typed=extends.text[:200]))
    if any(parent.same_as(earlier.source) for earlier in chain):
        raise CardgenError(
            error("extends", msg("These decks extend each other in a circle. Remove this line."), extends.where)
        )
    if len(chain) >= limits.EXTENDS_CHAIN:
        template = msg("More than {limit} decks extend one another. Merge some of them.")
        raise CardgenError(error("extends", template, extends.where, limit=limits.EXTENDS_CHAIN))
    return parent


def _game_name(layers: list[Node], problems: list[Problem]) -> str:
    base = layers[-1]
    named = base.get("game")
    if named is None or not isinstance(named.value, str):
        typos = [key for key in base.fields if key not in ("extends", "game") and closest(key, ("extends", "game"))]
        template = msg("The deck does not say its game. Add a line such as 'extends: {deck}'.")
        found = [unknown("unknown-key", key, ("extends", "game"), base[key].where) for key in typos]
        raise_errors([*problems, *(found or [error("no-game", template, base.where, deck=DEFAULT_DECK)])])
    name = base["game"].text.lower()
    if name not in GAMES:
        raise_errors([*problems, unknown("choice", name, GAMES, base["game"].where)])
    for layer in layers[:-1]:
        if (other := layer.get("game")) and str(other.value).lower() in GAMES.keys() - {name}:
            template = msg("This deck extends a deck of {game}. Remove this line, or extend another deck.")
            raise_errors([*problems, error("other-game", template, other.where, game=name)])
    return name


def _apply(game: Game, root: Node, layer: Node, problems: list[Problem], broken: set[str]) -> Node:
    found: list[Problem] = []
    for key in list(layer.fields):
        if key.replace("-", "_") in PRINTER_OPTIONS:
            template = msg(
                "'{key}' describes the printer, not the game. "
                "Remove it, and use --{flag} or `cardgen calibrate --save`."
            )
            found.append(
                error("unknown-key", template, layer.fields.pop(key).where, key=key, flag=key.replace("_", "-"))
            )
    grammar(game).admit(layer, found)
    if text := layer.get("text"):
        from cardgen.decks.own_phrases import flattened, spelled_out

        layer.fields["text"] = replace(text, value=dict(flattened(spelled_out(text, game.name, found))))
    root = replace(root, value=dict(root.fields))
    found += game.resolve(layer, root)
    for problem in found:
        key = (problem.where.field or "").partition(".")[0]
        broken.update((key, str(problem.values.get("meant", key))))
    problems += found
    return _merged(root, layer) if layer.fields else root


def _merged(inherited: Node, layer: Node) -> Node:
    is_picture = layer.field.rpartition(".")[2] in PICTURE_KEYS and isinstance(layer.value, dict)
    if is_picture and isinstance(inherited.value, str):  # so that a deck can change only the crop of an inherited one
        inherited = replace(inherited, value={"file": inherited})
    if not (isinstance(inherited.value, dict) and isinstance(layer.value, dict)):
        return layer
    fields = dict(inherited.fields)
    for key, node in layer.fields.items():
        fields[key] = _merged(fields[key], node) if key in fields else node
    # Flags have no line to point at, so a merged mapping keeps that of the last file to touch it.
    return replace(inherited if layer.source == FLAGS else layer, value=fields)
