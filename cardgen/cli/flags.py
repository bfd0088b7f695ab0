"""Turns declared options and arguments into click's."""

from typing import Any

import click

from cardgen.core.bundled import theme_names
from cardgen.core.commands import Argument, Output
from cardgen.core.options import Option
from cardgen.core.problems import CardgenError


class _Checked(click.types.StringParamType):
    """Refuses a bad value as a wrong call, and passes a good one on as typed."""

    def __init__(self, option: Option) -> None:
        self.option, self.name = option, option.name

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            self.option.parse(value)
        except CardgenError as refusal:
            from cardgen.language.messages import worded

            language = ctx.params.get("lang") if ctx else None
            tag = language.replace("_", "-") if isinstance(language, str) else "en"
            self.fail(worded(refusal.problems[0], tag), param, ctx)
        return value

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list[Any]:
        from click.shell_completion import CompletionItem

        if self.option.name == "theme" and (names := [one for one in theme_names() if one.startswith(incomplete)]):
            return list(map(CompletionItem, names))
        if self.option.metavar in ("FILE", "NAME|FOLDER"):
            return [CompletionItem(incomplete, type="file")]
        from cardgen import games

        choices = self.option.choices or games.choices(self.option.name)
        return [CompletionItem(choice) for choice in choices if choice.startswith(incomplete)]


def flag(option: Option, is_required: bool) -> click.Option:
    kind: dict[str, Any] = {"is_flag": True, "default": None}
    if option.metavar:
        kind = {"type": _Checked(option), "metavar": option.metavar, "multiple": option.multiple}
    # The language is read first, so that a wrong value of any other flag is refused in it.
    return click.Option([option.flag], help=option.help, required=is_required, is_eager=option.name == "lang", **kind)


def output_flag(output: Output) -> click.Option:
    kind = click.Path(readable=False)
    return click.Option(["-o", "--output"], type=kind, default=output.default, help=output.help)


def _complete_deck(ctx: click.Context, param: click.Parameter, incomplete: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    from cardgen.core import bundled

    names = [name for name in bundled.deck_names() if incomplete and name.startswith(incomplete)]
    return [CompletionItem(name) for name in names] or [CompletionItem(incomplete, type="file")]


def argument(declared: Argument) -> click.Argument:
    kind: dict[str, Any] = {"shell_complete": _complete_deck}
    if declared.choices:
        kind = {"type": click.Choice(declared.choices)}
    return click.Argument([declared.name], declared.is_required, nargs=-1 if declared.repeats else 1, **kind)
