"""The studio's own page, with the site's transport, content policy, manifest and service worker."""

import hashlib
import json
from base64 import b64encode
from html import escape
from pathlib import Path

import cardgen.studio
from cardgen.core.bundled import languages
from cardgen.language.topics import about
from scripts.static_site.first_screen import languages_serving, site_words

ROOT = Path(__file__).parents[2]
_SITE = ROOT / "site"
_STATIC = Path(cardgen.studio.__file__).parent / "static"
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; style-src 'self'; "
    "font-src 'self'; connect-src 'self'; img-src 'self' data: blob:; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'"
)
_NIGHT = "#16243c"
_WAITING = """<div id="site-waiting" hidden>
  <span id="site-doing" role="status"></span>
  <progress id="site-progress" aria-labelledby="site-doing"></progress>
  <button class="link" id="site-cancel" hidden></button>
</div>
"""


def page_files() -> dict[str, bytes]:
    files = {f"static/{path.relative_to(_STATIC).as_posix()}": path for path in _STATIC.rglob("*.*")}
    files |= {f"static/site/{path.name}": path for path in [*_SITE.glob("scripts/*.js"), _SITE / "site.css"]}
    del files["static/index.html"]
    transport = b'export { call } from "../site/transport.js";\n'
    return {name: path.read_bytes() for name, path in files.items()} | {"static/scripts/transport.js": transport}


def whole_site(files: dict[str, bytes], licences: str) -> dict[str, bytes]:
    """`files` go into a folder named after their contents, so no cache can hand one version another's file."""
    listing = json.dumps({name: _checksum(data) for name, data in sorted(files.items())}) + _page("")
    version = "v-" + hashlib.sha256(listing.encode()).hexdigest()[:12]
    site = {f"{version}/{name}": data for name, data in files.items()}
    site |= {
        "index.html": _page(version).encode(),
        "manifest.json": _manifest(version).encode(),
        "licences.txt": licences.encode(),
    }
    checksums = json.dumps({name: _checksum(data) for name, data in site.items()}, indent=0, sort_keys=True)
    worker = (_SITE / "service-worker.js").read_text("utf-8")
    worker = _replaced(
        _replaced(worker, 'VERSION = ""', f'VERSION = "{version}"'), "FILES = {}", f"FILES = {checksums}"
    )
    return site | {"service-worker.js": worker.encode(), ".nojekyll": b""}


def _page(version: str) -> str:
    charset = '<meta charset="utf-8">'
    head = """  <link rel="manifest" href="manifest.json">
  <link rel="license" href="licences.txt">
  <link rel="stylesheet" href="static/site/site.css">
  <script src="static/site/support.js"></script>
</head>"""
    page = (_STATIC / "index.html").read_text("utf-8")
    page = _replaced(page, "<html ", f'<html data-languages="{escape(json.dumps(languages_serving()))}" ')
    page = _replaced(page, charset, f'{charset}\n  <meta http-equiv="Content-Security-Policy" content="{_POLICY}">')
    page = _replaced(page, "</head>", head)
    page = _replaced(page, "</body>", f"{_WAITING}{_in_every_language('unsupported', 'unserved')}</body>")
    return _replaced(page, '="static/', f'="{version}/static/')


def _in_every_language(*phrases: str) -> str:
    """English first, for a browser in any other language."""
    lines = []
    for phrase in phrases:
        lines.append(f'<div id="site-{phrase}" hidden>')
        for tag in sorted(languages(), key=lambda tag: tag != "en"):
            direction = "rtl" if about(tag).is_right_to_left else "ltr"
            lines.append(f'  <p lang="{tag}" dir="{direction}">{escape(site_words(tag)[phrase])}</p>')
        lines.append("</div>\n")
    return "\n".join(lines)


def _manifest(version: str) -> str:
    icon = {"src": f"{version}/static/icon.svg", "sizes": "any", "type": "image/svg+xml"}
    names = {"name": "cardgen studio", "short_name": "cardgen"}
    look = {"display": "standalone", "background_color": _NIGHT, "theme_color": _NIGHT, "icons": [icon]}
    return json.dumps({**names, "start_url": "./", "scope": "./", **look}, indent=1)


def _replaced(text: str, old: str, new: str) -> str:
    if old not in text:
        raise ValueError(f"The build looks for {old!r}, which is no longer there.")
    return text.replace(old, new)


def _checksum(data: bytes) -> str:
    return "sha256-" + b64encode(hashlib.sha256(data).digest()).decode()
