"""Alters a PDF that cardgen wrote, as an editor or an accident might."""

import json
import re
import zlib


class EditedPdf:
    def __init__(self, data):
        table = data[int(data.rsplit(b"startxref", 1)[1].split()[0]) :]
        starts = [int(offset) for offset in re.findall(rb"(\d{10}) 00000 n", table)]
        ends = dict(zip(sorted(starts), [*sorted(starts)[1:], len(data) - len(table)], strict=True))
        self.objects = {
            number: data[start : ends[start]].decode("latin-1").split("obj", 1)[1].rsplit("endobj", 1)[0]
            for number, start in enumerate(starts, 1)
        }
        self._root = re.search(rb"/Root (\d+)", table)[1].decode()
        self._tree = self.find(r"/Type /Pages\b")
        self.pages = [int(number) for number in re.findall(r"(\d+) 0 R", self.objects[self._tree])]
        """Object numbers. Reorder or drop them to change the pages."""

    def find(self, pattern):
        return next(number for number, text in self.objects.items() if re.search(pattern, text.split("stream\n")[0]))

    def stream(self, number):
        return zlib.decompress(self.objects[number].split("stream\n", 1)[1].encode("latin-1")).decode("utf-8")

    def set_stream(self, number, text):
        packed = zlib.compress(text.encode("utf-8")).decode("latin-1")
        head = re.sub(r"/Length \d+", f"/Length {len(packed)}", self.objects[number].split("stream\n")[0])
        self.objects[number] = f"{head}stream\n{packed}\nendstream\n"

    def contents_of(self, page):
        return int(re.search(r"/Contents (\d+)", self.objects[self.pages[page - 1]])[1])

    def page(self, page):
        return self.stream(self.contents_of(page))

    def rewrite(self, page, change):
        """Passes the page's operators through `change`, which must change them."""
        changed = change(self.page(page))
        assert changed != self.page(page)
        self.set_stream(self.contents_of(page), changed)
        return self

    def page_of(self, part, number, side="front"):
        tag = f"/cardgen.{part}.{number}.{side} BMC"
        return next(page for page in range(1, len(self.pages) + 1) if tag in self.page(page))

    def rewrite_face(self, part, number, side, change):
        """Passes one face's operators, which are in its own millimetres, through `change`."""

        def on_page(text):
            start = text.index("EMC", text.index(f"/cardgen.{part}.{number}.{side} BMC")) + 3
            depth = 1
            for found in re.finditer(r"\b[qQ]\b", text[start:]):
                depth += 1 if found[0] == "q" else -1
                if depth == 0:
                    end = start + found.start()
                    return text[:start] + change(text[start:end]) + text[end:]
            raise AssertionError("the face never ends")

        return self.rewrite(self.page_of(part, number, side), on_page)

    def add_to_page(self, page, entries):
        number = self.pages[page - 1]
        self.objects[number] = self.objects[number].replace("/Contents", f"{entries} /Contents")
        return self

    @property
    def record(self):
        return json.loads(self.stream(self.find("/Type /EmbeddedFile")))

    @record.setter
    def record(self, contents):
        self.set_stream(self.find("/Type /EmbeddedFile"), json.dumps(contents))

    def save(self):
        kids = " ".join(f"{number} 0 R" for number in self.pages)
        self.objects[self._tree] = f"\n<</Type /Pages /Count {len(self.pages)} /Kids [{kids}]>>\n"
        body, table = "%PDF-1.7\n", "0000000000 65535 f \n"
        for number, text in self.objects.items():
            table += f"{len(body):010} 00000 n \n"
            body += f"{number} 0 obj{text}endobj\n"
        size = len(self.objects) + 1
        trailer = f"trailer\n<</Root {self._root} 0 R/Size {size}>>\nstartxref\n{len(body)}\n%%EOF\n"
        return f"{body}xref\n0 {size}\n{table}{trailer}".encode("latin-1")
