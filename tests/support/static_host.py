"""A plain static host on a loopback port, which sends no header of its own and keeps a log."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

SUBFOLDER = "/some/folder/"


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(SUBFOLDER[:-1])) if path.startswith(SUBFOLDER) else ""

    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.before(self.path)
        if self.server.is_down(self.path):
            self.close_connection = True
        else:
            super().do_GET()

    def do_POST(self):
        self.server.posted.put(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.asked, self.posted = folder, [], Queue()
        self.address = f"http://127.0.0.1:{self.server_port}{SUBFOLDER}"
        self.before = lambda path: None
        self.is_down = lambda path: False

    def handle_error(self, *_):
        """Browsers hang up when a page closes."""


@contextmanager
def hosting(folder):
    with Host(folder) as host:
        threading.Thread(target=partial(host.serve_forever, 0.05), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
