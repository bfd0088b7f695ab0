"""What only the site has to get right: starting, failing, privacy and working offline."""

import gzip
import io
import json
import re
import threading

import pillow_heif
import pytest
from PIL import Image
from playwright.sync_api import expect

from scripts.static_site.page import whole_site
from tests.support.browsing import choose, download, drop, drop_cards, front, press, text_of
from tests.support.site_calls import PATIENCE, first_preview
from tests.support.static_host import hosting


@pytest.fixture(autouse=True)
def patience(browser, context):
    context.set_default_timeout(PATIENCE)
    expect.set_options(timeout=PATIENCE)
    yield
    expect.set_options(timeout=30_000)


def type_title(page, title):
    page.get_by_label("Title", exact=True).fill(title)


def wait_until_kept(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")


def test_the_first_screen_needs_no_python_and_keeps_what_is_typed(host, context, cardgen, words):
    may_start = threading.Event()
    host.before = lambda path: path.endswith("first.packed") and may_start.wait(PATIENCE / 1000)
    page = context.new_page()
    page.goto(host.address)
    expect(page.get_by_role("img", name="A sample")).to_be_visible()
    page.wait_for_function("() => 0.1 < document.querySelector('#site-progress').value")
    assert page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.9
    type_title(page, "Early bird")
    page.get_by_label("Paste your own words").fill("\n".join(words))
    assert [path for path in host.asked if re.search(r"\.bin|NotoSansSC|service-worker", path)] == []
    may_start.set()
    expect(front(page)).to_have_attribute("alt", re.compile("SNOWF"))
    expect(page.get_by_role("progressbar")).to_be_hidden()

    name = download(page, "Download the game")
    assert name == "early-bird.pdf"
    cardgen("check", name)
    page.get_by_role("link", name="Check a file").click()
    choose(page, "Drop or choose a PDF", name)
    expect(page.locator(".verdict h3")).to_contain_text("Passed")
    assert [path for path in host.asked if "?" in path or "/api/" in path] == []


def test_the_policy_holds_the_page_and_its_worker_to_their_own_address(browser, host, site):
    with hosting(site) as other, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(host.address)
        first_preview(page)
        attempt = """(address) => new Promise((done) => {
            const request = Object.assign(new XMLHttpRequest(), { onloadend: () => done(request.status) });
            request.open("GET", address);
            request.send();
        })"""
        for place in (page, *page.workers):
            assert place.evaluate(attempt, host.address) == 200
            assert place.evaluate(attempt, other.address) == 0
        assert (len(page.workers), other.asked) == (1, [])


def test_after_one_visit_it_works_offline_and_can_be_installed(host, page):
    first_preview(page)
    wait_until_kept(page)
    faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [fault for fault in faults if fault["errorId"] != "in-incognito"] == []
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.is_down = lambda path: True
    page.reload()
    page.get_by_label("Paste your own words").fill("熊猫\nqué")
    expect(front(page)).to_have_attribute("alt", re.compile("熊猫, QUÉ"))


def test_a_new_version_takes_over_whole_and_keeps_the_games(host, context, site, tmp_path):
    [old] = site.glob("v-*")
    files = {path.relative_to(old).as_posix(): path.read_bytes() for path in old.rglob("*") if path.is_file()}
    catalogue = json.loads(files["first/en.json"])
    catalogue["text"]["en"]["tagline"] = "A newer version"
    for name, data in whole_site(files | {"first/en.json": json.dumps(catalogue).encode()}, "").items():
        (tmp_path / "new" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "new" / name).write_bytes(data)

    page = context.new_page()
    page.goto(host.address)
    type_title(page, "Kept through it")
    expect(page.locator("#game-title")).to_have_text("Kept through it")
    wait_until_kept(page)
    host.folder = tmp_path / "new"
    page.evaluate("navigator.serviceWorker.ready.then((kept) => kept.update()).then(() => true)")
    while not page.evaluate("navigator.serviceWorker.ready.then((kept) => Boolean(kept.waiting))"):
        page.wait_for_timeout(200)
    # The host no longer has this font where the open tab looks for it.
    page.get_by_label("Paste your own words").fill("熊猫")
    expect(front(page)).to_have_attribute("alt", re.compile("熊猫"))

    page.goto("about:blank")
    page.wait_for_timeout(2000)
    page.goto(host.address)
    expect(page.get_by_text("A newer version")).to_be_visible()
    expect(page.locator("#game-title")).to_have_text("Kept through it")
    [name] = page.evaluate("caches.keys()")
    assert old.name not in name


def test_long_work_can_be_cancelled_and_a_dead_worker_is_replaced(page, photo, words):
    page.get_by_label("Paste your own words").fill("\n".join(words))
    drop_cards(page, {"cat.jpg": photo(30, 800)})
    expect(page.get_by_role("radio", name="Picture cards")).to_be_attached()
    # A worker that is kept busy stands for a long job.
    page.workers[0].evaluate("setTimeout(() => { for (;;); })")
    page.get_by_role("button", name="Download the game").first.click()
    press(page, "Cancel")
    expect(page.locator("#notice")).to_contain_text("That was cancelled")

    type_title(page, "Once")
    expect(page.locator("#game-title")).to_have_text("Once")
    # Only on the next title, or a request for thumbnails could meet the failure first.
    page.workers[-1].evaluate("""() => {
        const read = Blob.prototype.arrayBuffer;
        Blob.prototype.arrayBuffer = async function () {
            if ((await this.text()).includes("Twice")) throw new RangeError("No memory");
            return read.call(this);
        };
    }""")
    type_title(page, "Twice")
    expect(page.locator("#form")).to_contain_text("has been started again")
    type_title(page, "Thrice")
    expect(page.locator("#game-title")).to_have_text("Thrice")
    expect(page.get_by_role("radio", name="Picture cards")).to_be_attached()


def test_what_nobody_waits_for_gives_way(page):
    first_preview(page)
    order = page.evaluate("""async () => {
        const { ask, IN_THE_BACKGROUND } = await import(new URL("api.js", document.querySelector("[type=module]").src));
        const order = [];
        const note = (name, priority) => ask("emblems", {}, priority).then(() => order.push(name));
        await Promise.all([note("first", IN_THE_BACKGROUND), note("second", IN_THE_BACKGROUND), note("awaited")]);
        return order;
    }""")
    assert order.index("awaited") < order.index("second")


def test_only_what_changed_follows_a_download_of_an_earlier_visit(page):
    page.get_by_role("radio", name="Your own cards").check()
    page.get_by_label("Effect, row 2").fill("Shine.")
    download(page, "Download the game")
    page.get_by_label("Effect, row 2").fill("Go dark.")
    page.reload()
    printed = text_of(download(page, "Download only what changed"))
    assert [one in printed for one in ("Go dark.", "v2", "Fair Wind")] == [True, True, False]


def test_a_font_that_does_not_arrive_is_never_taken_for_an_empty_one(browser, host):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(host.address)
        first_preview(page)
        host.is_down = lambda path: "NotoSansSC" in path
        page.get_by_label("Paste your own words").fill("熊猫")
        expect(page.locator("#form")).to_contain_text("Check your connection")
        host.is_down = lambda path: False
        page.get_by_label("Paste your own words").fill("熊猫\n老虎")
        expect(front(page)).to_have_attribute("alt", re.compile("熊猫, 老虎"))


def test_the_browser_decodes_avif_and_says_what_to_do_with_heic(page):
    red, avif, heic = Image.new("RGB", (800, 800), "red"), io.BytesIO(), io.BytesIO()
    red.save(avif, "AVIF")
    pillow_heif.from_pillow(red).save(heic)
    drop_cards(page, {"a.avif": avif.getvalue()})
    expect(page.get_by_role("radio", name="Picture cards")).to_be_attached()
    drop(page, {"b.heic": heic.getvalue()})
    expect(page.locator("#notice")).to_contain_text(re.compile("b.heic.*export it as JPEG"))


def test_a_browser_that_cannot_run_it_is_told_in_its_language(browser, host):
    with browser.new_context(locale="de-AT") as context:
        context.add_init_script("delete window.WebAssembly")
        page = context.new_page()
        page.goto(host.address)
        expect(page.locator("#site-refusal")).to_contain_text("In diesem Browser läuft cardgen studio nicht")
        expect(page.locator("#form")).to_be_hidden()


def test_every_licence_is_passed_on(site):
    text = (site / "licences.txt").read_text("utf-8")
    holders = ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "pdfium", "libjpeg-turbo", "SIL OPEN FONT")
    assert [holder for holder in holders if holder not in text] == []


def test_each_library_that_is_compiled_in_has_its_licence(site):
    text = (site / "licences.txt").read_text("utf-8")
    python, resvg = (
        gzip.decompress(next(site.glob(f"v-*/runtime/{name}.packed")).read_bytes()) for name in ("wasm", "resvg")
    )
    holders = {
        b"_lzma": "Lasse Collin",
        b"_decimal": "Stefan Krah",
        b"_sqlite3": "D. Richard Hipp",
        b"_hmac": "HACL* Contributors",
        b"_bz2": "Julian",
        b"_zstd": "Zstd",
        b"_ctypes": "libffi",
        b"pyexpat": "Expat",
        b"_ssl": "OpenSSL Project",
        b"_hashlib": "OpenSSL Project",
    }
    assert [holder for module, holder in holders.items() if b"PyInit_" + module in python and holder not in text] == []
    # Rust leaves the paths of its sources in the program, for its error messages.
    crates = {name.decode() for name in re.findall(rb"registry/src/[^/]+/([\w-]+?)-\d+\.\d+", resvg)}
    headings = " ".join(re.findall(r"(?m)^-{78}\n(.+)\n-{78}$", text)).replace(",", "").split()
    assert {"tiny-skia", "rustybuzz"} <= crates <= set(headings)
