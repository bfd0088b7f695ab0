"""Which art makes which part."""

from collections.abc import Callable, Sequence

from cardgen.games.common.box import box_base, box_lid
from cardgen.games.common.cover import Cover, couple
from cardgen.games.spy_alley.art import board, cards, folded, money, references, scorecards
from cardgen.games.spy_alley.art.look import own_cast
from cardgen.games.spy_alley.setup import OPTIONAL_PARTS, Setup
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Part

_MAKERS: dict[str, Callable[[Job, Setup], Part]] = {
    "rules": lambda job, setup: references.rules(job, setup, cover_of(job, setup)),
    "board": board.board,
    "identities": cards.identities,
    "scorecards": scorecards.scorecards,
    "markers": scorecards.markers,
    "moves": cards.moves,
    "gifts": cards.gifts,
    "money": money.money,
    "pawns": folded.pawns,
    "die": folded.die,
    "aids": references.aids,
}


def cover_of(job: Job, setup: Setup) -> Cover:
    players = job.say("cover.players" if setup.players > 2 else "cover.two_players", most=setup.players)
    hues = job.theme.hue("moves"), job.theme.hue("feature")
    cast = own_cast(job, setup) or list(zip(couple(job.theme, 4, 9), hues, strict=True))
    return Cover(
        job.say("cover.tagline"), players, job.say("cover.blurb", embassy=job.say("spaces.embassy")), hues, cast
    )


def make_parts(job: Job, setup: Setup, names: Sequence[str]) -> list[Part]:
    parts = [_MAKERS[name](job, setup) for name in names if name in _MAKERS]
    cover = cover_of(job, setup)
    if "box-lid" in names:
        parts.append(box_lid(job, cover))
    if "box-base" in names:
        # The box must hold the cards too, though a shop or another run prints them.
        lacking = [make(job, setup) for name, make in _MAKERS.items() if name not in (*names, *OPTIONAL_PARTS, "rules")]
        parts.append(box_base(job, cover, [part for part in (*lacking, *parts) if part.pieces]))
    return parts
