"""What the page shows before Python has loaded: the dispatcher's own answers, written down in each language."""

import json
from base64 import b64decode
from typing import Any

from cardgen.core.bundled import languages
from cardgen.core.tags import serving
from cardgen.language.topics import topic
from cardgen.studio import dispatcher

_OTHER_SCRIPTS = ("zh-TW", "zh-HK", "zh-MO", "zh-Hant")


def _asked(route: str, query: dict[str, str], draft: object = None) -> Any:
    body = json.dumps(draft).encode()
    return json.loads(b"".join(dispatcher.answer(dispatcher.Studio(), route, query, len(body), lambda: body).parts))


def default_draft(language: str) -> dict[str, object]:
    game = next(iter(_asked("catalogue", {"languages": language})["games"].values()))
    return {"entries": {**game["start"], "language": language}, "spare_seed": 1}


def site_words(language: str) -> Any:
    return topic(language, "site") or topic("en", "site")


def first_screens() -> dict[str, bytes]:
    files = {}
    for language in languages():
        catalogue = _asked("catalogue", {"languages": language})
        text, words = catalogue["text"][language], site_words(language)
        text["site"] = words
        # The studio's own words for these speak of its terminal.
        text["failures"] = {**text["failures"], "unreachable": words["offline"], "unexpected": words["crashed"]}
        picture = _asked("preview", {"language": language}, default_draft(language))["shown"]["pages"][0]["picture"]
        files[f"first/{language}.json"] = json.dumps(catalogue, ensure_ascii=False).encode()
        files[f"first/{language}.jpg"] = b64decode(picture.partition(",")[2])
        for game in catalogue["games"]:
            themes = _asked("themes", {"game": game, "language": language})
            files[f"first/{language}-{game}.json"] = json.dumps(themes).encode()
    return files


def languages_serving() -> dict[str, str | None]:
    """The language for each start of a browser's tag."""
    tags = [*languages(), *(tag.partition("-")[0] for tag in languages()), *_OTHER_SCRIPTS]
    return {tag.lower(): next(iter(serving(tag, languages())), None) for tag in tags}
