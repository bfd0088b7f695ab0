"""Tabletop Simulator's objects, in the terms of its save files."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardgen.core.geometry import Size
from cardgen.drawing.paints import WHITE, channels
from cardgen.export.tts.textures import CardAtlas, Texture

State = dict[str, Any]

MM_PER_UNIT = 25.4
# The maker publishes neither of these. A card or tile is this deep at scale 1, and as wide as its image asks.
CARD_DEPTH = 3.06
TILE_DEPTH = 2.0

_TOWARDS_THE_PLAYER = 180
_BAG_ROOM, _FIGURE_ROOM = Size(80, 80), Size(28, 28)
_TILE_TYPES = {"rectangle": 0, "hexagon": 1, "circle": 2}
_NO_MARKUP = str.maketrans("[]", "()")  # names are read as BBCode, which has no escape


class Thing(NamedTuple):
    state: State
    room: Size
    """What it takes of the table, in millimetres."""


def card(key: int, sheet: CardAtlas, slot: int, name: str) -> Thing:
    """`key` tells the sheet from all others in the game."""
    part = sheet.fronts.part
    state = _state("Card", name, part.size.height / MM_PER_UNIT / CARD_DEPTH, face_down=part.secret)
    described = {
        "FaceURL": sheet.fronts,
        "BackURL": sheet.backs,
        "NumWidth": sheet.fronts.columns,
        "NumHeight": sheet.fronts.rows,
        "BackIsHidden": not sheet.has_unique_backs,
        "UniqueBack": sheet.has_unique_backs,
    }
    state |= {
        "CardID": 100 * key + slot,
        "CustomDeck": {str(key): described},
        "SidewaysCard": False,
        "Hands": True,
        "HideWhenFaceDown": part.secret,
    }
    return Thing(state, part.size)


def pile(cards: Sequence[Thing], name: str, description: str = "") -> Thing:
    first, room = cards[0]
    if len(cards) == 1:  # the program has no deck of one card
        return cards[0]
    state = _state("Deck", name, description=description) | {
        "Transform": dict(first["Transform"]),
        "DeckIDs": [one.state["CardID"] for one in cards],
        "CustomDeck": {key: sheet for one in cards for key, sheet in one.state["CustomDeck"].items()},
        "SidewaysCard": False,
        "Hands": False,
        "HideWhenFaceDown": first["HideWhenFaceDown"],
        "ContainedObjects": [one.state for one in cards],
    }
    return Thing(state, room)


def tile(top: Texture, bottom: Texture, name: str, edge: str, description: str = "") -> Thing:
    part = top.part
    state = _state("Custom_Tile", name, part.size.height / MM_PER_UNIT / TILE_DEPTH, edge, description, part.secret)
    shape = {"Type": _TILE_TYPES[part.shape], "Thickness": 0.1, "Stackable": False, "Stretch": True}
    state |= {
        "Locked": part.form == "poster",
        "Tooltip": part.form != "poster",
        "CustomImage": {"ImageURL": top, "ImageSecondaryURL": bottom, "WidthScale": 0, "CustomTile": shape},
    }
    return Thing(state, part.size)


def bag(things: Sequence[Thing], name: str, colour: str, description: str = "") -> Thing:
    state = _state("Bag", name, colour=colour, description=description)
    return Thing(state | {"ContainedObjects": [thing.state for thing in things]}, _BAG_ROOM)


def pawn(colour: str) -> Thing:
    """The white pawn, tinted."""
    return Thing(_state("PlayerPawn", "", colour=colour) | {"MaterialIndex": 0}, _FIGURE_ROOM)


def die() -> Thing:
    return Thing(_state("Die_6", "") | {"MaterialIndex": 0}, _FIGURE_ROOM)


def _state(
    kind: str, name: str, scale: float = 1, colour: str = WHITE, description: str = "", face_down: bool = False
) -> State:
    position = {"posX": 0, "posY": 0, "posZ": 0}
    rotation = {"rotX": 0, "rotY": _TOWARDS_THE_PLAYER, "rotZ": 180 if face_down else 0}
    return {
        "Name": kind,
        "Transform": {**position, **rotation, "scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)},
        "Nickname": name.translate(_NO_MARKUP),
        "Description": description,
        "ColorDiffuse": {key: round(level / 255, 4) for key, level in zip("rgb", channels(colour), strict=True)},
        "Locked": False,
    }
