"""The items of a list in a deck: words, and words with a back or a hint."""

from cardgen.core.problems import Problem, error, msg, note, unknown
from cardgen.inputs.nodes import Node, as_text
from cardgen.inputs.tables.quoting import short, summarised
from cardgen.inputs.words.cleaning import cleaned
from cardgen.inputs.words.word import Word

ITEM_KEYS = ("word", "back", "hint")


def words_from_nodes(items: list[Node]) -> tuple[list[Word], list[Problem]]:
    """The words of a list inside a deck. Errors are returned, so that all of a deck's are reported together."""
    problems: list[Problem] = []
    words = cleaned(item_words(items, problems), problems)
    return words, summarised(problems)


def item_words(items: list[Node], problems: list[Problem]) -> list[Word]:
    words = []
    for item in items:
        if isinstance(item.value, dict) and "word" in item.value:
            words += _paired(item, problems)
        elif isinstance(item.value, dict):
            typed = short(", ".join(f"{key}: {as_text(child)}".strip() for key, child in item.value.items()), 100)
            template = msg("'{word}' is read as a name and a value because of its colon. Put it in quotes.")
            problems.append(error("not-a-word", template, item.where, word=typed))
        elif isinstance(item.value, list):
            template = msg("'{word}' is a list inside the list. Give each word its own line, or put it in quotes.")
            problems.append(error("not-a-word", template, item.where, word=short(f"[{as_text(item)}]")))
        elif item.value and item.value.strip():
            words.append(Word(item.value, item.where))
        else:
            problems.append(note("empty-item", msg("An empty item was skipped."), item.where))
    return words


def _paired(item: Node, problems: list[Problem]) -> list[Word]:
    before = len(problems)
    for key, child in list(item.fields.items())[:10]:
        if key not in ITEM_KEYS and child.value is None:
            # In {word: perro, back: dog, hound}, the comma starts another key.
            template = msg("'{typed}' is cut off from its word by a comma. Put quotes around a text that holds one.")
            problems.append(error("not-a-word", template, child.where, typed=short(key)))
        elif key not in ITEM_KEYS:
            problems.append(unknown("unknown-key", key, ITEM_KEYS, child.where))
        elif isinstance(child.value, list | dict):
            template = msg("'{key}' must be a single value. If it has a colon or brackets in it, put it in quotes.")
            problems.append(error("kind", template, child.where, key=key))
    text, back, hint = (as_text(item.get(key)) for key in ITEM_KEYS)
    if not text:
        problems.append(
            error(
                "empty",
                msg("'{key}' has no value. Give it one, or remove the line.", name="empty"),
                item.where,
                key="word",
            )
        )
    return [Word(text, item.where, back, hint)] if len(problems) == before else []
