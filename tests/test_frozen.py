from pathlib import Path

import pytest
import yaml

from cardgen import check, generate_keys, load_deck
from tests.support.files import amounts, measured, text

FORMAT_1 = Path(__file__).parent / "frozen" / "format-1"


@pytest.mark.parametrize("name", ["classic", "duet"])
def test_key_files_print_their_own_keys(name, cardgen):
    path = FORMAT_1 / f"{name}.keys.yaml"
    written = [
        (
            "".join(key["grid"]).replace(" ", ""),
            key.get("starts"),
            "".join(key.get("back", "")).replace(" ", "") or None,
        )
        for key in yaml.safe_load(path.read_text("utf-8"))["keys"]
    ]
    assert [(key.grid, key.starts, key.back) for key in generate_keys(path)] == written
    cardgen("keycards", path)
    assert measured("output/keycards.pdf") == {"keys": (len(written), "67×67")}
    assert "seed 7" in text("output/keycards.pdf")


def test_a_word_deck_keeps_every_entry(cardgen):
    path = FORMAT_1 / "words.yaml"
    deck = load_deck(path)
    assert (deck.title, deck.language) == ("Noche en familia", "es")
    cardgen("words", path)
    assert measured("output/words.pdf") == {"words": (4, "67×67")}
    assert {"banco", "NO", "007", "año"} <= set(text("output/words.pdf").split())


def test_spy_alley_decks_keep_their_boards(cardgen):
    cardgen("board", FORMAT_1 / "spy-alley-whole.yaml", "--paper", "a3")
    assert amounts("output/board.pdf") == {"$10": 7, "$15": 2, "$5": 2, "$30": 1, "$20": 1}
    assert check(FORMAT_1 / "spy-alley-short.yaml").ok
    cardgen("board", FORMAT_1 / "spy-alley-short.yaml", "--paper", "a3")
    assert text("output/board.pdf").count("COMETS") == 2


def test_saved_settings_still_apply(cardgen, monkeypatch):
    monkeypatch.setenv("CARDGEN_SETTINGS", str(FORMAT_1 / "settings"))
    cardgen("keycards", "--seed", 1, "-o", "saved.pdf")
    monkeypatch.setenv("CARDGEN_SETTINGS", "nowhere")
    flags = ("--paper", "letter", "--sides", "short", "--margin", "6", "--back-offset", "1.5,-0.5")
    cardgen("keycards", "--seed", 1, "-o", "flags.pdf", *flags)
    assert Path("saved.pdf").read_bytes() == Path("flags.pdf").read_bytes()
