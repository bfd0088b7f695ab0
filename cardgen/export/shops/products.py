"""What each shop sells, from `data/shops.yaml`, and which of it is nearest to a size."""

import math
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from cardgen.core.bundled import DATA
from cardgen.core.geometry import MM_PER_INCH, Size
from cardgen.export.images import Pixels
from cardgen.inputs.nodes import Node, read_yaml
from cardgen.inputs.sources import DiskFile
from cardgen.pieces.parts import SAFE


class ShopProduct(NamedTuple):
    """Its sizes are portrait."""

    name: str
    cut: Size
    art: Size
    """What a card is drawn at, in the middle of the cut: so much smaller that our safe zone lies in the shop's."""
    pixels: Pixels
    dpi: int
    most: int | None
    """Cards in one deck."""


class Shop(NamedTuple):
    key: str
    name: str
    safe: float
    """How far text must stay inside the cut."""
    products: tuple[ShopProduct, ...]

    def nearest(self, size: Size, least: float = 0) -> ShopProduct | None:
        """By the ratios of the sides, among those whose art has no side under `least`. A square stays square."""

        def distance(product: ShopProduct) -> float:
            return math.hypot(*(math.log(ours / its) for ours, its in zip(sorted(size), product.cut, strict=True)))

        large_enough = [one for one in self.products if one.art.width >= least]
        squares = [one for one in large_enough if one.cut.width == one.cut.height]
        return min(squares if size.width == size.height else large_enough, key=distance, default=None)


@cache
def shops() -> Mapping[str, Shop]:
    root, _ = read_yaml(DiskFile(DATA / "shops.yaml"))
    return {key: _shop(key, entries) for key, entries in root.fields.items()}


def _shop(key: str, shop: Node) -> Shop:
    products = tuple(_product(shop, entries) for entries in shop["products"].items)
    return Shop(key, shop["name"].text, float(shop["safe"].text), products)


def _product(shop: Node, entries: Node) -> ShopProduct:
    dpi, bleed, safe = shop["dpi"].number, float(shop["bleed"].text), float(shop["safe"].text)
    cut = Size(*(float(length.text) for length in entries["cut"].items))
    width, height = (count.number for count in entries["pixels"].items)
    # A size in millimetres may be that of a template in inches, rounded up.
    sides = (min(side, count / dpi * MM_PER_INCH - 2 * bleed) for side, count in zip(cut, (width, height), strict=True))
    art = Size(*(round(side - 2 * max(0, safe - SAFE), 3) for side in sides))
    most = entries["most"].number if entries.get("most") else None
    return ShopProduct(entries["name"].text, cut, art, (width, height), dpi, most)
