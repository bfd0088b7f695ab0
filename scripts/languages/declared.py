"""The English that stands in declarations and bundled files, where `msg` does not mark it."""

from collections.abc import Iterator

import click

from cardgen.cli.commands import cli, every_command
from cardgen.cli.listing import deck_descriptions, theme_descriptions
from cardgen.games import choices, options_of
from cardgen.games.custom.commands.template_copy import COMMENT
from cardgen.games.custom.templates.template import template_file, template_names


def declared_texts() -> Iterator[tuple[str, str]]:
    """Each after the command that shows it, which tells a translator where to look."""
    top = click.Context(cli)
    for name in ["", *cli.list_commands(top)]:
        command = cli.get_command(top, name) or cli
        flags = (one for one in command.get_params(click.Context(command)) if isinstance(one, click.Option))
        texts = [*str(command.help).split("\n\n"), *(str(one.help) for one in flags)]
        yield from (("--help", text) for text in texts)
    yield from (("--help", heading) for heading, _, _ in every_command())
    headings = [one.listed for one in options_of().values() if one.listed]
    lines = [*deck_descriptions().values(), *theme_descriptions().values(), *choices("template").values()]
    yield from (("list", text) for text in [*headings, *lines])
    for name in template_names():
        yield from (("template", text) for text in COMMENT.findall(template_file(name).path.read_text("utf-8")))
