"""The command line. Commands import what they need only when they run: start-up is most of a normal run."""

import _signal  # type: ignore[import-not-found]  # already loaded, whereas `signal` would slow down --help
import atexit
import gc
import io
import os
import sys

_BY_SIGNAL = 128
"""With the number of the signal added, the exit code."""


def main() -> None:
    if _signal.getsignal(_signal.SIGINT) is _signal.default_int_handler:
        _signal.signal(_signal.SIGINT, _stop_at_once)
    # A run makes many small objects and few cycles, so collecting as often as usual is wasted.
    gc.set_threshold(200_000)
    _stand_in_for_closed_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # an old console's code page lacks most scripts
    exit_codes: list[int] = []
    atexit.register(_skip_teardown, exit_codes)  # the first to be registered runs last
    from cardgen.cli.commands import cli

    try:
        cli(prog_name="cardgen")
    except SystemExit as ending:
        if isinstance(ending.code, int):
            if ending.code > _BY_SIGNAL:
                os._exit(ending.code)  # all is cleared up, and a library that was cut short would complain at exit
            exit_codes.append(ending.code)
        raise
    except OSError as failure:  # from --help or --version
        from cardgen.cli.console import Console, stop_for_stream

        stop_for_stream(Console(), failure)
    finally:
        _drop_what_cannot_be_written()


# CPython keeps frames in chunks of 16 KB, and maps and unmaps one for each call that crosses the edge. Nested imports
# did that a thousand times in a run. A frame that asks for this much room gets a chunk with as much again to spare.
main.__code__ = main.__code__.replace(co_stacksize=2**15)


def _skip_teardown(exit_codes: list[int]) -> None:
    """Taking every module apart is a fifteenth of a short run, and all is written by now."""
    if exit_codes:
        _drop_what_cannot_be_written()
        os._exit(exit_codes[0])


def _stop_at_once(number: int, frame: object) -> None:
    """Before a command's work begins, and after it ends, there is nothing to undo and nothing to tell."""
    os._exit(_BY_SIGNAL + number)


def _stand_in_for_closed_streams() -> None:
    """Output is dropped, and reading fails. Otherwise the next file to be opened would take the stream's number."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_WRONLY), mode, encoding="utf-8", closefd=False))


def _drop_what_cannot_be_written() -> None:
    """Python would try again as it exits, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
