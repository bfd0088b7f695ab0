"""The studio's server stops cleanly, whatever it was doing."""

import socket
import time
from urllib.parse import urlsplit

import pytest
from waitress.trigger import trigger

from cardgen.studio.server import running


def test_it_stops_though_a_request_has_just_woken_it(monkeypatch):
    pull = trigger._physical_pull

    def after_another_pull(self):
        pull(self)
        time.sleep(0.2)
        pull(self)

    monkeypatch.setattr(trigger, "_physical_pull", after_another_pull)
    with running(0) as address:
        pass
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", urlsplit(address).port))
