import csv
import io
import json
import random
import unicodedata
from pathlib import Path

import pytest

from cardgen.core import limits
from cardgen.core.problems import CardgenError

SAMPLES = [path.read_bytes() for path in sorted((Path(__file__).parent / "samples").rglob("*.*"))]
PIECES = [
    *"\n\n\n\r\t ,,;|\"'#:-*[]{}&!?\\\0\x1b\u200d\u0301\u2028\uffff²١",
    *["Word", "ant", "1", "2. ", "- ", ": ", "```\n", "sep=", "words", "\\ud83d", "---", "é", "灯", "null", "<<"],
    *["   ", "|---|\n", "#html:true\n", "&amp;", "**", "::", " and ", "Total", "Week 2", "[ ] ", "\u200b", "\n\n"],
]
WORDS = ["ant", "ice cream", "X-ray", "camión", "ключ", "灯塔", "دانش\u200cآموز", "👩\u200d🚀", "o'clock", "NO", "C#"]


def mangled(rng):
    data = bytearray(rng.choice([*SAMPLES, b"", b"", b"", b"[", b"a:\n- "]))
    for _ in range(rng.randint(1, 12)):
        at = rng.randint(0, len(data))
        added = rng.randbytes(2) if rng.random() < 0.05 else rng.choice(PIECES).encode()
        data[at : at + rng.choice([0, 0, 1, 5])] = added
    return bytes(data)


@pytest.mark.parametrize("seed", range(4))
def test_any_input_gives_clean_words_or_a_message(seed, read):
    rng = random.Random(seed)
    for _ in range(300):
        name = rng.choice(["pasted", "a.csv", "a.json", "a.yaml"])
        picks = {
            "column": rng.choice([None, None, "1", "b", "Word", "all", "", "²", [1, 2]]),
            "skip": rng.choice([None, None, None, 1, 3]),
            "back_column": rng.choice([None] * 6 + ["2", "Word"]),
            "where": rng.choice([None] * 9 + ["2=1", "a="]),
            "list": rng.choice([None, None, "1", "all", ""]),
            "encoding": rng.choice([None] * 12 + ["cp1252", "utf-16", "utf-7", "shift_jis"]),
            "separator": rng.choice([None] * 12 + ["tab", "none", "space", "::", ",", "|", "\\", "ant"]),
        }
        try:
            words, problems = read(mangled(rng), name, **picks)
        except CardgenError as refusal:
            assert str(refusal).encode()
            continue
        assert words
        assert len({word.lower() for word in words}) == len(words)
        for word in words:
            assert 0 < len(word) <= limits.WORD_LENGTH
            assert word == unicodedata.normalize("NFC", word.strip())
            assert not {"Cc", "Cs"} & set(map(unicodedata.category, word))
        assert all(str(problem).encode() and problem.severity != "error" for problem in problems)


def as_table(words, rng):
    saved = io.StringIO()
    writer = csv.writer(saved, delimiter=rng.choice(",;\t"), quoting=rng.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]))
    writer.writerows([["Week 3"], [], ["#", "Word"]][rng.randint(0, 3) :] + list(enumerate(words, 1)))
    return saved.getvalue()


@pytest.mark.parametrize("seed", range(4))
def test_a_list_reads_the_same_however_it_is_saved(seed, read):
    rng = random.Random(seed)
    for _ in range(50):
        words = rng.sample(WORDS, rng.randint(3, len(WORDS)))
        marker = rng.choice(["", "- ", "• ", "{}. ", "{})\t"])
        texts = [
            rng.choice(["\n", "\r\n", "\r", " \n\n"]).join(marker.format(n) + word for n, word in enumerate(words, 1)),
            rng.choice([",", ", ", "; "]).join(words),
            json.dumps(words, indent=rng.choice([None, 2, "\t"])),
            "words:\n" + "".join(f"  - {word}\n" for word in words),
            as_table(words, rng),
        ]
        for text in texts:
            text = unicodedata.normalize(rng.choice(["NFC", "NFD"]), text)
            assert read(text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "utf-32"])))[0] == words, text
