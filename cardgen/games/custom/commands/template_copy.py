"""The file that `cardgen template` writes."""

import json
import re

from cardgen.core.bundled import DATA
from cardgen.core.problems import CardgenError, msg, unknown
from cardgen.games.custom.templates.template import template_file, template_names
from cardgen.language.messages import said
from cardgen.language.topics import starter

COMMENT = re.compile("(?<=  # ).+")
_ABOUT = re.compile("(?m)(?<=^about: ).+")


def copy_of_template(name: str, language: str) -> str:
    if name not in template_names():
        raise CardgenError(unknown("template", name, template_names()))
    head = starter("template", language).format(name=name, schema=(DATA / "template.schema.json").as_uri())
    text = template_file(name).path.read_text("utf-8")
    text = _ABOUT.sub(lambda about: json.dumps(said(msg(about[0]), language), ensure_ascii=False), text)
    return head + COMMENT.sub(lambda comment: said(msg(comment[0]), language), text)
