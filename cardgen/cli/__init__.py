"""The command line. Commands import what they need only when they run: start-up is most of a normal run."""

from cardgen.cli.commands import cli


def main() -> None:
    cli(prog_name="cardgen")
