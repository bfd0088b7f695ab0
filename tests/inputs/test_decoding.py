import pytest

from cardgen.core.problems import CardgenError
from cardgen.inputs.decoding import decode
from cardgen.inputs.nodes import read_yaml
from cardgen.inputs.sources import in_memory


@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_settles_it(codec):
    assert decode("\ufeffaño\r\n灯塔\rsol\r\r\n".encode(codec), "a.txt", "cp1251") == ("año\n灯塔\nsol\n", [])


@pytest.mark.parametrize(
    ("codec", "words"),
    [
        ("windows-1252", "año"),
        ("windows-1252", "été œuf à garçon l’île"),
        ("windows-1252", "¿qué? 3.º piñata Straße smörgås"),
        ("windows-1250", "żółw łódź książka gęś"),
        ("windows-1250", "čaj řeka kůň město"),
        ("windows-1254", "ağaç ışık şeker göz kapı yağmur güneş balık kuş çiçek"),
        ("windows-1251", "ключ лук коса замок ручка"),
        ("windows-1253", "θάλασσα ήλιος σπίτι νερό"),
        ("windows-1255", "מגדל בית ספר חתול מים לחם שולחן"),
        ("windows-1256", "مفتاح بيت كتاب شمس قمر"),
        ("cp874", "น้ำแข็ง บ้าน แมว ทะเล"),
        ("cp932", "さくら 灯台 ロボット 学校"),
        ("gb18030", "灯塔 月亮 河流 老虎 学校"),
        ("big5hkscs", "燈塔 月亮 河流 老虎 學校"),
        ("cp949", "호랑이 학교 사과 바다"),
        ("utf-16-le", "Löwe Bär"),
        ("utf-16-be", "ключ лук коса"),
    ],
)
def test_a_guess_is_right_and_reported(codec, words):
    text = words.replace(" ", "\n") + "\n"
    decoded, [problem] = decode(text.encode(codec), "a.txt")
    assert (decoded, problem.values["encoding"]) == (text, codec)
    assert "--encoding" in problem.message


@pytest.mark.parametrize(
    ("codec", "title"),
    [
        ("cp1252", "Anna’s “game” – £5"),
        ("cp1252", "El año de la niña"),
        ("cp1252", "Größe für Jörg"),
        ("cp1252", "Noël à Paris"),
        ("cp1252", "Crème brûlée"),
        ("cp1252", "Città di Niccolò"),
        ("cp1252", "Festa do João"),
        ("cp1250", "Święta w Łodzi"),
        ("cp1251", "Наша игра"),
        ("cp1256", "لعبة العائلة"),
        ("gbk", "我们的游戏"),
    ],
)
def test_a_short_deck_in_a_windows_code_page_is_read_and_its_line_is_shown(codec, title):
    root, [problem] = read_yaml(in_memory("deck.yaml", f"extends: codenames\r\ntitle: {title}\r\n".encode(codec)))
    assert root["title"].text == title
    assert (problem.severity, problem.code, problem.line) == ("warning", "encoding", 2)
    assert f"'title: {title}'" in problem.message


def test_the_warning_shows_the_doubtful_part_of_a_long_line():
    text, [problem] = decode(b"sol\n" + "x".ljust(200).encode() + "camión niño\n".encode() + b"a\xf1o\n", "a.txt")
    assert (problem.line, text.split()[2] in problem.message) == (2, True)


def test_the_end_of_a_long_file_counts():
    assert decode(b"cat\n" * 100_000 + "año".encode(), "a.txt")[0].endswith("año")


@pytest.mark.parametrize("text", ["", "\n", "a", "OTTO\nBMW\n", "BMW\n", "# coding: latin-1\naño\n"])
def test_utf8_is_read_without_a_word(text):
    assert decode(text.encode(), "a.txt") == decode(text.encode() + b"\x1a", "a.txt") == (text, [])


def test_a_named_encoding_beats_the_guess():
    assert decode("čaj".encode("cp1250"), "a.txt", "cp1250") == ("čaj", [])


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_named_encoding_leaves_utf8_alone(encoding):
    assert decode("año\n".encode(), "a.txt", encoding) == ("año\n", [])


@pytest.mark.parametrize(
    ("data", "encoding", "code", "line"),
    [
        (b"ant", "klingon", "unknown-encoding", None),
        (b"ant", "hex", "unknown-encoding", None),
        (b"ant", "unicode_escape", "unknown-encoding", None),
        (b"sol\na\xf1o", "utf-8", "wrong-encoding", 2),
        (b"\xff\xfea\x00b", None, "wrong-encoding", 1),
        (bytes(range(256)), None, "not-text", None),
    ],
)
def test_refusals(data, encoding, code, line):
    with pytest.raises(CardgenError) as raised:
        decode(data, "a.txt", encoding)
    assert [(problem.code, problem.line) for problem in raised.value.problems] == [(code, line)]


@pytest.mark.parametrize("encoding", ["ascii", "utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_read_without_loading_the_language_models(encoding):
    from chardet import models

    models._load_models_data.cache_clear()
    models.get_enc_index.cache_clear()
    text = "pinguino\n" if encoding == "ascii" else "pingüino\n"
    assert decode(text.encode(encoding), "a.txt") == (text, [])
    assert models._load_models_data.cache_info().currsize == 0
