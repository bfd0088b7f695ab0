"""What the studio hands over is enough to finish the job, with no terminal."""

import io
import re
import shlex
import zipfile
from pathlib import Path

import pytest
import yaml
from reportlab.pdfgen.canvas import Canvas

from cardgen.core.bundled import languages
from tests.support.files import measured, text

A_COMMAND = re.compile(r"--[a-z]|cardgen [a-z]+[”»“ ]+-|cardgen (calibrate|build)")
MEAN = {"start": "5", "small": "5", "large": "5"}
SMALL = {"count": "2", "parts": "keys,tiles,stand"}


def unpacked(response, folder="zip"):
    zipfile.ZipFile(io.BytesIO(response.data)).extractall(folder)
    return Path(folder)


def flat(pdf):
    return " ".join(text(pdf).split())


def test_page_one_names_the_pages_controls_and_the_zips_command_makes_the_same_bytes(studio, cardgen, monkeypatch):
    folder = unpacked(studio.download("zip", options=SMALL))
    said = flat(folder / "pdf/complete.pdf")
    assert "“Ink: Little ink” would save most" in said
    assert "open “Line up fronts and backs” in the studio" in said
    assert not A_COMMAND.search(said)

    notes = (folder / "README.txt").read_text("utf-8")
    assert "\n- Print on A4" in notes
    monkeypatch.chdir(folder)
    cardgen(*shlex.split(re.search(r"(?m)^    cardgen (.*)", notes)[1]), "-o", "again")
    assert Path("again/complete.pdf").read_bytes() == Path("pdf/complete.pdf").read_bytes()


@pytest.mark.parametrize(
    "language", ["en", *(pytest.param(tag, marks=pytest.mark.slow) for tag in languages() if tag != "en")]
)
def test_the_calibration_sheet_is_offered_even_for_a_game_with_faults(studio, language):
    asked = {"wanted": "calibration", "language": language}
    response = studio.ask("download", asked, entries={"seed": "none"}, options={"back_offset": "1.5,-2"})
    Path("sheet.pdf").write_bytes(response.data)
    said = flat("sheet.pdf")
    assert "1.5,-2" in said
    assert not A_COMMAND.search(said)
    if language == "en":
        assert "Type X,Y into “Move backs X,Y, mm”" in said
        assert "flipped on the short edge" in said


@pytest.mark.slow
def test_an_order_holds_the_rest_of_the_game_at_the_ordered_sizes(studio, cardgen, words):
    options = {"count": "2", "paper": "letter"}
    folder = unpacked(studio.download("order-tgc", text="\n".join(words), options=options))
    sheet = (folder / "order.txt").read_text("utf-8")
    assert "Print home/complete.pdf yourself" in sheet
    assert not A_COMMAND.search(sheet)
    at_home = {path.stem for path in (folder / "home").iterdir()}
    assert at_home == {"complete", "board", "stand", "rules", "box-lid", "box-base"}
    assert "Cut the cards" not in flat(folder / "home/complete.pdf")

    cardgen("export", folder / "deck.yaml", "--to", "tgc", "--count", 2, "-o", "order")
    command = re.search(r"(?m)^    cardgen (.*)", Path("order/order.txt").read_text("utf-8"))[1]
    cardgen(*shlex.split(command), "--paper", "letter", "-o", "by-command")
    for part in ("board", "stand", "box-base"):
        assert measured(folder / f"home/{part}.pdf") == measured(f"by-command/{part}.pdf")


@pytest.mark.parametrize(("to", "steps"), [("tgc", "order.txt"), ("cricut", "cricut.txt")])
def test_an_order_for_keys_alone_lists_nothing_else(studio, to, steps):
    folder = unpacked(studio.download(f"order-{to}", goal="keys", options={"count": "1"}))
    assert len(list(folder.rglob("*.png"))) == 2
    assert not re.search("at home|Mat|Rules", (folder / steps).read_text("utf-8"))
    assert not (folder / "home").exists()


@pytest.mark.slow
def test_advice_for_pre_cut_card_names_both_files_and_only_what_is_left_to_cut(studio, words):
    options = {**SMALL, "paper": "avery-5371"}
    folder = unpacked(studio.download("zip", text="\n".join(words), options=options))
    notes = (folder / "README.txt").read_text("utf-8")
    assert re.search(r"two files: print pdf/\S+ on the pre-cut card, and pdf/complete.pdf on plain", notes)
    assert "for the whole game" not in notes
    said = flat(folder / "pdf/complete.pdf")
    assert "cut them by hand, in line with the cut marks: key cards." in said
    assert "Cut the cards and tiles" not in said


@pytest.mark.parametrize(
    ("wanted", "draft"),
    [
        ("zip", {"goal": "keys", "options": {"count": "2"}}),
        pytest.param("zip", {"options": SMALL}, marks=pytest.mark.slow),
        pytest.param("complete", {"goal": "keys", "options": {"count": "2", "cutter": "svg"}}, marks=pytest.mark.slow),
        pytest.param("complete", {"goal": "grids", "options": {"count": "2"}}, marks=pytest.mark.slow),
        pytest.param("order-tgc", {"options": SMALL}, marks=pytest.mark.slow),
    ],
)
def test_any_zip_of_the_studios_can_be_avoided(studio, wanted, draft):
    inside = studio.send("printed-in", "old.zip", studio.download(wanted, **draft).data).json
    files = {one["name"]: studio.client.get(f"/api/files/{one['digest']}").data for one in inside}
    more = unpacked(studio.download("zip", goal="keys", options={"count": "2"}, files=files, avoid=list(files)))
    assert yaml.safe_load((more / "pdf/keycards.keys.yaml").read_text("utf-8"))["first_key"] == 3


@pytest.mark.slow
def test_nobody_is_told_to_cut_own_cards_that_are_pre_cut(cardgen):
    Path("prompts.txt").write_text("Sing a song\nTell a joke\n")
    for paper, is_told in (("letter", True), ("avery-5371", False)):
        cardgen("build", "prompts.txt", "--paper", paper, "-o", paper)
        assert ("Cut out the cards" in flat(f"{paper}/complete.pdf")) == is_told


def test_german_advice_keeps_the_capitals_of_its_nouns(studio):
    advice = studio.preview({"language": "de"}, goal="keys", options={"count": "1", "sides": "fold"})["advice"]
    assert ": Codekarten." in " ".join(advice)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("entries", "said"),
    [
        ({"prices": {"key": "150"}}, "Games will drag"),
        ({"prices": {"key": "900"}, "gifts": {"each_nation": {"key": "0"}, "wild": "0"}, "payouts": MEAN}, "never end"),
    ],
)
def test_a_price_that_spoils_the_game_gets_one_figure_at_its_field(studio, entries, said):
    entries = {"extends": "spy-alley", **entries}
    [warning] = studio.ask("pace", entries=entries).json
    assert warning["field"] == "prices.key"
    assert said in warning["message"]
    assert len(re.findall(r"\d+", warning["message"])) == 1


def test_another_programs_pdf_is_not_checked(studio):
    letter = Canvas("letter.pdf")
    letter.drawString(70, 700, "Dear parents")
    letter.save()
    verdict = studio.send("check", "letter.pdf", Path("letter.pdf").read_bytes()).json
    assert not verdict["checked"]
    assert [one["severity"] for one in verdict["problems"]] == ["note"]
