"""Turns declared options and arguments into click's."""

from typing import Any

import click

from cardgen.cli.wrong_calls import WrongCall
from cardgen.core.bundled import theme_names
from cardgen.core.commands import Argument, Output
from cardgen.core.options import Option
from cardgen.core.problems import CardgenError, Where, unknown


class _Checked(click.types.StringParamType):
    """Refuses a bad value as a wrong call, and passes a good one on as typed."""

    def __init__(self, option: Option) -> None:
        self.option, self.name = option, option.name

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            self.option.parse(value)
        except CardgenError as refusal:
            raise WrongCall(refusal.problems[0].at(Where(self.option.flag)), ctx) from None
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


class _OneOf(click.Choice[str]):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if value not in self.choices:
            raise WrongCall(unknown("usage", value, self.choices), ctx)
        return str(value)


def flag(option: Option, is_required: bool) -> click.Option:
    kind: dict[str, Any] = {"is_flag": True, "default": None}
    if option.metavar:
        kind = {"type": _Checked(option), "metavar": option.metavar, "multiple": option.multiple}
    return click.Option([option.flag], help=option.help, required=is_required, **kind)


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
        kind = {"type": _OneOf(declared.choices)}
    return click.Argument([declared.name], declared.is_required, nargs=-1 if declared.repeats else 1, **kind)
