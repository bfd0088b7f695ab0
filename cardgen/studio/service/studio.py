"""The studio's jobs. Each request carries its whole draft, so tabs share nothing but uploads."""

import threading
from collections.abc import Sequence

from cardgen.core.problems import CardgenError, unknown
from cardgen.games import GAMES
from cardgen.inputs.pictures import is_picture
from cardgen.printing.document import Progress
from cardgen.storage.settings import saved_settings
from cardgen.studio.service import figures
from cardgen.studio.service.benches import template_pictures
from cardgen.studio.service.catalogue import catalogue, emblem_words
from cardgen.studio.service.downloads import CHANGES, Download, changes_since, download
from cardgen.studio.service.draft_decks import Found, deck_of_entries, read_whole
from cardgen.studio.service.drafts import read_draft, read_earlier, read_files
from cardgen.studio.service.opening import is_deck_file, open_deck, open_files
from cardgen.studio.service.pictures import small_copy, theme_pictures
from cardgen.studio.service.preview import View, preview, thumbnails
from cardgen.studio.service.printed_files import printed_in
from cardgen.studio.service.uploads import Uploads, refuse_too_much, safe_name
from cardgen.studio.service.verdicts import verdict

_CORE = threading.Lock()
"""The core shares fonts and caches between runs, so it does one job at a time."""


class Studio:
    """Drafts come as the page sent them. Any method may raise CardgenError, or NotHeld for a lost upload."""

    def __init__(self, progress: Progress | None = None) -> None:
        saved_settings()  # a faulty file is reported at once, before anything listens
        self._uploads = Uploads()
        self._progress = progress

    def catalogue(self, preferred: Sequence[str] | None = None) -> dict[str, object]:
        with _CORE:
            return catalogue(saved_settings(), preferred)

    def emblems(self, language: str) -> dict[str, str]:
        return emblem_words(language)

    def themes(self, game: str, language: str) -> dict[str, list[str]]:
        if game not in GAMES:
            raise CardgenError(unknown("choice", game, GAMES))
        with _CORE:
            return theme_pictures(game, language)

    def preview(self, sent: object, view: View, language: str) -> dict[str, object]:
        draft = read_draft(sent, self._uploads)
        with _CORE:
            return preview(draft, view, language)

    def thumbnails(self, sent: object) -> dict[str, str]:
        draft = read_draft(sent, self._uploads)
        with _CORE:
            return thumbnails(draft)

    def templates(self, sent: object, label: str) -> dict[str, object]:
        draft = read_draft(sent, self._uploads)
        with _CORE:
            return template_pictures(draft, label)

    def costs(self, sent: object) -> dict[str, object] | None:
        draft = read_draft(sent, self._uploads)
        with _CORE:
            return figures.costs(draft)

    def sizes(self, sent: object) -> dict[str, list[dict[str, str]]]:
        draft = read_draft(sent, self._uploads)
        with _CORE:
            return figures.sizes(draft)

    def changes(self, sent: object, action: str, subject: str) -> list[dict[str, object]]:
        draft = read_draft(sent, self._uploads)
        with _CORE:
            contents = deck_of_entries(draft.entries, draft.files).contents
            return [change._asdict() for change in contents.form_changes(action, subject)]

    def simulation(self, sent: object, language: str) -> dict[str, object]:
        draft = read_draft(sent, self._uploads)
        with _CORE:
            return figures.simulation(read_whole(draft, Found()), language)

    def pace(self, sent: object, language: str) -> list[dict[str, object]]:
        draft = read_draft(sent, self._uploads)
        with _CORE:
            return figures.pace(read_whole(draft, Found()), language)

    def download(self, sent: object, wanted: str, language: str = "en") -> Download:
        draft = read_draft(sent, self._uploads)
        earlier = read_earlier(sent, self._uploads) if wanted == CHANGES else None
        with _CORE:
            if earlier:
                return changes_since(earlier, draft, language, self._progress)
            return download(draft, wanted, language, self._progress)

    def add_file(self, name: str, data: bytes) -> dict[str, object]:
        name = safe_name(name)
        refuse_too_much({name: data})
        kinds = {"is_deck": is_deck_file(name, {name: data}), "is_picture": is_picture(data)}
        return {"name": name, "digest": self._uploads.add(data), **kinds}

    def printed_in(self, name: str, data: bytes) -> list[dict[str, str]]:
        inside = printed_in(data, safe_name(name))
        return [{"name": path, "digest": self._uploads.add(held)} for path, held in inside.items()]

    def file(self, digest: str) -> bytes:
        return self._uploads.fetch({digest: digest})[digest]

    def picture(self, digest: str, pixels: int) -> str:
        data = self.file(digest)
        with _CORE:
            return small_copy(data, pixels)

    def open(self, name: str, data: bytes) -> dict[str, object]:
        with _CORE:
            return open_deck(data, safe_name(name), self._uploads)

    def open_files(self, sent: object) -> dict[str, object]:
        files = read_files(sent, self._uploads)
        with _CORE:
            return open_files(files, "", self._uploads)

    def check(self, name: str, data: bytes, language: str) -> dict[str, object]:
        with _CORE:
            return verdict(data, safe_name(name), language)
