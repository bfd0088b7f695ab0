"""The people in the portraits, in pairs of a woman and a man."""

from cardgen.drawing.portraits import Person

_FAIR, _WARM, _TAN, _BROWN, _DEEP = "#f6d2b4", "#ebb98f", "#d39a68", "#a96b42", "#7d4a2d"
_BLACK, _CHESTNUT, _COPPER, _BLONDE, _SILVER = "#1b1a22", "#4d2c1c", "#b4501f", "#e2ae45", "#b9bcc4"
_NAVY, _CAMEL, _SLATE, _COAL, _GOLD = "#1c2b48", "#c79a55", "#59647a", "#23242c", "#eeb43c"
_OLIVE, _CLAY, _LINEN, _WHITE = "#8d8b58", "#a8795a", "#b9ad96", "#f1eee6"

AGENTS = (
    (
        Person(True, _FAIR, "bob", _BLACK, "trench", _CAMEL, _NAVY),
        Person(False, _TAN, "parted", _BLACK, "trench", _SLATE, _GOLD, hat="fedora", hat_colour=_COAL),
    ),
    (
        Person(True, _DEEP, "curls", _BLACK, "rollneck", _NAVY, _GOLD),
        Person(False, _FAIR, "parted", _BLONDE, "suit", _COAL, _GOLD),
    ),
    (
        Person(True, _WARM, "flip", _COPPER, "trench", _NAVY, _GOLD, hat="beret"),
        Person(False, _DEEP, "cropped", _BLACK, "trench", _CAMEL, _NAVY, whiskers="moustache"),
    ),
    (
        Person(True, _TAN, "long", _CHESTNUT, "suit", _COAL, _GOLD, hat="wide", hat_colour=_NAVY),
        Person(False, _WARM, "bald", _CHESTNUT, "rollneck", _COAL, _GOLD, whiskers="beard"),
    ),
    (
        Person(True, _FAIR, "flip", _BLONDE, "rollneck", _COAL, _GOLD),
        Person(False, _BROWN, "cropped", _BLACK, "suit", _NAVY, _GOLD, hat="fedora", hat_colour=_CAMEL),
    ),
    (
        Person(True, _BROWN, "bun", _BLACK, "trench", _SLATE, _GOLD),
        Person(False, _FAIR, "parted", _COPPER, "suit", _SLATE, _NAVY, hat="bowler", whiskers="moustache"),
    ),
    (
        Person(True, _WARM, "long", _BLACK, "trench", _COAL, _GOLD, hat="fedora", hat_colour=_CAMEL),
        Person(False, _TAN, "parted", _SILVER, "trench", _NAVY, _GOLD, whiskers="beard"),
    ),
    (
        Person(True, _TAN, "bob", _SILVER, "suit", _NAVY, _GOLD),
        Person(False, _WARM, "cropped", _BLACK, "rollneck", _SLATE, _GOLD, hat="beret"),
    ),
)
BYSTANDERS = (
    (
        Person(True, _FAIR, "bun", _SILVER, "collar", _CLAY, _WHITE, "glasses"),
        Person(False, _WARM, "cropped", _CHESTNUT, "collar", _LINEN, _CLAY, "open", "toque", _WHITE, "moustache"),
    ),
    (
        Person(True, _BROWN, "curls", _CHESTNUT, "collar", _OLIVE, _WHITE, "open"),
        Person(False, _FAIR, "bald", _SILVER, "suit", _CLAY, _OLIVE, "glasses", whiskers="moustache"),
    ),
    (
        Person(True, _WARM, "flip", _CHESTNUT, "collar", _LINEN, _CLAY, "open", "wide", _CAMEL),
        Person(False, _DEEP, "cropped", _BLACK, "suit", _OLIVE, _GOLD, "open", "cap", _OLIVE),
    ),
    (
        Person(True, _TAN, "bob", _BLACK, "rollneck", _CAMEL, _WHITE, "glasses"),
        Person(False, _TAN, "parted", _COPPER, "rollneck", _LINEN, _CLAY, "open", whiskers="beard"),
    ),
    (
        Person(True, _DEEP, "bun", _BLACK, "collar", _LINEN, _CLAY, "open", "toque", _WHITE),
        Person(False, _BROWN, "curls", _BLACK, "collar", _CAMEL, _WHITE, "glasses"),
    ),
    (
        Person(True, _FAIR, "long", _COPPER, "rollneck", _OLIVE, _WHITE, "open", "beret", _CLAY),
        Person(False, _FAIR, "parted", _BLONDE, "suit", _LINEN, _CLAY, "open", "bowler", _CLAY),
    ),
    (
        Person(True, _WARM, "bob", _BLONDE, "suit", _CLAY, _GOLD, "open", "cap", _CLAY),
        Person(False, _WARM, "parted", _BLACK, "collar", _OLIVE, _WHITE, "glasses"),
    ),
)
ASSASSINS = (
    (
        Person(True, "#59607a", "long", _BLACK, "cloak", _COAL, "#cb3227", "glare", "wide"),
        Person(False, "#59607a", "cropped", _BLACK, "cloak", _COAL, "#cb3227", "glare", "fedora"),
    ),
)
DOUBLE_AGENT = Person(False, _WARM, "parted", _BLACK, "suit", _COAL, _GOLD, "mask", whiskers="moustache")


def agent(turn: int, first: int) -> Person:
    """Women and men by turns, from pair `first` on. A stride of 3 visits all eight pairs before any comes again."""
    return AGENTS[(first + 3 * turn) % len(AGENTS)][turn % 2]
