"""The net is folded in space, by its cut and fold lines alone."""

from itertools import pairwise, product

import pytest
from PIL import Image, ImageDraw

from cardgen.games.custom.boxes.tuck_net import TuckNet

NETS = [TuckNet(65.5, 90.9, 21), TuckNet(42, 60, 9), TuckNet(65.5, 90.9, 65), TuckNet(72, 122, 9.5)]
NETS += [TuckNet(69, 69, 33.5), TuckNet(43, 65, 42.5)]


def card_of(net):
    """A point in each square millimetre within the cut."""
    corners = [(4 * numbers[-2], 4 * numbers[-1]) for _, numbers in net.outline.cuts.steps if numbers]
    image = Image.new("1", [int(4 * side) + 8 for side in net.size])
    ImageDraw.Draw(image).polygon(corners, 1)
    points = product(range(int(net.size.width) + 1), range(int(net.size.height) + 1))
    inner = list(product((-1, 3), repeat=2))
    return [(x + 0.37, y + 0.37) for x, y in points if all(image.getpixel((4 * x + a, 4 * y + b)) for a, b in inner)]


def folder(net):
    """Gives where a point ends up when every fold between it and the front is bent inwards by a right angle."""
    folds = [segment for path in net.outline[1:] for segment in path.segments()]
    front = net.front
    middle, level = front.centre

    def folded(x, y):
        point = [x, y, 0.0]
        # The way to the front runs up or down to its level, and then along.
        for axis, start, goal, across in ((1, y, level, x), (0, x, middle, level)):
            crossed = [
                a[axis]
                for a, b in folds
                if a[axis] == b[axis]
                and min(start, goal) < a[axis] < max(start, goal)
                and a[1 - axis] <= across <= b[1 - axis]
            ]
            way = 1 if start > goal else -1
            for at in sorted(crossed, reverse=way > 0):
                point[axis], point[2] = at - way * point[2], way * (point[axis] - at)
        return point[0] - front.x, point[1] - front.y, point[2]

    return folded


@pytest.mark.parametrize("net", [*NETS[:2], *(pytest.param(net, marks=pytest.mark.slow) for net in NETS[2:])])
def test_it_folds_into_a_closed_box_with_nothing_sticking_out(net):
    folded = folder(net)
    points = [folded(*point) for point in card_of(net)]
    assert all(-1e-6 <= point[axis] <= net[axis] + 1e-6 for point in points for axis in range(3))
    assert all(any(min(abs(point[a]), abs(point[a] - net[a])) < 1e-6 for a in range(3)) for point in points)
    for axis, end in product(range(3), (0, 1)):
        u, v = (other for other in range(3) if other != axis)
        on_it = [point for point in points if abs(point[axis] - end * net[axis]) < 1e-6]
        covered = {(int(point[u] // 2), int(point[v] // 2)) for point in on_it}
        # The thumb notch is closed too, by the tongue behind it.
        assert covered >= set(product(range(int(net[u] // 2)), range(int(net[v] // 2))))


@pytest.mark.parametrize("net", NETS)
def test_what_takes_glue_lies_against_other_card(net):
    folded = folder(net)
    x, y, z = folded(*net.tab.centre)
    assert (x, y) == pytest.approx((net.width, net.height / 2))
    assert 0 < z < net.depth
    glued, outer = net.under_the_outer_foot, net.feet[1]
    assert glued.height >= 7
    assert folded(glued.centre[0], glued.y) == pytest.approx(folded(outer.centre[0], outer.bottom))


@pytest.mark.parametrize("net", NETS)
def test_the_cut_never_crosses_itself_or_leaves_the_piece(net):
    def turn(a, b, c):
        return round((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]), 6)

    corners = [numbers[-2:] for _, numbers in net.outline.cuts.steps if numbers]
    for (a, b), (c, d) in product(pairwise(corners), repeat=2):
        assert not (turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0)
    assert net.outline.cuts.bounds == pytest.approx(net.size.box, abs=1e-6)
