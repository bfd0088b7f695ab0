"""Which kind of word list a file is. The content has a say, since pasted text has no suffix."""

import re

from cardgen.core.problems import CardgenError, Problem, Where, error, has_errors, msg, note, raise_errors, warning
from cardgen.inputs.decoding import decode
from cardgen.inputs.nodes import Node, parse_yaml
from cardgen.inputs.sources import Source
from cardgen.inputs.wordlists.cleaning import cleaned
from cardgen.inputs.wordlists.foreign import office_kind
from cardgen.inputs.wordlists.picks import Picks
from cardgen.inputs.wordlists.reading import Reading
from cardgen.inputs.wordlists.words import Word, short, summarised

_NO_PICKS = Picks()
_JSON_START = r'(?:\s++|//.*+|/\*[^*]*+\*/)*+(?:[\[{]\s*+["\[{\]}/]|\[\s*+\d+\s*,)'
_YAML_START = r"(?:\s++|#.*+|---)*+(?:\[.*,|[{\[]\s*$|\{.*:)"
_YAML_LIST = r"(?m)^[^\n:#]{1,100}+: *+(?:\[|\n(?:\s++|#.*+)*+- )|^(?:words|palabras): *[|>]"
_FENCE = r"(?m)^ {0,3}```[\w ]*$"
_SNIFFED = 20_000


def read_words(source: Source, picks: Picks = _NO_PICKS) -> tuple[list[Word], list[Problem]]:
    """The words of any word list file, and a note or warning for all that was skipped or changed."""
    return read_into(Reading(source.name, picks), source)


def read_into(reading: Reading, source: Source) -> tuple[list[Word], list[Problem]]:
    """For a caller that wants to know what else `reading` finds, even in a file that is refused."""
    data = source.read()
    if kind := office_kind(data, source.name):
        from cardgen.inputs.wordlists.office import office_words

        words = office_words(data, kind, reading)
    else:
        text, reading.problems = decode(data, source.name, reading.picks.encoding)
        words = _words_of_text(text, source, reading)
    words = cleaned(words, reading.problems)
    problems = summarised(reading.problems + _unmet_picks(reading, has_words=bool(words)))
    raise_errors(problems)
    if not words:
        raise CardgenError(_no_words(reading))
    return words, problems


def _unmet_picks(reading: Reading, has_words: bool) -> list[Problem]:
    if reading.offered:
        from cardgen.inputs.wordlists.filtering import unmatched

        return unmatched(reading, has_words)
    picks = reading.picks
    given = {"--back-column": picks.back_column, "--hint-column": picks.hint_column, "--where": picks.where}
    template = msg("This list has only one column, so {flag} does not apply to it.", name="one-column")
    flags = [] if reading.columns else [flag for flag, pick in given.items() if pick]
    return [warning("one-column", template, reading.where, flag=flag) for flag in flags]


def _no_words(reading: Reading) -> Problem:
    template = msg("The file has no words. Write one word on each line.")
    if reading.skip:
        template = msg("The file has no words below the rows that --skip leaves out. Skip fewer.", name="all-skipped")
    elif reading.has_hidden_rows:
        template = msg("All the words are in hidden or filtered rows. Show them, and save the spreadsheet again.")
    return error("no-words", template, reading.where)


def _words_of_text(text: str, source: Source, reading: Reading) -> list[Word]:
    suffix = source.name.rpartition(".")[2].lower()
    if "```" in text:
        text = _unfenced(text, source.name, reading.problems)
    if root := _tree(text, source, suffix, reading.problems):
        from cardgen.inputs.wordlists.trees import tree_words

        return tree_words(root, reading)
    from cardgen.inputs.wordlists.lines import read_lines
    from cardgen.inputs.wordlists.text import text_words

    for line_end in "\v\f\x85\u2028\u2029":  # from word processors
        text = text.replace(line_end, "\n")
    return text_words(read_lines(text, source.name), reading, is_csv=suffix in ("csv", "tsv"))


def _unfenced(text: str, file: str, problems: list[Problem]) -> str:
    """The inside of a code block copied from a chat, on the same line numbers."""
    parts = re.split(_FENCE, text, maxsplit=3)
    if len(parts) != 3:
        return re.sub(_FENCE, "", text)
    before, inside, after = parts
    if around := (before + after).strip():
        template = msg("The text around the code block was skipped: '{text}'.")
        problems.append(note("outside-fence", template, Where(file), text=short(around, 60)))
    return "\n" * before.count("\n") + inside


def _tree(text: str, source: Source, suffix: str, problems: list[Problem]) -> Node | None:
    """The file as JSON or YAML, or None if it is neither."""
    from cardgen.inputs.wordlists.markers import TICK_BOX

    top = text[:_SNIFFED]
    is_yaml = suffix in ("yaml", "yml")
    if not is_yaml and suffix != "json" and not any(mark in top for mark in "[{:"):
        return None
    if "[" in top and re.match(rf"(?:\s++|#.*+)*+{TICK_BOX} *\w", top):
        return None
    if not is_yaml and re.match(_JSON_START, top):
        from cardgen.inputs.wordlists.json_nodes import parse_json

        return parse_json(text, source)
    is_declared = is_yaml or suffix == "json"
    if not (is_declared or re.match(_YAML_START, top, re.MULTILINE) or (":" in top and re.search(_YAML_LIST, top))):
        return None
    try:
        root, slips = parse_yaml(text, source)
    except CardgenError as refusal:
        if is_declared or refusal.problems[-1].code != "syntax":
            raise
        return None
    # Text that only resembles YAML, as a heading over bullets does, is better read as text than refused.
    if not isinstance(root.value, list | dict) or (not is_declared and (has_errors(slips) or _has_colon_items(root))):
        return None
    raise_errors(summarised(slips))
    problems += slips
    return root


def _has_colon_items(root: Node) -> bool:
    lists = [node.value for node in root.value.values()] if isinstance(root.value, dict) else []
    return any(
        len({type(item.value) for item in items} & {str, dict}) > 1 for items in lists if isinstance(items, list)
    )
