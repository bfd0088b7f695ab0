"""Renders the images that the objects use, and writes the saved object that points to them."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.export.images import reported
from cardgen.export.target import Export, File, Target
from cardgen.export.tts.components import Components
from cardgen.export.tts.objects import State, Thing
from cardgen.export.tts.table import laid_out
from cardgen.export.tts.textures import Texture

USUAL_DPI = 200


def export_tts(target: Target) -> Export:
    base_url = target.run.job.options.base_url
    name = f"{target.run.deck.game.name}.json"
    advice = [
        target.say("tts.load", file=target.folder / name),
        target.say("tts.upload", url=base_url) if base_url else target.say("tts.local"),
    ]
    return Export(_files(target, _objects(target), name, base_url or _local_address(target.folder)), advice)


def _local_address(folder: Path) -> str:
    """The program takes what follows the scheme for a plain path, and would not find a folder with %20 in it."""
    return unquote(folder.resolve().as_uri(), errors="surrogateescape").rstrip("/") + "/"


def _files(target: Target, states: list[State], saved_name: str, base_url: str) -> Iterator[File]:
    job = target.run.job
    textures: dict[Texture, None] = {}
    json.dumps(states, default=textures.setdefault)  # the encoder comes upon each one that the objects use
    urls: dict[Texture, str] = {}
    numbers: Counter[str] = Counter()
    for texture in reported(list(textures), target.progress):
        part, image = texture.part.name, texture.render(job)
        numbers[part] += 1
        # The program keeps what it once loaded from a URL, so a changed image needs a new name.
        name = f"{part}-{numbers[part]}-{hashlib.sha256(image).hexdigest()[:8]}.png"
        urls[texture] = base_url + name
        yield name, image
    saved = {"SaveName": job.title, "GameMode": job.title, "ObjectStates": states}
    yield saved_name, json.dumps(saved, indent=1, default=urls.__getitem__).encode() + b"\n"


def _objects(target: Target) -> list[State]:
    job = target.run.job
    components = Components(job, target.say, job.options.dpi or USUAL_DPI)
    large: list[Thing] = []
    small: list[list[Thing]] = []
    copied = []
    for part in target.run.kit.parts:
        if part.form in ("poster", "leaflet"):
            large += components.of(part)
        elif part.sets > 1:
            copied.append(part)
        else:
            small.append(components.of(part))
    small += [[bag] for bag in components.sets(copied)] if copied else []
    if not (states := laid_out(large, small)):
        template = msg("A virtual table has no use for any of these parts. Name others with --parts.")
        raise CardgenError(error("nothing-to-export", template, Where(field="parts")))
    return states
