"""Keeps other web sites out: only the studio's own page, reached by a loopback name, gets an answer."""

import re

from flask import Response, request

_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
        "img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refuse_strangers() -> Response | None:
    """A foreign Host is a site whose name was pointed at this machine. A foreign Origin is a site calling in."""
    host = request.headers.get("Host", "")
    own = f"http://{host}"
    # A link from elsewhere may open the page, and nothing more.
    is_called_in = request.path != "/" and request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    if _OWN_HOST.fullmatch(host) and request.headers.get("Origin", own) == own and not is_called_in:
        return None
    return Response("The studio answers only its own page.\n", 403, mimetype="text/plain")


def add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
