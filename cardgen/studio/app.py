"""The studio on a computer: Flask serves the page, and hands its requests to the dispatcher."""

import io
import mimetypes

from flask import Flask, Response, request, send_file, send_from_directory

from cardgen.core.bundled import FONTS
from cardgen.studio import dispatcher, guards


def create_app() -> Flask:
    # Windows takes these from its registry, which often has them wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__)
    app.before_request(guards.refuse_strangers)
    app.after_request(guards.add_headers)
    studio = dispatcher.Studio()

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/fonts/<name>.ttf")
    def font(name: str) -> Response:
        return send_from_directory(FONTS, f"{name}.ttf", mimetype="font/ttf")

    def dispatch(**_: str) -> Response:
        path = request.path.removeprefix("/api/")
        reply = dispatcher.answer(studio, path, request.args.to_dict(), request.content_length or 0, request.get_data)
        body = b"".join(reply.parts)
        if reply.download_name:
            response = send_file(io.BytesIO(body), reply.kind, as_attachment=True, download_name=reply.download_name)
        else:
            response = Response(body, reply.status, mimetype=reply.kind)
        response.headers.update(reply.headers)
        return response

    for route, method in dispatcher.METHODS.items():
        app.add_url_rule(f"/api/{route}", route, dispatch, methods=[method])
    return app
