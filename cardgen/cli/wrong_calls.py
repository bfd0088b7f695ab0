"""A mistyped command line is refused like any other bad input, and so in the language of --lang."""

from typing import IO, Any

import click

from cardgen.cli.speech import speech_of
from cardgen.core.problems import Problem, Where, closest, error, misspelt, msg


class WrongCall(click.UsageError):
    def __init__(self, problem: Problem, ctx: click.Context | None) -> None:
        super().__init__(problem.message, ctx)
        self.problem = problem

    def show(self, file: IO[Any] | None = None) -> None:
        from cardgen.cli.console import Console
        from cardgen.cli.help_pages import usage
        from cardgen.language.topics import spoken

        assert self.ctx
        say = speech_of(self.ctx)
        Console(typed={"lang": say.tag}).report([self.problem])
        asking = f"{self.ctx.command_path} --help" + (f" --lang {spoken(say.tag)}" if say.tag else "")
        hint = say(msg("For help, run `{command}`."), command=asking)
        click.echo(f"\n{usage(self.ctx)}\n{hint}", err=True)


def reworded(failure: click.UsageError, ctx: click.Context) -> click.UsageError:
    """Click's own sentences differ between its versions, so a failure is known by its kind."""
    flags = {flag: one for one in ctx.command.get_params(ctx) if isinstance(one, click.Option) for flag in one.opts}
    if isinstance(failure, click.NoSuchOption):
        typed = failure.option_name
        if meant := closest(typed, flags):
            return WrongCall(misspelt("usage", typed, meant), ctx)
        return WrongCall(error("usage", msg("This command has no option '{typed}'."), typed=typed[:60]), ctx)
    if isinstance(failure, click.BadOptionUsage):
        is_switch = flags[failure.option_name].is_flag
        template = msg("This option takes no value.") if is_switch else msg("This option needs a value after it.")
        return WrongCall(error("usage", template, Where(failure.option_name)), ctx)
    if isinstance(failure, click.MissingParameter) and (missing := failure.param):
        name = missing.opts[0] if isinstance(missing, click.Option) else missing.human_readable_name
        return WrongCall(error("usage", msg("{name} is missing. Add it to the command."), name=name), ctx)
    return failure


def too_many(ctx: click.Context) -> WrongCall:
    template = msg("'{typed}' is more than this command takes. If a name has spaces, put it in quotes.")
    return WrongCall(error("usage", template, typed=" ".join(ctx.args)[:60]), ctx)
