import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from cardgen import check
from cardgen.core.bundled import DATA
from cardgen.decks.format import json_schema
from tests.support.files import write

ROOT = Path(__file__).parents[2]
SCHEMA = json.loads((DATA / "deck.schema.json").read_text("utf-8"))
GOOD = [
    *(DATA / "decks").iterdir(),
    *(ROOT / "examples").glob("*.yaml"),
    *(ROOT / "tests/frozen/format-1").glob("*.yaml"),
    *(Path(__file__).parent / "samples").glob("good-*"),
]


def is_accepted(text):
    as_an_editor_reads_it = json.loads(json.dumps(yaml.safe_load(text)))
    return jsonschema.Draft202012Validator(SCHEMA).is_valid(as_an_editor_reads_it)


def test_the_published_schema_is_the_readers_own_grammar():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    assert json_schema() == SCHEMA, "run scripts/redraw"


@pytest.mark.parametrize("path", GOOD, ids=lambda path: path.stem)
def test_good_decks_pass(path):
    assert is_accepted(path.read_text("utf-8"))


@pytest.mark.parametrize(
    "deck",
    [
        "extends: codenames\nlayuot: duet",
        "extends: codenames\nlayout: {rows: 11}",
        "extends: codenames\ncase: lower",
        "extends: codenames\nkeys: [{starts: red}]",
        "extends: codenames\nprices: {key: 5}\nlayout: duet",
        "extends: spy-alley\nprices: {key: -30}",
        "extends: spy-alley\nnations: {french: {colour: '#12345'}}",
        "extends: spy-alley\nboard: {alley: [{shop: hats}]}",
    ],
)
def test_the_schema_and_check_refuse_the_same_decks(deck):
    assert not is_accepted(deck)
    assert not check(write("deck.yaml", deck)).ok
