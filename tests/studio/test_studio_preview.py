import io
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageChops

from cardgen.building.complete import CompleteSet
from cardgen.building.run import start
from cardgen.checking.rendering import opened, page_image
from cardgen.core.bundled import DATA
from cardgen.core.options import OPTIONS, Options
from cardgen.decks.loading import find_deck, read_deck
from cardgen.storage.settings import save_settings


def picture(address):
    return Image.open(io.BytesIO(b64decode(address.partition(",")[2])))


def only(answer, code):
    (problem,) = [problem for problem in answer["problems"] if problem["code"] == code]
    return problem


def test_the_preview_is_the_downloaded_sheet_with_its_footer(studio):
    shown = studio.preview({"part": "keys", "sheet": 2})["shown"]
    with opened(studio.download("keys").data) as document:
        for index, page in enumerate(shown["pages"], 2):
            seen = picture(page["picture"])
            printed = page_image(document[index], *sorted(seen.size))
            turns = [printed] if seen.width < seen.height else [printed.rotate(one, expand=True) for one in (90, 270)]
            assert min(ImageChops.difference(seen, one).convert("L").getextrema()[1] for one in turns) < 60
    assert len(shown["pages"]) == 2


@pytest.mark.parametrize("game", ["codenames", "spy-alley"])
def test_sheets_are_counted_and_every_part_has_a_thumbnail(studio, game):
    run = start(read_deck(find_deck(game)), Options())
    answer = studio.preview(entries={"extends": game})
    assert answer["ok"]
    assert answer["sheets"] == sum(len(section.sheets) for section in CompleteSet(run).sections)
    assert list(studio.ask("thumbnails", entries={"extends": game}).json) == [part["name"] for part in answer["parts"]]


def test_too_few_words_are_an_error_but_still_shown(studio):
    answer = studio.preview(text="fox\nowl\nbee")
    assert not answer["ok"]
    assert (only(answer, "too-few-words")["field"], only(answer, "too-few-words")["severity"]) == ("words", "error")
    assert answer["shown"]["pages"][0]["words"] == ["FOX", "OWL", "BEE"]
    assert studio.ask("download", text="fox\nowl\nbee").status_code == 422


def test_a_problem_with_a_card_points_at_the_line_that_was_typed(studio, words):
    long = "pneumonoultramicroscopicsilicovolcanoconiosis" * 2
    problem = only(studio.preview(text="\n".join(["", *words[:3], "", long, *words[3:]])), "small-text")
    assert (problem["file"], problem["line"], problem["word"]) == ("<pasted>", 6, long)


def test_the_preview_follows_the_line_being_typed(studio, words):
    shown = studio.preview({"part": "words", "line": 29}, text="\n".join(words))["shown"]
    assert shown["sheet"] == 2
    assert words[28].upper() in shown["pages"][0]["words"]


def test_problems_name_their_fields_and_come_together(studio):
    answer = studio.preview(entries={"extends": "spy-alley", "prices": {"key": "dear"}}, options={"margin": "wide"})
    assert {(one["field"], one["file"]) for one in answer["problems"]} == {("prices.key", None), ("margin", None)}


def test_an_ambiguous_column_is_a_choice_without_flags(studio):
    files = {"class.csv": b"English,Spanish\ncat,gato\ndog,perro\n"}
    problem = only(studio.preview({"language": "es"}, files=files, lists=[{"name": "class.csv"}]), "ambiguous-column")
    assert (problem["file"], problem["message"]) == ("class.csv", "¿En qué columna están las palabras?")
    assert [choice["value"] for choice in problem["choices"]] == ["1", "2", "all"]
    answer = studio.preview(files=files, lists=[{"name": "class.csv", "column": "2"}])
    assert answer["shown"]["pages"][0]["words"] == ["GATO", "PERRO"]


def test_sources_of_words_are_merged(studio):
    first = (DATA / "words" / "en-kids.txt").read_text("utf-8").split("\n")[0]
    answer = studio.preview(text=f"zyzzyva\n{first}", lists=[{"name": "en-kids"}])
    assert answer["values"]["words"] == 201
    assert "the text box" in only(answer, "duplicate")["message"]


def test_a_replaced_photo_is_not_taken_from_memory(studio, photo):
    def middle(shade):
        draft = {"entries": {"pictures": "photos"}, "files": {"photos/a.jpg": photo(shade)}}
        card = picture(studio.ask("thumbnails", **draft).json["pictures"])
        return card.getpixel((card.width // 2, card.height // 2))[0]

    assert [middle(20), middle(220), middle(20)] == pytest.approx([20, 220, 20], abs=6)


def test_tabs_at_once_each_get_their_own_game(studio):
    def ask(word):
        draft = {"entries": {"extends": "codenames"}, "pasted": {"text": word}}
        return studio.client.application.test_client().post("/api/preview", json=draft).json["shown"]["pages"][0]

    typed = ["ant", "bee", "cow", "doe"]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, typed)) == list(map(ask, typed))


def test_the_form_offers_the_declared_choices_and_the_saved_printer(studio):
    save_settings({"paper": "letter", "back_offset": "1,-2"})
    catalogue = studio.client.get("/api/catalogue").json
    assert (catalogue["defaults"]["paper"], catalogue["defaults"]["back_offset"]) == ("letter", "1,-2")
    for name in ("paper", "sides", "ink", "case"):
        assert catalogue["choices"][name] == list(OPTIONS[name].choices)
        assert set(catalogue["choices"][name]) == set(catalogue["text"]["en"]["names"][name])


@pytest.mark.parametrize(("layout", "title"), [("classic", "Codenames"), ("duet", "Codenames Duet")])
def test_the_form_offers_the_title_that_is_printed(studio, layout, title):
    answer = studio.preview(entries={"layout": layout})
    assert (answer["values"]["entries"]["title"], answer["title"]) == (title, title)
