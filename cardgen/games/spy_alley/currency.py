"""How an amount of money is written."""

import re

from cardgen.core.problems import Problem, msg, warning
from cardgen.inputs.nodes import Node
from cardgen.language.phrases import Phrases

_NO_BREAK_SPACE, _JOINER = "\u00a0", "\u2060"
_UNSPACED = "\u0e01-\u0e30\u3041-\u9fff"  # Thai, Japanese and Chinese
_MAY_BREAK = re.compile(f"(?<=[-/{_UNSPACED}])(?=[-\\w])(?![\u0e31-\u0e4e])|(?<=\\d)(?=[{_UNSPACED}])")


def usual_written(say: Phrases) -> str:
    written = str(say.find("amount")).replace("{number}", "N")
    return written if "N" in written else f"N {written}"


def written_out(written: str, amount: int) -> str:
    """The amount in the place of its N, and with nowhere for a line to break."""
    at = _place(written)
    text = re.sub(r"\s+", _NO_BREAK_SPACE, f"{written[:at]}{amount}{written[at + 1 :]}".strip())
    return _MAY_BREAK.sub(_JOINER, text)


def currency_doubts(written: Node) -> list[Problem]:
    """A warning if the only N seems to be a letter of the currency, as in PLN, NZ$ or Nuggets."""
    text, at = written.text, _place(written.text)
    is_in_a_word = _neighbours(text, at).lower() != _neighbours(text, at) or re.match("[a-z]{4}", text[at + 1 :])
    if len(text) <= 2 or not is_in_a_word:
        return []
    template = msg("With '{typed}', 20 prints as {printed}. The number needs an N of its own, as in 'N {typed}'.")
    return [warning("currency", template, written.where, typed=text, printed=written_out(text, 20))]


def _place(written: str) -> int:
    """Of the N that stands for the number. A currency may have others, as `PLN N` and `NZ$N` do."""

    def standing(at: int) -> tuple[bool, ...]:
        beside = _neighbours(written, at)
        return not beside.strip(), beside.lower() == beside.upper(), beside.lower() == beside, at == len(written) - 1

    return max((at for at, letter in enumerate(written) if letter == "N"), key=standing)


def _neighbours(text: str, at: int) -> str:
    return text[max(0, at - 1) : at] + text[at + 1 : at + 2]
