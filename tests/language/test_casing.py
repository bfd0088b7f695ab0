from unicodedata import normalize

import pytest

from cardgen.language.casing import capitals


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("", "en", ""),
        ("", "tr", ""),
        ("ice cream", "en", "ICE CREAM"),
        ("pingüino añil, camión", "es", "PINGÜINO AÑIL, CAMIÓN"),
        ("istanbul", "en", "ISTANBUL"),
        ("istanbul", "tr-TR", "İSTANBUL"),
        ("ışık izi", "TR", "IŞIK İZİ"),
        ("dil", "az_AZ", "DİL"),
        ("millî", "tr", "MİLLÎ"),
        ("İzmir".lower(), "tr", "İZMİR"),
        ("dil", "trv", "DIL"),
        ("Straße", "de", "STRAẞE"),
        ("ήλιος", "el", "ΗΛΙΟΣ"),
        ("Άλφα café", "en", "ΑΛΦΑ CAFÉ"),
        ("τσάι", "el", "ΤΣΑΪ"),
        ("άυλος", "el", "ΑΫΛΟΣ"),
        ("είναι", "el", "ΕΙΝΑΙ"),
        ("πρωτεΐνη", "el", "ΠΡΩΤΕΪΝΗ"),
        ("προϊόν", "el", "ΠΡΟΪΟΝ"),
        ("ναι ή όχι", "el", "ΝΑΙ Ή ΟΧΙ"),
        ("ἀρχῆς", "el", "ΑΡΧΗΣ"),
        ("Երևան", "en", "ԵՐԵՎԱՆ"),
        ("արև", "hyw", "ԱՐԵՒ"),
        ("йод ёж", "ru", "ЙОД ЁЖ"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_capitals(text, language, expected, form):
    assert capitals(normalize(form, text), language) == normalize("NFC", expected)


@pytest.mark.parametrize("text", ["می\u200cخواهم", "שלום", "क्षत्रिय", "น้ำ", "한글", "がっこう", "👩\u200d🚀", "მზე"])
def test_caseless_scripts_and_joiners_are_untouched(text):
    assert capitals(text, "en") == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("µm", "µm"),
        ("5 μm wide", "5 μm WIDE"),
        ("µg/ml", "µg/ML"),
        ("µm²", "µm²"),
        ("µ", "µ"),
        ("µtorrent", "µTORRENT"),
        ("μήλο", "ΜΗΛΟ"),
        ("θέµα", "ΘΕΜΑ"),  # old Greek PDFs use the micro sign as a letter
    ],
)
def test_micro_never_becomes_mega(text, expected):
    assert capitals(text, "en") == expected
