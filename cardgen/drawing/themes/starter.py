"""A short theme for people to edit."""

import json

from cardgen.core import bundled
from cardgen.core.problems import CardgenError, unknown
from cardgen.drawing.themes.loading import bundled_theme


def starter_theme(name: str) -> str:
    if name.lower() not in bundled.theme_names():
        raise CardgenError(unknown("theme", name, bundled.theme_names()))
    theme = bundled_theme(name.lower())
    roles = ("field", "card", "highlight", "feature", "red", "blue")
    hues = "\n".join(f"#   {role}: {json.dumps(theme.hue(role).colour)}" for role in roles)
    text = (bundled.DATA / "theme-starter.txt").read_text("utf-8")
    return text.format(
        name=theme.name, folder=bundled.theme_path(theme.name).parent, hues=hues, corners=f"{theme.corners:g}"
    )
