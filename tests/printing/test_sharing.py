"""The last sheets of several parts, put together on one."""

import itertools
import random
import re
from dataclasses import replace
from functools import cache

import pytest

from cardgen.building.complete import CompleteSet
from cardgen.core.options import SIDES, parse_options
from cardgen.printing.sharing import share
from tests.support.looking import crop, faces_in, ink_edges, picture, texts
from tests.support.making import run_of
from tests.support.sheets import assert_apart_and_out_of_margins, assert_backs_behind_fronts, flooding, set_of, shared

COLOURS = {"keys": "#ff00ff", "tiles": "#00ffff", "words": "#ffff00", "pictures": "#00ff00", "stand": "#ff0000"}
every_way = pytest.mark.parametrize(("paper", "sides"), list(itertools.product(["a4", "letter", "420x297"], SIDES)))


@cache
def jobs(paper, sides):
    chance, base, made = random.Random(f"{paper} {sides}"), run_of(["stand"]), []
    for _ in range(4):
        typed = {
            "margin": chance.choice([0, 3, 5, 9]),
            "bleed": chance.choice([None, None, None, 0, 2]),
            "back_offset": chance.choice(["0,0", "1.5,-0.5", "-3,2.5"]),
            "marks": chance.choice(["lines", "corners"]),
        }
        options = parse_options({"paper": paper, "sides": sides, **typed})
        run = replace(base, job=replace(base.job, options=options))
        parts = [
            flooding(
                name,
                chance.choice([(68, 45), (22, 80), (12, 12), (chance.uniform(15, 70), 31.7)]),
                chance.choice([1, 2, 5, 7, 17]),
                colour,
                has_backs=chance.random() < 0.6,
                stock=chance.choice(["card", "card", "card", "paper"]),
            )
            for name, colour in COLOURS.items()
        ]
        alone = run.sections(parts)
        together = share(alone, options)
        assert sum(len(one.sheets) for one in together) <= sum(len(one.sheets) for one in alone)
        made.append(({part.name: part for part in parts}, run.pdf(together), options))
    return made


def shared_pages(data):
    pages = (list(faces) for _, faces in itertools.groupby(faces_in(data), lambda face: face.page))
    return [faces for faces in pages if len({face.part for face in faces}) > 1]


def comes_apart(cuts):
    """By straight cuts from edge to edge."""
    for axis in (0, 1):
        for at in {cut[axis + 2] for cut in cuts}:
            before, after = [cut for cut in cuts if cut[axis + 2] < at + 0.01], [c for c in cuts if c[axis] > at - 0.01]
            if after and len(before) + len(after) == len(cuts):
                return comes_apart(before) and comes_apart(after)
    return len(cuts) == 1


@every_way
def test_every_piece_is_there_once_with_its_back_behind_it_and_out_of_the_margins(paper, sides):
    for parts, data, options in jobs(paper, sides):
        wanted = [
            (name, one.number, side) for name, part in parts.items() for one in part.pieces for side, _ in one.faces()
        ]
        assert sorted(face[:3] for face in faces_in(data)) == sorted(wanted)
        assert_backs_behind_fronts(data, options)
        assert_apart_and_out_of_margins(data, options)


@every_way
def test_like_parts_share_with_room_between_and_come_apart_by_straight_cuts(paper, sides):
    pages = [(parts, faces) for parts, data, _ in jobs(paper, sides) for faces in shared_pages(data)]
    assert pages
    for parts, faces in pages:
        kinds = {(parts[face.part].stock, sides == "single" or not parts[face.part].pieces[0].back) for face in faces}
        assert len(kinds) == 1
        assert comes_apart([face.cut for face in faces])
        for one, other in itertools.combinations(faces, 2):
            assert one.part == other.part or shared(one.cut, other.cut) < -3.99
            assert one.part == other.part or shared(one.painted, other.painted) < 0.01


@every_way
def test_no_mark_or_footer_of_a_shared_sheet_is_on_a_piece_or_in_a_margin(paper, sides):
    data, options, faces = next(
        (data, options, on) for _, data, options in jobs(paper, sides) for on in shared_pages(data)
    )
    image = picture(data, faces[0].page, 2)
    left, top, right, bottom = ink_edges(image, 2)
    assert min(left, top, options.paper.width - right, options.paper.height - bottom) > options.margin - 0.51
    for x1, y1, x2, y2 in (face.cut for face in faces):
        assert len(crop(image, (x1 + 1, y1 + 1, x2 - 1, y2 - 1), 2).getcolors()) == 1


@pytest.mark.parametrize(
    ("typed", "sheets"), [({}, 22), ({"parts": "essential"}, 16), ({"paper": "letter"}, 24), ({"sides": "manual"}, 22)]
)
def test_spy_alley_takes_few_sheets(typed, sheets):
    assert CompleteSet(set_of("spy-alley", **typed)).sheets <= sheets


def test_footers_count_a_shared_sheet_for_each_part_and_a_parts_own_file_is_not_shared(built):
    folder = built("spy-alley")
    data = (folder / "complete.pdf").read_bytes()
    faces, pages = faces_in(data), texts(data)
    for part, name in (("scorecards", "Scorecards"), ("moves", "Move cards"), ("die", "Die")):
        fronts = sorted({face.page for face in faces if (face.part, face.side) == (part, "front")})
        said = [re.search(rf"· {name} (?:· sheet )?(\d+)(?: of |/)(\d+)", pages[page - 1]).groups() for page in fronts]
        assert said == [(str(number), str(len(fronts))) for number in range(1, len(fronts) + 1)]
        assert {face.part for face in faces_in((folder / f"{part}.pdf").read_bytes())} == {part}
    assert all(
        "cut the blocks apart first" in pages[on[0].page - 1] for on in shared_pages(data) if on[0].side == "front"
    )
