"""Lays out --help."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from unicodedata import east_asian_width

import click

from cardgen.cli.speech import Speech, speech_of
from cardgen.core.commands import LOOK, PRINTING, READING, Command
from cardgen.core.problems import msg
from cardgen.games import declared, options_of

Rows = Sequence[tuple[str, str]]

_KINDS: dict[str, Sequence[str]] = {
    msg("What to make"): ("parts", "count", "seed"),
    msg("Look"): (*LOOK, "case"),
    msg("Reading a list or a table"): READING,
    msg("Printing"): PRINTING,
}
_FEW_OPTIONS = 8
_SECOND_CELL, _SPACE, _HYPHEN = "\0", "\1", "\2"
"""Stand-ins while click wraps the lines. It counts a Chinese character as one cell, and splits what people type."""
_RESTORED = str.maketrans({_SECOND_CELL: "", _SPACE: " ", _HYPHEN: "-"})


def usage(ctx: click.Context) -> str:
    command = " ".join([ctx.command_path, *ctx.command.collect_usage_pieces(ctx)])
    return speech_of(ctx)(msg("Usage: {command}"), command=command)


def overview(ctx: click.Context, commands: Iterable[tuple[str, Command]]) -> str:
    sections = defaultdict(list)
    for heading, command in commands:
        sections[heading].append((f"{command.name:<10}", command.help.partition("\n")[0]))
    sections[msg("Options")] = list(_flags(ctx).values())
    return _page(ctx, "", sections)


def command_page(ctx: click.Context, command: Command, games: Sequence[str]) -> str:
    rows = _flags(ctx)
    kinds: dict[str, Sequence[str]] = {msg("Options"): tuple(rows)}
    if len(rows) > _FEW_OPTIONS:
        kinds = {
            msg("Most needed"): (*command.first, "output"),
            **_KINDS,
            **{declared(game).HEADING: tuple(options_of(game)) for game in games},
            msg("More options"): tuple(rows),
        }
    sections = {heading: [rows.pop(name) for name in names if name in rows] for heading, names in kinds.items()}
    return _page(ctx, command.example and f"cardgen {command.name} {command.example}", sections)


def _flags(ctx: click.Context) -> dict[str, tuple[str, str]]:
    flags = (one for one in ctx.command.get_params(ctx) if isinstance(one, click.Option))
    return {str(one.name): (row[0], str(one.help)) for one in flags if (row := one.get_help_record(ctx))}


def _page(ctx: click.Context, example: str, sections: Mapping[str, Rows]) -> str:
    say, page = speech_of(ctx), ctx.make_formatter()
    page.write(usage(ctx) + "\n")
    with page.indentation():
        for paragraph in str(ctx.command.help).split("\n\n"):
            page.write_paragraph()
            page.write_text(_to_wrap(say(paragraph)))
    if example:
        with _section(page, say, msg("Example")):
            page.write_text(_to_wrap(example))
    for heading, rows in sections.items():
        if rows:
            with _section(page, say, heading):
                page.write_dl([(name, _to_wrap(say(text))) for name, text in rows])
    text = page.getvalue().translate(_RESTORED).rstrip("\n")
    if not say.tag:
        return text
    from cardgen.language.direction import columns_in_order

    return columns_in_order(text)


def _section(page: click.HelpFormatter, say: Speech, heading: str) -> AbstractContextManager[None]:
    """Click's own sections end each heading in an English colon."""
    page.write_paragraph()
    page.write(say(msg("{heading}:"), heading=say(heading)) + "\n")
    return page.indentation()


def _to_wrap(text: str) -> str:
    text = re.sub("`[^`]*`", lambda typed: typed[0].replace(" ", _SPACE), text).replace("-", _HYPHEN)
    return "".join(one + _SECOND_CELL if east_asian_width(one) in "WF" else one for one in text)
