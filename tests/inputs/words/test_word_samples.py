import json
from pathlib import Path

import pytest

from cardgen.core import bundled
from cardgen.inputs.sources import DiskFile
from cardgen.inputs.words import merge, read_words

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
AWKWARD = json.loads((SAMPLES / "awkward" / "expected.json").read_bytes())


@pytest.mark.parametrize("has_suffix", [True, False])
@pytest.mark.parametrize("name", EXPECTED)
def test_sample(name, has_suffix, read, refusal):
    data, expected = (SAMPLES / name).read_bytes(), EXPECTED[name]
    name = name if has_suffix else "pasted"
    if "words" in expected:
        words, problems = read(data, name)
        assert words == expected["words"]
        assert problems or "reports" not in expected
        return
    message = refusal(data, name).message
    for option, words in expected.get("with_options", {}).items():
        flag, value = option.split()
        assert flag in message
        assert read(data, name, **{flag[2:]: value})[0] == words


@pytest.mark.parametrize("has_suffix", [True, False])
@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_sample(name, has_suffix, read):
    expected = AWKWARD[name]
    picks = {"column": expected["options"].removeprefix("--column ")} if "options" in expected else {}
    data = (SAMPLES / "awkward" / name).read_bytes()
    words, problems = read(data, name if has_suffix else "pasted", **picks)
    assert words == expected["words"]
    if "or_names" in expected:
        assert any(expected["or_names"] in problem.message for problem in problems)


@pytest.mark.parametrize("language", bundled.languages())
def test_bundled_lists_are_full_clean_and_distinct(language):
    lists = []
    for name, count in ((language, 400), (f"{language}-kids", 200)):
        path = bundled.DATA / "words" / f"{name}.txt"
        words, problems = read_words(DiskFile(path))
        assert (len(words), problems) == (count, [])
        assert [word.text for word in words] == path.read_text("utf-8").splitlines()
        assert all(word.text.isalpha() for word in words)
        lists.append(words)
    merged, repeats = merge(lists)
    assert (len(merged), repeats) == (600, [])
