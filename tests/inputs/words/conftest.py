import io
import zipfile

import openpyxl
import pytest

from cardgen.core.problems import CardgenError
from cardgen.inputs.sources import in_memory
from cardgen.inputs.tables import Picks
from cardgen.inputs.words import read_words


@pytest.fixture
def read():
    """The texts and problems of a file's content."""

    def read(content, name="pasted", **picks):
        data = content.encode() if isinstance(content, str) else content
        words, problems = read_words(in_memory(name, data), Picks.from_mapping(picks))
        return [word.text for word in words], problems

    return read


@pytest.fixture
def refusal(read):
    """The first reason for which a file's content is refused."""

    def refusal(content, name="pasted", **picks):
        with pytest.raises(CardgenError) as raised:
            read(content, name, **picks)
        return raised.value.problems[0]

    return refusal


@pytest.fixture
def workbook():
    """An .xlsx file with these sheets. `edit` changes the workbook, and `xml` is added to the first sheet's rows."""

    def workbook(edit=None, xml=b"", **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        if edit:
            edit(book)
        saved, changed = io.BytesIO(), io.BytesIO()
        book.save(saved)
        with zipfile.ZipFile(saved) as before, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as after:
            for part in before.namelist():
                after.writestr(part, before.read(part).replace(b"</sheetData>", xml + b"</sheetData>"))
        return changed.getvalue()

    return workbook
