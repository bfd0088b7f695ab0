"""The word lists, keys and photos that the programs are given. They are the same on every run."""

import csv
import io
import json
import math
import random
from itertools import accumulate
from pathlib import Path
from statistics import NormalDist

from PIL import Image

import cardgen

SEED = 1

_ONSETS = "b c d f g h j k l m n p r s t v w z br ch cl dr fl gr pl sh st th tr"
_VOWELS = "a e i o u a e i o ai ea oo ou"
_ENDINGS = ("", "", "", "n", "r", "l", "t", "ck", "ng", "st")
_SYLLABLES = {1: 20, 2: 55, 3: 20, 4: 5}  # by weight; the longest words have to shrink
_VOCABULARY = 4_000
_MEDIAN_TEXT, _LONGEST_TEXT = 700, 3_900  # characters
_SPREAD = 0.6


def word_list(count: int) -> str:
    """Distinct, pronounceable words, one a line."""
    chance = random.Random(SEED)
    onsets, vowels = _ONSETS.split(), _VOWELS.split()
    words: dict[str, None] = {}
    while len(words) < count:
        [length] = chance.choices(list(_SYLLABLES), list(_SYLLABLES.values()))
        word = "".join(chance.choice(onsets) + chance.choice(vowels) for _ in range(length)) + chance.choice(_ENDINGS)
        if len(word) >= 3:
            words[word] = None
    return "\n".join(words) + "\n"


def spell_sheet(count: int) -> str:
    """CSV with a name, a kind, four figures and a text. The texts' lengths are log-normal, and their words Zipfian."""
    chance = random.Random(SEED)
    words = sorted(word_list(_VOCABULARY).split(), key=len)
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    kinds = [word.title() for word in chance.sample(words[500:1000], 8)]
    lengths = [
        min(_LONGEST_TEXT, round(_MEDIAN_TEXT * math.exp(NormalDist(0, _SPREAD).inv_cdf((rank + 0.5) / count))))
        for rank in range(count)
    ]
    chance.shuffle(lengths)

    def prose(length: int) -> str:
        text = ""
        while len(text) < length:
            sentence = chance.choices(words, cum_weights=weights, k=chance.randint(6, 22))
            lead = f"**{chance.choice(words).title()}.** " if text.endswith("\n") and chance.random() < 0.3 else ""
            text += f"{lead}{' '.join(sentence).capitalize()}." + ("\n" if chance.random() < 0.25 else " ")
        cut = text[:length].rpartition(" ")[0]
        return cut.rstrip(" .\n") + "."

    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator="\n")
    writer.writerow(["Name", "Type", "Level", "Casting time", "Range", "Duration", "Description"])
    for length in lengths:
        name = " ".join(chance.sample(words[:3000], 2)).title()
        figures = [f"{chance.randint(1, 9)}{unit}" for unit in ("", " actions", "0 feet", " minutes")]
        writer.writerow([name, chance.choice(kinds), *figures, prose(length)])
    return sheet.getvalue()


def dealt_keys(count: int, plain: bool) -> str:
    """As JSON, the very keys that cardgen deals while it is timed."""
    keys = cardgen.generate_keys(count=count, seed=SEED, plain=plain)
    return json.dumps([{"starts": key.starts, "grid": key.grid} for key in keys])


def photos(count: int, folder: Path) -> None:
    """JPEGs of 12 megapixels in `folder/photos`, with about as much detail as a phone's."""
    chance = random.Random(SEED)
    (folder / "photos").mkdir(exist_ok=True)
    for number in range(count):
        grain = Image.frombytes("RGB", (400, 300), chance.randbytes(400 * 300 * 3))
        grain.resize((4000, 3000), Image.Resampling.BICUBIC).save(folder / "photos" / f"{number}.jpg", quality=90)
