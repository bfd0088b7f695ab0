"""The command line. Commands import what they need only when they run: start-up is most of a normal run."""

import gc


def main() -> None:
    # A run makes many small objects and few cycles, so collecting as often as usual, and again at exit, is wasted.
    gc.set_threshold(200_000)
    from cardgen.cli.commands import cli

    try:
        cli(prog_name="cardgen")
    finally:
        gc.freeze()
