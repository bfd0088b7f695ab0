"""Presents results on standard output, and problems and progress on standard error."""

import errno
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import click

from cardgen.building.calls import Call
from cardgen.building.results import Result
from cardgen.building.workshop import commands_of
from cardgen.cli.signals import Signals
from cardgen.cli.start_up import load_pillow_on_first_use
from cardgen.core import limits
from cardgen.core.commands import WATCH, Command
from cardgen.core.problems import CardgenError, Finding, Problem, msg
from cardgen.inputs.sources import DiskFile, Source, in_memory
from cardgen.language.messages import said, with_place, worded
from cardgen.storage.outcomes import interrupted, stream_failure, watching_writes
from cardgen.storage.settings import saved_settings

_MOST_OF_A_KIND = 25
_COLOURS = {"error": "red", "warning": "yellow", "note": None}


class Console(Call):
    """A call from the command line."""

    _is_mid_line = False

    def source(self, name: str | Path) -> Source:
        if name == "-":
            return in_memory("<stdin>", sys.stdin.buffer.read(limits.TEXT_FILE_BYTES + 1))
        found = super().source(name)
        # A pipe can be read only once, and a source is looked at twice.
        is_pipe = isinstance(found, DiskFile) and found.exists() and found.path.is_fifo()
        return in_memory(str(name), found.read()) if is_pipe else found

    def write_new(self, text: str, phrase: str, **values: object) -> None:
        if str(self.output) == "-":
            click.echo(text.encode(), nl=False)
        else:
            super().write_new(text, phrase, **values)

    def saved_settings(self) -> Mapping[str, str]:
        return saved_settings()

    def finish(self, result: Result) -> None:
        self.report(problem for problem in result.problems if not isinstance(problem, Finding))
        findings = [worded(one, self.language) for one in result.problems if isinstance(one, Finding)]
        self.say(*findings, *result.summary)

    def say(self, *lines: str) -> None:
        self.clear_progress()
        click.echo("\n".join(lines))

    def report(self, problems: Iterable[Problem], to_output: bool = False) -> None:
        self.clear_progress()
        errors: Counter[str] = Counter()
        for problem in problems:
            if problem.severity == "error":
                errors[problem.code] += 1
                if errors[problem.code] > _MOST_OF_A_KIND:
                    continue
            line = with_place(problem, self.language)
            # A user's text must not reach the terminal as control codes.
            line = "".join(one if one >= " " and not "\x7f" <= one <= "\x9f" else " " for one in line)
            click.secho(line, err=not to_output, fg=_COLOURS[problem.severity])
        for code, count in errors.items():
            if count > _MOST_OF_A_KIND:
                template = msg("... and {count} more like these ({code})")
                click.echo(said(template, self.language, count=count - _MOST_OF_A_KIND, code=code), err=not to_output)

    def progress(self, done: int, total: int) -> None:
        if sys.stderr.isatty():
            filled = 30 * done // total
            click.echo(f"\r[{'#' * filled:-<30}] {done}/{total}", err=True, nl=False)
            self._is_mid_line = True

    def clear_progress(self) -> None:
        if self._is_mid_line:
            click.echo("\r" + " " * 50 + "\r", err=True, nl=False)
            self._is_mid_line = False


def run(command: Command, game: str | None, console: Console) -> None:
    signals = Signals()
    with watching_writes() as written:
        try:
            with signals.caught():
                _attempt(console, lambda: _do(command, game, console, written), signals, written)
        except KeyboardInterrupt:  # while the handlers were being changed
            sys.exit(signals.exit_code)


def _do(command: Command, game: str | None, console: Console, written: Sequence[Path]) -> None:
    if command.output and command.output.pdf:
        load_pillow_on_first_use()
    if "paper" in command.options:
        console.typed = {**saved_settings(unless=console.typed), **console.typed}
    module = commands_of(game) if game else import_module("cardgen.cli.actions")

    def work() -> None:
        if result := getattr(module, command.run)(console):
            console.finish(result)

    if console.particular.get(WATCH.name):
        from cardgen.cli.watching import watch

        watch(console, work, written)
    else:
        work()


def _attempt(console: Console, work: Callable[[], None], signals: Signals, written: Sequence[Path]) -> None:
    try:
        try:
            work()
        except CardgenError as refusal:
            if signals.received:
                raise
            console.report_refusal(refusal)
            sys.exit(1)
        finally:
            signals.is_too_late = True
    except (Exception, KeyboardInterrupt) as failure:
        # A library may turn an interruption into an error of its own.
        if signals.received or isinstance(failure, KeyboardInterrupt):
            with suppress(OSError):  # the terminal may be gone
                console.clear_progress()
                click.echo(worded(interrupted(written), console.language), err=True)
            sys.exit(signals.exit_code)
        if isinstance(failure, OSError):
            stop_for_stream(console, failure, written)
        raise


def stop_for_stream(console: Console, failure: OSError, written: Sequence[Path] = ()) -> NoReturn:
    """Raises the failure again unless it is that of a standard stream."""
    if sys.platform == "win32" and failure.errno == errno.EINVAL and failure.filename is None:
        sys.exit(1)  # a pipe whose reader has gone, which click ends as quietly on other systems
    if not (problems := stream_failure(failure, written)):
        raise failure
    with suppress(OSError):
        console.report(problems)
    sys.exit(1)
