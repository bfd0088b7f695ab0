"""A user's theme changes only what it names, and is refused with a line if it is wrong."""

import re
import shutil
from pathlib import Path

import pytest
from PIL import ImageChops

from cardgen import CardgenError, build
from cardgen.core.bundled import theme_names, theme_path
from cardgen.decks.jobs import theme_of
from cardgen.drawing.themes.loading import bundled_theme
from cardgen.drawing.themes.vetting import vet
from cardgen.studio.service.draft_decks import deck_of_entries
from tests.support import looking
from tests.support.files import write
from tests.support.making import errors_in, pdf_of


def tile(page=2, **typed):
    return looking.picture(pdf_of("tiles", paper="card", bleed=0, **typed), page, 3)


@pytest.mark.parametrize("name", theme_names())
def test_bundled_themes_pass_the_vetting_that_a_users_gets(name):
    theme = bundled_theme(name)
    assert vet(theme, theme.root, bundled_theme()) == []


@pytest.mark.parametrize("name", theme_names())
def test_a_new_theme_starts_as_its_parent_and_each_suggestion_works(cardgen, name):
    cardgen("theme", name, "-o", "mine")
    assert tile(theme="mine") == tile(theme=name)
    cardgen("theme", name, "-o", "mine", exits=1)
    shutil.copy(theme_path("poster").parents[3] / "fonts/FiraSansCondensed-Regular.ttf", "mine/MyFont-Bold.ttf")
    file = Path("mine/theme.yaml")
    header, _, rest = file.read_text("utf-8").partition("\nextends")
    file.write_text(header + "\nextends" + re.sub(r"(?m)^# (?=[a-z ])", "", rest), "utf-8")
    assert errors_in(pdf_of("keys", theme="mine", count=2)) == []


def test_a_colour_or_a_hat_takes_one_edit():
    write("green/theme.yaml", 'hues: {red: "#2d8a3e"}')
    assert tile(theme="green").getpixel((14, 60)) in ((0x2D, 0x8A, 0x3E), (0x29, 0x7F, 0x39))
    assert errors_in(pdf_of("tiles", theme="green")) == []

    write("hatted/theme.yaml", "extends: poster")
    hat = '<g id="hat"><rect class="fill-trim" x="-7" y="-39" width="14" height="9"/></g>'
    write("hatted/cast/hat-fedora.svg", f'<svg viewBox="-20 -40 40 40">{hat}</svg>')
    left, _, _, bottom = ImageChops.difference(tile(theme="hatted"), tile()).getbbox()
    assert (left > 3 * 30, bottom < 3 * 20) == (True, True)


def test_a_reprint_asks_for_the_same_theme_again():
    write("mine/theme.yaml", "corners: 0")
    build("codenames", "out", theme="mine", parts="tiles")
    with pytest.raises(CardgenError, match="Give the same --theme"):
        build("codenames", "out", only="tiles:1")
    assert build("codenames", "out", only="tiles:1", theme="mine").sheets == 1


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("extends: postr", "Did you mean 'poster'"),
        ("hues: {rde: blue}", "Did you mean 'red'"),
        ("paints: {headng: gold}", "Did you mean 'heading'"),
        ("paints: {ink: nigth}", "Did you mean 'night'"),
        ("paints: {ink: 'mix(night, gold)'}", "cannot be used here"),
        ("paints: {ink: 'open(1).read()'}", "cannot be used here"),
        ("colours: {night: gold, gold: night}", "mixed from itself"),
        ("hues: {red: {over: hue}}", "too faint"),
        ("hues: {red: 'solid(gold)'}", "cannot be used here"),
        ("icons: {emblem: detectiv}", "Try detective"),
        ("scenes: {tile: [{rays: 3, disc: 5}]}", "exactly one of"),
        ("scenes: {tile: [{rings: 0}]}", "must be a number"),
        ("scenes: {tile: [{picture: gone}]}", "no drawing 'gone.svg'"),
        ("scenes: {tile: [{picture: ../../poster/pawn}]}", "cannot be used"),
        ("fonts: {title: /etc/a.ttf}", "cannot be used"),
        ("cast: {agents: [{parts: [man], colours: {skin: tam}}]}", "Did you mean 'tan'"),
    ],
)
def test_a_fault_is_named_with_its_line(entry, said):
    write("mine/theme.yaml", f"cardgen: 1\n{entry}")
    with pytest.raises(CardgenError) as refusal:
        tile(theme="mine")
    problem = refusal.value.problems[0]
    assert (said in problem.message, Path(problem.file).name, problem.line) == (True, "theme.yaml", 2), problem


def test_a_theme_from_the_studio_reaches_no_path_on_the_disk():
    folder = write("mine/theme.yaml", "corners: 0").parent.resolve()
    for named in ("mine", str(folder)):
        with pytest.raises(CardgenError):
            deck_of_entries({"extends": "codenames", "theme": named}, {})
    uploaded = deck_of_entries({"extends": "codenames", "theme": "mine"}, {"mine/theme.yaml": b"corners: 2"})
    assert theme_of(uploaded).corners == 2
