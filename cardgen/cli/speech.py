"""What the command line says before a command runs, in the language of --lang. In English it imports nothing more."""

from typing import NamedTuple

import click

from cardgen.core.problems import msg

TYPED = "cardgen.typed"
"""The key in click's `meta` for all that was typed after the program's name."""


class Speech(NamedTuple):
    tag: str | None

    def __call__(self, english: str, /, **values: object) -> str:
        if not self.tag:
            return english.format_map(values)
        from cardgen.language.messages import said

        return said(msg(english), self.tag, **values)


def speech_of(ctx: click.Context) -> Speech:
    """The flag is looked for by itself, since the rest of the line may be what is wrong."""
    lenient = {"ignore_unknown_options": True, "resilient_parsing": True}
    finder = click.Command(None, lenient, params=[click.Option(["--lang"])], add_help_option=False)
    return Speech(finder.make_context(None, list(ctx.meta.get(TYPED, ()))).params["lang"])
