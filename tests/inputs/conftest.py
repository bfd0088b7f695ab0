import io
import zipfile

import openpyxl
import pytest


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
