"""One text file with the licence of everything that the site holds."""

import re
import zipfile
from pathlib import Path

import click

from cardgen.core.bundled import FONTS
from scripts.static_site.page import ROOT

_LICENCE = re.compile(r"\.dist-info/.*(licen[cs]e|copying|notice)", re.IGNORECASE)


def licences(wheels: list[Path]) -> str:
    kept = [*sorted((ROOT / "site" / "licences").iterdir()), *sorted(FONTS.glob("*-LICENSE.txt"))]
    texts = {"cardgen": (ROOT / "LICENSE").read_bytes(), **{path.stem: path.read_bytes() for path in kept}}
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if _LICENCE.search(name) and not name.endswith("/")]
            if not names:
                raise click.ClickException(f"{wheel.name} holds no licence, so the site cannot pass it on.")
            texts |= {name: archive.read(name) for name in names}
    rule = "=" * 78
    return "".join(f"{rule}\n{name}\n{rule}\n\n{text.decode(errors='replace')}\n\n" for name, text in texts.items())
