"""A short theme for people to edit."""

import json

from cardgen.core import bundled
from cardgen.core.problems import CardgenError, unknown
from cardgen.drawing.themes.loading import bundled_theme
from cardgen.language.topics import starter


def starter_theme(name: str, language: str) -> str:
    if name.lower() not in bundled.theme_names():
        raise CardgenError(unknown("theme", name, bundled.theme_names()))
    theme = bundled_theme(name.lower())
    roles = ("field", "card", "highlight", "feature", "red", "blue")
    hues = "\n".join(f"#   {role}: {json.dumps(theme.hue(role).colour)}" for role in roles)
    return starter("theme", language).format(
        name=theme.name, folder=bundled.theme_path(theme.name).parent, hues=hues, corners=f"{theme.corners:g}"
    )
