"""libyaml where PyYAML has it. Elsewhere, as in a browser, PyYAML's own parser, taught to accept what libyaml does."""

import re
from typing import Any

import yaml

_DEEPEST_INDENT = 200  # so that a long line of tabs is not looked over again for each


class PureLoader(yaml.BaseLoader):
    """As it comes, it refuses a question mark in `[Who?, Why?]`, and a tab anywhere outside quotes."""

    _is_in_plain_text = False

    def peek(self, index: int = 0) -> str:
        """What the scanner decides by. The text itself is taken with `prefix`, and so stays as typed."""
        character: str = super().peek(index)
        if character == "?" and self._is_in_plain_text:
            return "a"
        return " " if character == "\t" and not self._would_indent(index) else character

    def _would_indent(self, index: int) -> bool:
        at, column = self.pointer + index, self.column + index
        return not self.flow_level and column < _DEEPEST_INDENT and not self.buffer[at - column : at].strip(" \t-")

    def scan_plain(self) -> Any:
        self._is_in_plain_text = True
        try:
            return super().scan_plain()
        finally:
            self._is_in_plain_text = False

    def scan_flow_scalar(self, style: str) -> Any:
        token = super().scan_flow_scalar(style)
        if re.search("[\ud800-\udfff]", token.value):
            raise yaml.MarkedYAMLError(None, None, "found invalid Unicode character escape code", token.start_mark)
        return token


LOADER = getattr(yaml, "CBaseLoader", PureLoader)
