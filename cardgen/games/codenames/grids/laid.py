"""The words or pictures that a key file lays out under each of its keys."""

from collections.abc import Callable, Sequence

from cardgen.core import limits
from cardgen.core.problems import Problem, counted, error, has_errors, msg
from cardgen.games.codenames.grids.codes import pairing_code, picture_name
from cardgen.inputs.nodes import Node
from cardgen.inputs.pictures import Picture
from cardgen.inputs.words import Word, word_key, words_from_nodes

Laid = Sequence[Word | Picture]
"""One game's, in reading order."""


def read_laid(
    keys: Node, cells: int, first: int, words: Sequence[Word], pictures: Sequence[Picture], problems: list[Problem]
) -> list[Laid]:
    """With `pictures`, the keys' words name those. A word takes its back and its hint from the deck's `words`."""
    known = {word_key(word.text): word for word in words}
    games: list[Laid] = []
    for number, key in enumerate(keys.items, first):
        if not (node := key.get("words")):
            template = msg("Key {number} has no 'words', and other keys do. Give words to all of them, or to none.")
            problems.append(error("key-words", template, key.where, number=number))
            continue
        laid, found = _pictures(node, pictures) if pictures else _words(node, known)
        problems += found
        if len(laid) != cells and not has_errors(found):
            template = counted(
                "Key {number} has {count} word, and the grid needs {cells}. Give one for each cell.",
                "Key {number} has {count} different words, and the grid needs {cells}. Give one for each cell.",
            )
            problems.append(error("key-words", template, node.where, number=number, count=len(laid), cells=cells))
        games.append(laid)
    return games


def _words(node: Node, known: dict[str, Word]) -> tuple[Laid, list[Problem]]:
    words, problems = words_from_nodes(node.items)
    listed = [known.get(word_key(word.text), word) for word in words]
    return [
        word._replace(back=word.back or other.back, hint=word.hint or other.hint)
        for word, other in zip(words, listed, strict=True)
    ], problems


def _pictures(node: Node, pictures: Sequence[Picture]) -> tuple[Laid, list[Problem]]:
    known = {picture.source: picture for picture in pictures}
    found, problems = {}, []
    for item in node.items:
        typed = item.value if isinstance(item.value, str) else ""
        if picture := known.get(item.source.beside(typed)):
            found[picture.source] = picture
        else:
            template = msg("'{typed}' is not one of this deck's 'pictures'. Write its path as it is written there.")
            problems.append(error("key-words", template, item.where, typed=typed[:200]))
    return list(found.values()), problems[:1]


def shown_games(games: Sequence[Laid], first: int, cased: Callable[[str], str]) -> list[tuple[str, tuple[str, ...]]]:
    """Each game's code, and what stands in its cells."""
    pictures = {one for laid in games for one in laid if isinstance(one, Picture)}
    names = {picture: picture_name(picture.source.read(limits.IMAGE_BYTES)) for picture in pictures}
    shown = [tuple(names[one] if isinstance(one, Picture) else cased(one.text) for one in laid) for laid in games]
    return [(pairing_code(number, cells), cells) for number, cells in enumerate(shown, first)]
