"""Runs the studio on a loopback port."""

import logging
import os
import socket
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from waitress import wasyncore
from waitress.server import create_server

from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.language.messages import said
from cardgen.studio.app import create_app
from cardgen.studio.service import uploads

USUAL_PORT = 8765
_LOOPBACK = "127.0.0.1"
_POLL_SECONDS = 0.2


def serve(port: int | None, open_browser: bool, language: str, say: Callable[..., None]) -> None:
    """Serves until Ctrl-C."""
    with suppress(KeyboardInterrupt), running(port) as address:
        say(said(msg("The studio is at {address}"), language, address=address))
        say(said(msg("Press Ctrl-C to stop it."), language))
        if open_browser:
            # Some browsers do not return until their window is closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        while True:  # Windows does not interrupt a wait that has no end
            threading.Event().wait(_POLL_SECONDS)
    say(said(msg("The studio has stopped."), language))


@contextmanager
def running(port: int | None) -> Iterator[str]:
    """The address of a studio that serves in the background until the block ends. Port 0 is any free one."""
    app = create_app()
    listener = _listener(port)
    connections: dict[int, Any] = {}
    # Requests that wait their turn are normal here, and no reason to alarm anyone.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server: Any = create_server(
        app,
        map=connections,
        sockets=[listener],
        threads=8,
        ident="cardgen",
        max_request_body_size=uploads.FILE_BYTES + 1,
    )
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"
    finally:
        server.task_dispatcher.shutdown()
        # The server's own thread closes them, and ends when none is left.
        # Without the lock, a thread that is already awake could close the trigger before it is pulled.
        with server.trigger.lock:
            server.trigger.thunks.append(lambda: wasyncore.close_all(connections))
            server.trigger.pull_trigger()
        thread.join()


def _listener(port: int | None) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as failure:
        if port is None:
            return _listener(0)
        template = msg("Port {port} cannot be used: {reason}. Choose another with --port, or leave --port out.")
        reason = os.strerror(failure.errno or 0)
        raise CardgenError(error("port", template, Where(field="port"), port=port, reason=reason)) from None
