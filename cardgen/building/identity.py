"""What lets `check` tell the files of one build from those of any other, even after they are saved again."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256

from cardgen.building.run import Run
from cardgen.checking.agreement import RECORDS, SET
from cardgen.checking.records import record_digest
from cardgen.checking.rendering import opened
from cardgen.core import limits
from cardgen.version import VERSION


def marked(run: Run) -> Run:
    """The run, with a mark for the records of its PDFs that follows from everything that shapes them."""
    made_of = json.dumps([VERSION, run.record, _pictures(run)], sort_keys=True)
    mark = sha256(made_of.encode()).hexdigest()[:16]
    return replace(run, kit=run.kit._replace(record={**run.kit.record, SET: mark}))


def records_of(files: Mapping[str, bytes]) -> dict[str, object]:
    """The entry for `run.json` that says which record each PDF has."""
    digests = {}
    for name in (name for name in files if name.endswith(".pdf")):
        with opened(files[name]) as document:
            digests[name] = record_digest(document, name)
    return {RECORDS: digests}


def _pictures(run: Run) -> list[int]:
    """A run's record spells out its words, so how their list was saved makes no difference. It holds no pictures."""
    contents = run.deck.contents
    lists = {word.where.file for word in contents.words} if "words" in run.replay else set()
    pictures = (source for source in dict.fromkeys(contents.inputs) if source.name not in lists)
    return [zlib.crc32(source.read(limits.IMAGE_BYTES)) for source in pictures]
