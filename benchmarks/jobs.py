"""The processes to time, and the targets that compare them."""

import shlex
import sys
import sysconfig
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from inputs import SEED, dealt_keys, photos, spell_sheet, word_list

from cardgen.core.bundled import FONTS

RIVAL = Path(__file__).resolve().parent / "rival"
_EXAMPLE = RIVAL.parents[1] / "examples/beeline/beeline.yaml"
_CARDGEN = str(Path(sysconfig.get_path("scripts")) / "cardgen")


class Process(NamedTuple):
    """It runs in a scratch folder that holds the templates."""

    label: str
    command: tuple[str, ...]
    output: str | None = None
    """The file whose size is reported."""
    data: tuple[str, Callable[[], str]] | None = None
    """The name of a file that it reads, and what makes its text."""
    prepare: Callable[[Path], None] | None = None
    """Puts any other files that it reads in the folder."""


class Target(NamedTuple):
    """A job's measure, at most `bound` times that of `other`; or under `bound` KB of file, or MB of memory."""

    measure: Literal["time", "cpu", "memory", "size"]
    bound: float
    other: Process | None = None


class Job(NamedTuple):
    name: str
    process: Process
    targets: tuple[Target, ...]
    beside: tuple[Process, ...] = ()
    """Timed for comparison, with no target."""
    is_small: bool = False
    first: tuple[Process, ...] = ()
    """These make the files that it reads."""

    @property
    def processes(self) -> list[Process]:
        return [*self.first, self.process, *(target.other for target in self.targets if target.other), *self.beside]


def _python(label: str, code: str) -> Process:
    return Process(label, (sys.executable, "-c", code))


def _typst(label: str, template: str, data: tuple[str, Callable[[], str]]) -> Process:
    output = f"typst-{Path(data[0]).stem}.pdf"
    command = (sys.executable, str(RIVAL / "typeset.py"), template, data[0], output, str(FONTS))
    return Process(f"Typst, {label}", command, output, data)


def _words(count: int) -> tuple[Process, Process]:
    """cardgen, and Typst."""
    label, output = f"{count:,} words", f"words-{count}.pdf"
    data = (f"words-{count}.txt", partial(word_list, count))
    return Process(label, (_CARDGEN, "words", data[0], "-o", output), output, data), _typst(label, "words.typ", data)


def _keys(count: int, plain: bool = False) -> tuple[Process, Process]:
    kind = "plain" if plain else "fair"
    label, stem = f"{count:,} {kind} keys", f"keys-{count}-{kind}"
    flags = ("--count", str(count), "--seed", str(SEED), *(["--plain"] if plain else []))
    ours = Process(label, (_CARDGEN, "keycards", *flags, "-o", f"{stem}.pdf"), f"{stem}.pdf")
    return ours, _typst(label, "keys.typ", (f"{stem}.json", partial(dealt_keys, count, plain)))


def _bingo(count: int) -> Process:
    data, output = ("bingo-words.txt", partial(word_list, 48)), f"bingo-{count}.pdf"
    command = (_CARDGEN, "bingo", data[0], "--count", str(count), "--seed", str(SEED), "-o", output)
    return Process(f"{count} bingo tickets", command, output, data)


def _cards(count: int) -> Process:
    data, output = (f"spells-{count}.csv", partial(spell_sheet, count)), f"spells-{count}.pdf"
    return Process(f"{count:,} long cards", (_CARDGEN, "cards", data[0], "-o", output), output, data)


def _card_jobs() -> list[Job]:
    ours = _cards(460)
    assert ours.data
    typst = _typst(ours.label, "cards.typ", ours.data)
    both = f"{shlex.join(ours.command)} && {shlex.join((_CARDGEN, 'check', str(ours.output)))}"
    checked = ours._replace(label=f"{ours.label} and their check", command=("/bin/sh", "-c", both), output=None)
    return [
        Job("cards", ours, (Target("cpu", 2 / 3, typst), Target("memory", 200), Target("size", 2_000))),
        Job("cards", checked, (Target("cpu", 2, typst),)),
        Job("scaling-cards", _cards(4_600), (Target("time", 12, ours),)),
    ]


def _build(deck: str) -> Process:
    name = Path(deck).stem
    return Process(f"build {name}", (_CARDGEN, "build", deck, "--seed", str(SEED), "-o", name), None)


def _timed_alone() -> list[Job]:
    """They have no rival and no target."""
    seed = ("--seed", str(SEED))
    deck = ("photos.yaml", lambda: "extends: codenames\npictures: photos\n")
    with_photos = (_CARDGEN, "build", deck[0], *seed, "-o", "with-photos")
    to_check = _keys(400)[0]
    return [
        Job("grids", Process("6 grids", (_CARDGEN, "grids", *seed, "-o", "grids.pdf"), "grids.pdf"), (), is_small=True),
        Job("simulate", Process("simulate 2,000 games", (_CARDGEN, "simulate", *seed)), ()),
        Job("photos", Process("build with 25 photos", with_photos, None, deck, partial(photos, 25)), ()),
        Job("check", Process("check 400 keys", (_CARDGEN, "check", str(to_check.output))), (), first=(to_check,)),
    ]


def all_jobs() -> list[Job]:
    click = _python("import click", "import click")
    floor = _python("the floor", "import click, yaml, reportlab.pdfgen.canvas")
    words, typst_words = ({count: _words(count)[side] for count in (400, 4_000, 40_000)} for side in (0, 1))
    keys, typst_keys = ({count: _keys(count)[side] for count in (40, 400, 4_000)} for side in (0, 1))
    plain_keys, typst_plain_keys = _keys(4_000, plain=True)
    return [
        Job("help", Process("--help", (_CARDGEN, "--help")), (Target("time", 1.5, click),), is_small=True),
        Job("keys-40", keys[40], (Target("time", 2, floor), Target("size", 100)), (typst_keys[40],), is_small=True),
        Job(
            "words-400", words[400], (Target("time", 2, floor), Target("size", 150)), (typst_words[400],), is_small=True
        ),
        Job("words-4000", words[4_000], (Target("time", 1 / 2, typst_words[4_000]),)),
        Job("plain-keys-4000", plain_keys, (Target("time", 1 / 2, typst_plain_keys),)),
        Job(
            "words-40000",
            words[40_000],
            (Target("time", 1 / 3, typst_words[40_000]), Target("memory", 1 / 10, typst_words[40_000])),
        ),
        Job("scaling-words", words[4_000], (Target("time", 12, words[400]),)),
        Job("scaling-words", words[40_000], (Target("time", 12, words[4_000]),)),
        Job("scaling-keys", keys[400], (Target("time", 12, keys[40]),)),
        Job("scaling-keys", keys[4_000], (Target("time", 12, keys[400]),)),
        *(
            Job(f"build-{deck}", _build(deck), (Target("time", 12, floor),), is_small=True)
            for deck in ("codenames", "spy-alley")
        ),
        Job("build-beeline", _build(str(_EXAMPLE)), (Target("time", 12, floor),), is_small=True),
        *_card_jobs(),
        Job("bingo", _bingo(30), (Target("time", 3, floor),), is_small=True),
        Job("scaling-bingo", _bingo(300), (Target("time", 12, _bingo(30)),)),
        *_timed_alone(),
    ]
