"""A tiny OpenType font with CFF outlines, in which one character is a black box."""

from struct import pack


def box_font(character, width=500):
    return _sfnt(_tables(character, width))


def as_woff(character):
    tables = _tables(character, 500)
    directory, body = b"", b""
    for tag, data in tables.items():
        directory += pack(">4s4I", tag, 44 + 20 * len(tables) + len(body), len(data), len(data), 0)
        body += data + bytes(-len(data) % 4)
    length = 44 + len(directory) + len(body)
    return pack(">4s4sIHHI24x", b"wOFF", b"OTTO", length, len(tables), 0, len(_sfnt(tables))) + directory + body


def _sfnt(tables):
    directory, body = b"", b""
    for tag, data in tables.items():
        directory += pack(">4s3I", tag, 0, 12 + 16 * len(tables) + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    return pack(">4sH6x", b"OTTO", len(tables)) + directory + body


def _tables(character, width):
    code = ord(character)
    return {
        b"CFF ": _cff(width),
        b"cmap": pack(">4HI2H6I", 0, 1, 3, 10, 12, 12, 0, 28, 0, 1, code, code, 1),
        b"head": pack(">4I2H34x", 0x10000, 0, 0, 0x5F0F3CF5, 0, 1000),
        b"hhea": pack(">I2h26xH", 0x10000, 800, -200, 2),
        b"hmtx": pack(">4H", 500, 0, width, 0),
        b"maxp": pack(">IH", 0x5000, 2),
    }


def _cff(width):
    def numbers(*values):
        return b"".join(pack(">Bh", 28, value) for value in values)

    def index(*items):
        ends = [1 + sum(map(len, items[:count])) for count in range(len(items) + 1)]
        return pack(">HB", len(items), 1) + bytes(ends) + b"".join(items)

    def head(outlines_at):
        return bytes([1, 0, 4, 1]) + index(b"Box") + index(numbers(outlines_at) + b"\x11") + bytes(4)

    move, lines, end = b"\x15", b"\x05", b"\x0e"
    box = numbers(0, 0) + move + numbers(width, 0, 0, 700, -width, 0) + lines + end
    return head(len(head(0))) + index(end, box)
