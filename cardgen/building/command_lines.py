"""The command that makes some files again, written out for its reader to copy."""

import os
import re
import shlex
from collections.abc import Mapping
from typing import Any

from cardgen.games import option_named


def command_line(command: str, deck: str, typed: Mapping[str, Any], output: str | None = None) -> str:
    """Quoted for this system's shell. `typed` holds only the options to give, in their order."""
    words = ["cardgen", command, deck]
    for name, given in typed.items():
        option = option_named(name)
        for value in given if option.multiple else [given]:
            words += [option.flag, str(value)] if option.metavar else [option.flag]
    if output:
        words += ["-o", output]
    return " ".join(map(_for_windows, words)) if os.name == "nt" else shlex.join(words)


def _for_windows(word: str) -> str:
    """Quotes whatever cmd or PowerShell might act on, such as the & of R&D.yaml, and not only a space."""
    if re.fullmatch(r"\w[\w./\\:-]*|[./\\-]+[\w./\\-]*", word):
        return word
    # Backslashes count in pairs before a quote, and a doubled quote keeps cmd inside the quotation.
    return '"' + re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""') + '"'
