"""Messages are marked, extracted, and whole in every language."""

import gettext
import pickle

import polib
import pytest

from cardgen.core.bundled import languages
from cardgen.core.problems import counted, error, msg
from cardgen.language.messages import catalogue_path, translated
from scripts.languages.catalogues import TEMPLATE, extracted
from scripts.languages.lacks import untranslated

TRANSLATED = [tag for tag in languages() if tag != "en"]
WRONG_TEXT = msg("Card {number} ({part}) should say '{word}', but says '{found}'. Make the PDF again.")
TOO_FEW = counted(
    "There is {count} picture, and the grid needs {cells}. Add {more} more, or use a smaller layout.",
    "There are {count} pictures, and the grid needs {cells}. Add {more} more, or use a smaller layout.",
)


@pytest.mark.parametrize("path", [TEMPLATE, *map(catalogue_path, TRANSLATED)], ids=["template", *TRANSLATED])
def test_the_catalogue_holds_the_messages_of_the_source(path):
    """If not, run scripts/language --extract."""
    assert {entry.msgid for entry in polib.pofile(str(path))} == {entry.msgid for entry in extracted()}


@pytest.mark.parametrize("tag", TRANSLATED)
def test_every_message_is_in_every_language(tag):
    assert untranslated(tag) == []


def test_gettext_itself_reads_the_catalogue():
    polib.pofile(str(catalogue_path("es"))).save_as_mofile("es.mo")
    with open("es.mo", "rb") as file:  # noqa: PTH123
        spanish = gettext.GNUTranslations(file)
    assert [spanish.ngettext(TOO_FEW.one, TOO_FEW, count)[:20] for count in (1, 2)] == [
        "Hay {count} imagen y",
        "Hay {count} imágenes",
    ]


@pytest.mark.parametrize(
    ("language", "count", "start"),
    [
        ("en", 1, "There is 1 picture,"),
        ("en", 0, "There are 0 pictures,"),
        ("es", 1, "Hay 1 imagen y"),
        ("es-MX", 7, "Hay 7 imágenes y"),
        ("pl", 1, "Masz 1 obrazek,"),
        ("pl", 2, "Masz 2 obrazki,"),
        ("pl", 5, "Masz 5 obrazków,"),
        ("ar", 2, "عدد الصور 2،"),
        ("tlh", 21, "There are 21 pictures,"),
    ],
)
def test_a_message_follows_its_count(language, count, start):
    from_a_worker = pickle.loads(pickle.dumps(error("few", TOO_FEW, count=count, cells=20, more=20 - count)))
    assert translated(from_a_worker, language).message.startswith(start)


def test_cardgens_own_words_are_translated_and_a_users_are_not():
    problem = error("wrong-text", WRONG_TEXT, number=3, part="words", word="red", found="money")
    message = translated(problem, "es-MX").message
    assert "(palabras)" in message
    assert "«red»" in message
    assert "«money»" in message
