"""The least that makes a Word document or an OpenDocument spreadsheet."""

import io
import zipfile

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text, zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED)
    return saved.getvalue()


def document(body, prologue="", styles=""):
    text = f"{prologue}<w:document {WORD}><w:body>{body}</w:body></w:document>"
    return zipped({"word/document.xml": text, "word/styles.xml": f"<w:styles {WORD}>{styles}</w:styles>"})


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(inside, is_item=False):
    numbering = '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>' * is_item
    return f"<w:p>{numbering}{inside if '<' in inside else run(inside)}</w:p>"


def open_sheet(rows, settings="<a/>"):
    content = f'<a xmlns:table="t" xmlns:text="x"><table:table table:name="A">{rows}</table:table></a>'
    return zipped(
        {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content, "settings.xml": settings}
    )
