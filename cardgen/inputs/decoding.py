"""Bytes to text, in whatever encoding the file was saved."""

import codecs
import re
from collections import Counter
from contextlib import suppress
from itertools import pairwise

from cardgen.core.problems import CardgenError, Problem, Where, error, msg, note

# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_FOR_FILES = frozenset(["idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined"])
_CONTROLS = bytes([*range(9), *range(14, 26), *range(28, 32)])
_SAMPLED_BYTES = 20_000

_PUNCTUATION = r"(?<!\w)[¿¡«“‘„•·€£]|[»”…®™°€](?!\w)|(?<=[a-zA-Z])[’´]|(?<=[nN.\d])[ºª]|(?<!\w)[–—](?!\w)|\xa0(?!\w\b)"
_BESIDE_LATIN = r"[a-zA-Z][^\x00-\x7f]|[^\x00-\x7f][a-zA-Z]"
_WESTERN = ("áéíóúñüàèçïòãõâêôäöåëîßøæ", "àâæçéèêëîïôœùûüÿ", "àèéìíòóù", "áðéíóúýþæö", "äöõüšžå")
# Statistics fail on short lists in Latin letters, so a code page is judged by whether it spells one alphabet.
_ALPHABETS = {
    "windows-1252": _WESTERN,
    "windows-1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ"),
    "windows-1254": ("çğıİöşüâî",),
    "mac-roman": _WESTERN[:3],
    "cp850": _WESTERN[:3],
    "windows-1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "iso-8859-2": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž"),
}
# For other alphabets, the commonest letters: in the right code page they make up most of any list.
_COMMON_LETTERS = {
    "windows-1251": "оеаинтсрвлкмдпуі",
    "windows-1253": "αοιετνρσςκπμληάέίόή",
    "windows-1255": "יוהלמארתבשנםןחקד",
    "windows-1256": "الیيمونربتةدسعقحه",
    "koi8-r": "оеаинтсрвлкмдпу",
    "cp866": "оеаинтсрвлкмдпу",
    "cp874": "านรอกเงมยลวดทสตะัี่้",
}
# For two-byte encodings, the rows that hold kana, Hangul and the everyday Chinese characters.
_COMMON_PAIRS = {
    "cp949": rb"[\xb0-\xc8][\xa1-\xfe]",
    "gb18030": rb"[\xb0-\xd7][\xa1-\xfe]",
    "cp932": rb"[\x81-\x83\x88-\x98].",
    "euc-jp": rb"[\xa1\xa4\xa5\xb0-\xcf].",
    "cp950": rb"[\xa4-\xc6].",
}
# These two are by far the likeliest, and Western lists borrow words from one another's languages.
_HEAD_START = {"windows-1252": 0.1, "windows-1251": 0.04}


def decode(data: bytes, file: str, encoding: str | None = None) -> tuple[str, list[Problem]]:
    """The text with `\\n` line ends, and a note when the encoding had to be guessed."""
    text, problems = _decode(data, file, encoding)
    # Some programs write CR CR LF, and DOS ended files with Ctrl-Z.
    return re.sub("\r\r\n|\r\n?", "\n", text).lstrip("\ufeff").removesuffix("\x1a"), problems


def _decode(data: bytes, file: str, encoding: str | None) -> tuple[str, list[Problem]]:
    codec = _codec(encoding, file) if encoding else None
    for mark, marked in _MARKS:
        if data.startswith(mark):
            data = data[len(mark) :]
            if marked != "utf-8":
                return _strictly(data, marked, file), []
    if codec and not _is_evidently_utf8(data, codec):
        return _strictly(data, codec, file), []
    top = data[:_SAMPLED_BYTES]
    if wide := _unmarked_utf16(top):
        return _strictly(data, wide, file), [_guessed(wide, file)]
    if len(top) - len(top.translate(None, _CONTROLS)) > 2 + len(top) // 20:
        template = msg(
            "This is not a text file. Save it as plain text in UTF-8, or name its encoding with --encoding.",
            name="not-text",
        )
        raise CardgenError(error("not-text", template, Where(file)))
    with suppress(UnicodeDecodeError):
        return data.decode(), []
    return _legacy(data, file)


def _codec(encoding: str, file: str) -> str:
    with suppress(LookupError, ValueError):
        name = codecs.lookup({"ansi": "cp1252"}.get(encoding.lower(), encoding)).name
        if name not in _NOT_FOR_FILES and "a".encode(name):  # which raises for hex, zlib and the like
            return name
    template = msg(
        "'{typed}' is not an encoding. Use one such as utf-8, utf-16, windows-1252, windows-1251 or shift_jis."
    )
    raise CardgenError(error("unknown-encoding", template, Where(file, field="encoding"), typed=encoding[:60]))


def _is_evidently_utf8(data: bytes, codec: str) -> bool:
    """One --encoding serves every source of a command, and must not garble those that do not need it."""
    try:
        text = data.decode()
    except UnicodeDecodeError:
        return False
    if codec.startswith(("utf-16", "utf-32")):
        return b"\0" not in data and b"\n" in data
    # A word or two in a two-byte encoding can be valid UTF-8 by chance.
    is_two_byte = len(b"\xb0\xa1".decode(codec, "replace")) == 1 or "jis" in codec or codec == "cp932"
    return len(data) - len(text) > (8 if is_two_byte else 0)


