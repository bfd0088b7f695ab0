"""Turns the declared commands into click's, each only when it is called for, and lays out their help."""

from collections import defaultdict
from functools import partial
from typing import Any

import click

from cardgen.cli.common_commands import ANY_GAME, REQUIRED, TOOLS
from cardgen.cli.flags import argument, flag, output_flag
from cardgen.core.commands import LOOK, PRINTING, READING, Command
from cardgen.core.options import OPTIONS, Option
from cardgen.games import GAMES, declared, option_named, options_of
from cardgen.version import VERSION

_MOST_NEEDED, _OTHERS = "Most needed", "More options"
_KINDS = {
    "What to make": ("parts", "count", "seed"),
    "Look": (*LOOK, "case"),
    "Reading a list or a table": READING,
    "Printing": PRINTING,
}
_FEW_OPTIONS = 8


class _GroupedHelp(click.Command):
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

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if self.declared.example:
            with formatter.section("Example"):
                formatter.write_text(f"cardgen {self.name} {self.declared.example}")
        flags = (one for one in self.get_params(ctx) if isinstance(one, click.Option))
        rows = {str(one.name): row for one in flags if (row := one.get_help_record(ctx))}
        kinds = {
            _MOST_NEEDED: (*self.declared.first, "output"),
            **_KINDS,
            **{declared(game).HEADING: tuple(options_of(game)) for game in self.games},
            _OTHERS: tuple(rows),
        }
        for heading, names in (kinds if len(rows) > _FEW_OPTIONS else {"Options": tuple(rows)}).items():
            _write_section(formatter, heading, [rows.pop(name) for name in names if name in rows])


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [command.name for _, command, _ in _every_command()]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return next((_GroupedHelp(one, game) for _, one, game in _every_command() if one.name == cmd_name), None)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups = defaultdict(list)
        for heading, command, _ in _every_command():
            groups[heading].append((f"{command.name:<10}", command.help.partition("\n")[0]))
        groups["Options"] = [row for one in self.get_params(ctx) if (row := one.get_help_record(ctx))]
        for heading, rows in groups.items():
            _write_section(formatter, heading, rows)


def _every_command() -> list[tuple[str, Command, str | None]]:
    """Each with its heading and its game."""
    return [
        *(("Any game", command, None) for command in ANY_GAME),
        *((declared(game).HEADING, command, game) for game in GAMES for command in declared(game).COMMANDS),
        *(("Tools", command, None) for command in TOOLS),
    ]


def _write_section(formatter: click.HelpFormatter, heading: str, rows: list[tuple[str, str]]) -> None:
    if rows:
        with formatter.section(heading):
            formatter.write_dl(rows)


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


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(VERSION, prog_name="cardgen")
def cli() -> None:
    """Print-ready homemade games.

    Start with `cardgen build` for a whole game, or `cardgen studio` to make one in your browser.
    A DECK is a name from `cardgen list` or a YAML file; it defaults to the word game.
    """
