"""Turns the declared commands into click's, each only when it is called for."""

from functools import partial
from typing import Any

import click

from cardgen.cli import help_pages
from cardgen.cli.common_commands import ANY_GAME, REQUIRED, TOOLS
from cardgen.cli.flags import argument, flag, output_flag
from cardgen.cli.speech import TYPED
from cardgen.cli.wrong_calls import WrongCall, reworded, too_many
from cardgen.core.commands import Command
from cardgen.core.options import OPTIONS, Option
from cardgen.core.problems import msg, unknown
from cardgen.games import GAMES, declared, option_named, options_of
from cardgen.version import VERSION


class _InOwnWords(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta.setdefault(TYPED, tuple(args))
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as failure:
            raise reworded(failure, ctx) from None

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        if option := super().get_help_option(ctx):
            option.help = "Show this help."
        return option


class _Declared(_InOwnWords):
    allow_extra_args = True  # so that they are refused here, in our words

    def __init__(self, command: Command, game: str | None) -> None:
        options = [one if isinstance(one, Option) else option_named(one) for one in command.options]
        options += [] if game else [one for one in options_of().values() if command.name in one.commands]
        parameters = [*map(argument, command.arguments), *([output_flag(command.output)] if command.output else [])]
        super().__init__(
            command.name,
            callback=partial(_run, command, game, options),
            params=[*parameters, *(flag(one, one.name in REQUIRED) for one in options)],
            help=command.help,
        )
        self.declared, self.games = command, [game] if game else list(GAMES)

    def invoke(self, ctx: click.Context) -> Any:
        if ctx.args:
            raise too_many(ctx)
        return super().invoke(ctx)

    def get_help(self, ctx: click.Context) -> str:
        return help_pages.command_page(ctx, self.declared, self.games)


class _Commands(_InOwnWords, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [command.name for _, command, _ in every_command()]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return next((_Declared(one, game) for _, one, game in every_command() if one.name == cmd_name), None)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in (names := self.list_commands(ctx)) and not ctx.resilient_parsing:
            raise WrongCall(unknown("usage", args[0], names), ctx)
        return super().resolve_command(ctx, args)

    def get_help(self, ctx: click.Context) -> str:
        return help_pages.overview(ctx, [(heading, command) for heading, command, _ in every_command()])


def every_command() -> list[tuple[str, Command, str | None]]:
    """Each with its heading and its game."""
    return [
        *((msg("Any game"), command, None) for command in ANY_GAME),
        *((declared(game).HEADING, command, game) for game in GAMES for command in declared(game).COMMANDS),
        *((msg("Tools"), command, None) for command in TOOLS),
    ]


def _run(command: Command, game: str | None, options: list[Option], /, **given: Any) -> None:
    from cardgen.cli.console import Console, run

    names: list[str] = []
    for one in command.arguments:
        value = given.pop(one.name)
        names += value if one.repeats else [] if value is None else [value]
    output = command.output.path(given.pop("output")) if command.output else None
    alone = [one for one in options if one.name not in OPTIONS and one.name not in options_of()]
    typed = ((one, given.pop(one.name)) for one in alone)
    particular = {one.name: one.parse(str(value)) for one, value in typed if value is not None}
    run(command, game, Console(names, output, given, particular))


@click.group(
    "cardgen",
    cls=_Commands,
    help="Print-ready homemade games.\n\n"
    "Start with `cardgen build` for a whole game, or `cardgen studio` to make one in your browser. "
    "A DECK is a name from `cardgen list` or a YAML file; it defaults to the word game.",
    params=[flag(OPTIONS["lang"], is_required=False)],
    invoke_without_command=True,
    no_args_is_help=True,
    subcommand_metavar="COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(VERSION, prog_name="cardgen", help="Show the version.")
@click.pass_context
def cli(ctx: click.Context, lang: str | None) -> None:
    if not ctx.invoked_subcommand:
        raise click.exceptions.NoArgsIsHelpError(ctx)
    if lang:
        ctx.default_map = {ctx.invoked_subcommand: {"lang": lang}}