def _strictly(data: bytes, codec: str, file: str) -> str:
    try:
        return data.decode(codec)
    except UnicodeError as failure:
        line = data[: getattr(failure, "start", 0)].count(b"\n") + 1
        template = msg(
            "The text is not valid {encoding}. Save the file as UTF-8, or name its encoding with --encoding.",
            name="wrong-encoding",
        )
        raise CardgenError(error("wrong-encoding", template, Where(file, line), encoding=codec)) from None


def _guessed(codec: str, file: str) -> Problem:
    template = msg(
        "The file is not UTF-8, so it was read as {encoding}. If letters look wrong, use --encoding.", name="encoding"
    )
    return note("encoding", template, Where(file), encoding=codec)


def _unmarked_utf16(top: bytes) -> str | None:
    """Whatever the script, UTF-16 has zero bytes beside its line ends, and mostly on one side."""
    for codec, high, low in (("utf-16-le", top[1::2], top[::2]), ("utf-16-be", top[::2], top[1::2])):
        zeros = high.count(0)
        if len(top) % 2 == 0 and zeros > max(1, 2 * low.count(0)) and zeros >= top.count(b"\n"):
            return codec
    return None


def _legacy(data: bytes, file: str) -> tuple[str, list[Problem]]:
    escaped = data.decode("utf-8", "surrogateescape")
    stray = re.compile("[\udc80-\udcff]+")
    first = stray.search(escaped)
    start = escaped.rfind("\n", 0, max(0, first.start() - _SAMPLED_BYTES // 2)) + 1 if first else 0
    top = escaped[start : start + _SAMPLED_BYTES]
    accented = [line for line in top.splitlines() if not line.isascii()]
    sound = "".join(line for line in accented if not stray.search(line))
    # Two files joined, or one edited in two programs. Other encodings form whole lines of UTF-8 only by rare chance.
    is_mixed = bool(re.search("[a-zA-Z][\xc0-\u017f]|[\xc0-\u017f][a-zA-Z]", sound)) or (
        len(re.sub("[\0-\x7f]", "", sound)) > len("".join(stray.findall(top)))
    )
    if is_mixed:
        others = "\n".join(line for line in accented if stray.search(line))
        codec = _guess(others.encode("utf-8", "surrogateescape"))
    if not is_mixed or codec in _COMMON_PAIRS:
        codec = _guess(data)
        return _strictly(data, codec, file), [_guessed(codec, file)]
    text = escaped.translate({0xDC00 + byte: bytes([byte]).decode(codec, "replace") for byte in range(128, 256)})
    template = msg("Some lines are not UTF-8, so they were read as {encoding}. Check their accents.")
    return text, [note("encoding", template, Where(file), encoding=codec)]


def _guess(data: bytes) -> str:
    first = re.search(rb"[\x80-\xff]", data)
    start = max(0, first.start() - 100) if first else 0
    top = data[start : start + _SAMPLED_BYTES]
    scores: dict[str, float] = {}
    for codec in (*_ALPHABETS, *_COMMON_PAIRS, *_COMMON_LETTERS):
        with suppress(UnicodeDecodeError):
            # The sample may end in the middle of a character; the file may not.
            text = codecs.getincrementaldecoder(codec)().decode(top, final=len(top) < _SAMPLED_BYTES)
            scores[codec] = _score(text, top, codec)
    best = max(scores, key=scores.__getitem__)  # the first of equals, so the order of the tables matters
    if scores[best] >= 0.5:
        return best
    from charset_normalizer import from_bytes

    match = from_bytes(top).best() if len(top) > 200 else None
    return match.encoding if match else best


def _score(text: str, data: bytes, codec: str) -> float:
    """The share of the text beyond ASCII that is what this encoding's languages would write."""
    if codec in _COMMON_PAIRS:
        pairs = re.findall(rb"[\x80-\xff].", data, re.DOTALL)
        common = re.compile(_COMMON_PAIRS[codec], re.DOTALL)
        return _share(sum(bool(common.match(pair)) for pair in pairs) - _count(_BESIDE_LATIN, text), len(pairs)) * 0.95
    text = re.sub(_PUNCTUATION, " ", text)
    unusual = Counter(re.findall("[^\0-\x7f]", text))
    # A capital inside a word is what an accent becomes in the wrong code page.
    faults = sum(not (a + b).isascii() and a.islower() and b.isupper() for a, b in pairwise(text))
    if codec in _COMMON_LETTERS:
        alphabets: tuple[str, ...] = (_COMMON_LETTERS[codec],)
        faults += _count(_BESIDE_LATIN, text) + _count(r"[ςךםןףץة]\w|\b[ьыъ]|[σ]\b", text)
    else:
        alphabets = _ALPHABETS[codec]
        faults += len("".join(re.findall("[^\0-\x7f]{4,}|(?<![!-~])[^\0-\x7f]{2,}(?![!-~])", text)))
    fitting = max(
        sum(count for letter, count in unusual.items() if letter in alphabet or letter.lower() in alphabet)
        for alphabet in alphabets
    )
    return _share(fitting - faults, unusual.total()) + _HEAD_START.get(codec, 0)


def _count(pattern: str, text: str) -> int:
    return len(re.findall(pattern, text))


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 1.0
