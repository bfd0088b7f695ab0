"""Finds, in a zip that the studio gave, the files that say which keys and words were printed."""

import posixpath

from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.export.at_home import HOME_FOLDER
from cardgen.storage.locations import COMPLETE, PRECUT
from cardgen.studio.service.unzipping import unzipped
from cardgen.studio.service.uploads import safe_name


def printed_in(data: bytes, name: str) -> dict[str, bytes]:
    """A whole set knows its words too. Failing that, key files serve, and then any PDF."""
    files = {path: held for path, held in unzipped(data, name).items() if not path.startswith(("avoid/", HOME_FOLDER))}
    whole = [path for path in files if posixpath.basename(path) in (COMPLETE, PRECUT)]
    key_files, pdfs = ([path for path in files if path.endswith(suffix)] for suffix in (".keys.yaml", ".pdf"))
    # Of ready grids, only the spymasters' cards hold the keys.
    chosen = whole or key_files or [path for path in pdfs if path.replace(".pdf", "-spymasters.pdf") not in files]
    if not chosen:
        template = msg("The zip holds no PDF and no key file. Choose one that the studio gave you.")
        raise CardgenError(error("nothing-printed", template, Where(name)))
    stem = name.rpartition(".")[0]
    return {safe_name(f"{stem}-{posixpath.basename(path)}"): files[path] for path in chosen}
