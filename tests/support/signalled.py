"""Runs the command line in real processes that signal themselves at a chosen step, so that no test waits on a clock.

Run as a module, it loads cardgen once and then forks a process for each request on its standard input.
"""

import json
import os
import signal
import sys
from itertools import count
from pathlib import Path

FILE_STEPS = ("os.mkdir", "os.rename", "os.remove", "os.rmdir", "fcntl.flock")


def at_file_step(request):
    steps = count()

    def watch(event, arguments):
        if event in FILE_STEPS and next(steps) == request["step"]:
            os.write(1, b"SENT\n")
            for number in request["signals"]:
                os.kill(os.getpid(), number)

    sys.addaudithook(watch)


def instead_of_drawing(act):
    def arrange(request):
        from cardgen.printing.document import Press

        Press.pdf = lambda *_: act(request["signals"][0])

    return arrange


def inside_a_finalizer(number):
    class Doomed:
        def __del__(self):
            signal.raise_signal(number)

    Doomed()
    os.write(1, b"CARRIED ON\n")


def inside_a_callback(number):
    import uharfbuzz

    from cardgen.core.bundled import FONTS

    font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(FONTS / "FiraSansCondensed-Bold.ttf")))
    pen = uharfbuzz.DrawFuncs()
    pen.set_move_to_func(lambda *_: signal.raise_signal(number))
    pen.set_line_to_func(lambda *_: None)
    font.draw_glyph(font.get_nominal_glyph(ord("A")), pen, None)
    os.write(1, b"CARRIED ON\n")


def inside_a_library(number):
    try:
        signal.raise_signal(number)
    except KeyboardInterrupt:
        raise TypeError("argument 1") from None


def while_reporting(request):
    from cardgen.cli.console import Console

    Console.say = lambda *_: signal.raise_signal(request["signals"][0])


MOMENTS = {
    "file step": at_file_step,
    "finalizer": instead_of_drawing(inside_a_finalizer),
    "callback": instead_of_drawing(inside_a_callback),
    "library": instead_of_drawing(inside_a_library),
    "report": while_reporting,
}


def be_cardgen(request, output):
    from cardgen.cli import main

    os.chdir(request["folder"])
    for stream in (1, 2):
        os.dup2(output, stream)
    for number in request["ignored"]:
        signal.signal(number, signal.SIG_IGN)
    sys.argv[1:] = request["arguments"]
    MOMENTS[request["moment"]](request)
    try:
        main()
    except SystemExit as ending:
        os._exit(ending.code)
    except BaseException:
        sys.excepthook(*sys.exc_info())
    os._exit(70)


def serve():
    import cardgen.cli.actions
    import cardgen.cli.commands  # noqa: F401
    from cardgen.building import single  # noqa: F401
    from cardgen.building.complete import CompleteSet
    from cardgen.games import GAMES
    from tests.support.making import pdf_of, run_of

    GAMES["lotto"] = "tests.third_game.lotto"
    # A background job inherits some of them ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    # Loads and caches all that a run needs.
    run = run_of(None, "game: lotto\n")
    CompleteSet(run).checked_files(Path())
    pdf_of("keys", count=1)
    for line in sys.stdin:
        reader, writer = os.pipe()
        if (child := os.fork()) == 0:
            be_cardgen(json.loads(line), writer)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            said = pipe.read()
        print(json.dumps([os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), said]), flush=True)


if __name__ == "__main__":
    serve()
