"""Finds, in a zip that the studio gave, the files that say what was printed."""

import posixpath

from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.export.at_home import HOME_FOLDER
from cardgen.storage.locations import COMPLETE, PRECUT
from cardgen.studio.service.drafts import UPLOAD_OPTIONS
from cardgen.studio.service.opening import is_companion
from cardgen.studio.service.unzipping import unzipped
from cardgen.studio.service.uploads import safe_name


def printed_in(data: bytes, name: str) -> dict[str, bytes]:
    """A whole set knows the most. Failing that, the decks that were written beside its PDFs serve, and then those."""
    not_its_own = (HOME_FOLDER, *(f"{option}/" for option in UPLOAD_OPTIONS))
    files = {path: held for path, held in unzipped(data, name).items() if not path.startswith(not_its_own)}
    whole = [path for path in files if posixpath.basename(path) in (COMPLETE, PRECUT)]
    chosen = whole or list(filter(is_companion, files)) or [path for path in files if path.endswith(".pdf")]
    if not chosen:
        template = msg("The zip holds no PDF and no key file. Choose one that the studio gave you.")
        raise CardgenError(error("nothing-printed", template, Where(name)))
    stem = name.rpartition(".")[0]
    return {safe_name(f"{stem}-{posixpath.basename(path)}"): files[path] for path in chosen}
