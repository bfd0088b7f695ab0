import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from scripts.static_site.fetching import built_pillow, pinned_wheels, require
from scripts.static_site.first_screen import default_draft, first_screens
from scripts.static_site.licences import licences
from scripts.static_site.packing import packed, read_for_the_first_preview
from scripts.static_site.page import page_files, whole_site
from scripts.static_site.python_files import python_files

_OWN_NAMES = {"index.html", "manifest.json", "licences.txt", "service-worker.js", ".nojekyll"}


@click.command()
@click.option("-o", "--output", required=True, type=click.Path(file_okay=False, path_type=Path), metavar="FOLDER")
@click.option(
    "--pillow",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="WHEEL",
    help="A Pillow wheel for Pyodide, to use instead of building one.",
)
def main(output: Path, pillow: Path | None) -> None:
    """Writes the whole studio as plain files, for any static host."""
    _refuse_to_replace_others(output)
    require("node", "npm", advice="Install Node.js 20 or later.")
    wheels = [*pinned_wheels(), pillow or built_pillow()]
    with TemporaryDirectory() as scratch:
        # This computer's saved printer must not become every visitor's.
        os.environ["CARDGEN_SETTINGS"] = scratch
        files = python_files(wheels, Path(scratch))
        python = packed(files, read_for_the_first_preview(files, default_draft("en"), Path(scratch)))
        site = whole_site(python | page_files() | first_screens(), licences(wheels))
    _write(site, output.resolve())
    click.echo(f"Wrote {len(site)} files, of {sum(map(len, site.values())) / 1e6:.0f} MB, to {output}.")


def _refuse_to_replace_others(output: Path) -> None:
    names = {path.name for path in output.glob("*")}
    others = {name for name in names - _OWN_NAMES if not name.startswith("v-")}
    if others or (names and not names >= _OWN_NAMES):
        raise click.ClickException(f"{output} holds files that are not an earlier site's. Name a new or empty folder.")


def _write(site: dict[str, bytes], output: Path) -> None:
    output.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=output.parent) as beside:
        new = Path(beside) / "new"
        for name, data in site.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(data)
        if output.exists():
            shutil.move(output, Path(beside) / "old")
        new.rename(output)


main()
