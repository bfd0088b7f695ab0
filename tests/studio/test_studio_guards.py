import os
import signal
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from cardgen.studio import server
from cardgen.studio.service import uploads


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_strangers_are_refused(studio, headers):
    assert studio.client.get("/api/catalogue", headers=headers).status_code == 403
    assert studio.client.post("/api/files", data=b"x", headers=headers).status_code == 403


def test_the_own_page_is_served_under_a_strict_policy(studio):
    with studio.client.get("/", headers={"Host": "127.0.0.1:8765", "Origin": "http://127.0.0.1:8765"}) as response:
        assert response.status_code == 200
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert "unsafe" not in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize("absolute", [False, True])
def test_a_draft_cannot_read_the_disk(studio, words, photo, absolute):
    Path("base.yaml").write_text("extends: codenames")
    Path("words.txt").write_text("\n".join(words))
    Path("snaps").mkdir()
    Path("snaps/a.jpg").write_bytes(photo(1))

    def path(name):
        return str(Path(name).resolve()) if absolute else name

    for draft in (
        {"entries": {"extends": path("base.yaml")}},
        {"entries": {"words": path("words.txt")}},
        {"entries": {"words": {"file": path("words.txt")}}},
        {"lists": [{"name": path("words.txt")}]},
        {"entries": {"pictures": path("snaps")}},
        {"entries": {"fonts": [path("words.txt")]}},
        {"entries": {"extends": "spy-alley", "nations": {"french": {"picture": path("snaps/a.jpg")}}}},
    ):
        answer = studio.preview(**draft)
        assert "shown" not in answer
        assert answer["problems"][0]["code"] in ("missing-file", "extends"), draft


@pytest.mark.parametrize(
    "draft",
    [{"options": {"font": "words.txt"}}, {"files": {"../up.txt": b"x"}}, {"lists": "en"}, {"spare_seed": "soon"}],
)
def test_a_draft_that_the_page_would_not_send_is_refused(studio, draft):
    assert studio.preview(**draft)["problems"][0]["code"] == "request"


def test_a_title_stays_text_in_headers_and_file_names(studio):
    header = studio.download("rules", entries={"title": '../"Año"\r\nX-Other: 1'}).headers["Content-Disposition"]
    assert header.endswith("filename*=UTF-8''a%C3%B1o-x-other-1-rules.pdf")


@pytest.mark.parametrize(
    ("name", "safe"), [("../a\\b.txt", ".._a_b.txt"), ("<pasted>", "_pasted_"), ("CON.jpg", "_CON.jpg"), ("..", "file")]
)
def test_uploads_get_names_that_any_system_can_unpack(studio, name, safe):
    assert studio.send("files", name, b"x").json["name"] == safe


def test_limits_on_uploads_are_stated(studio, monkeypatch):
    monkeypatch.setattr(uploads, "GAME_BYTES", 2_000_000)
    monkeypatch.setattr(uploads, "DRAFT_BYTES", 1_000_000)
    assert "2 MB" in studio.preview(files={"a": b"a" * 1_500_000, "b": b"b" * 1_500_000})["problems"][0]["message"]
    assert "1 MB" in studio.preview(text="a" * 1_000_001)["problems"][0]["message"]


def test_files_that_no_longer_fit_are_asked_for_again(studio, monkeypatch):
    monkeypatch.setattr(uploads, "HELD_BYTES", 10)
    old, new = (studio.send("files", "a.txt", data).json["digest"] for data in (b"badger", b"weasel"))
    response = studio.client.post("/api/preview", json={"entries": {}, "files": {"a.txt": old, "b.txt": new}})
    assert (response.status_code, response.json) == (409, {"send_again": [old]})


def test_a_busy_port_is_an_error_only_if_it_was_named(cardgen, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} cannot be used" in cardgen("studio", "--port", port, "--no-browser", exits=1).stderr
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server.running(None) as address:
            assert address.startswith("http://127.0.0.1:")
            assert f":{port}/" not in address


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process.")
@pytest.mark.parametrize(("flags", "last_words"), [([], "The studio has stopped."), (["--lang", "de"], "Das Studio")])
def test_the_command_serves_until_ctrl_c(flags, last_words):
    command = [sys.executable, "-m", "cardgen", "studio", "--port", "0", "--no-browser", *flags]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
    ) as process:
        try:
            address = process.stdout.readline().split()[-1]
            assert b"cardgen studio" in build_opener(ProxyHandler({})).open(address).read()
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 0
            assert process.stderr.read() == ""
            assert process.stdout.read().splitlines()[-1].startswith(last_words)
        finally:
            process.kill()


def test_the_command_line_starts_without_the_studio():
    code = "import sys, cardgen.cli.commands, cardgen.cli.actions; print({'flask', 'waitress'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
