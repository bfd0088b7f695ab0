import inspect
from pathlib import Path

import pytest

import cardgen
from tests.support.files import write


def test_the_public_surface_is_exactly_this():
    """These are promises: add to them, and never change or remove one."""
    assert set(cardgen.__all__) == {
        *("load_deck", "generate_keys", "build", "grids", "cards", "bingo", "check", "simulate", "__version__"),
        *("CardgenError", "Deck", "FileReport", "Key", "Problem", "Report", "Result", "Simulation"),
    }
    assert all(hasattr(cardgen, name) for name in cardgen.__all__)
    functions = (
        cardgen.load_deck,
        cardgen.generate_keys,
        cardgen.build,
        cardgen.grids,
        cardgen.cards,
        cardgen.bingo,
        cardgen.check,
        cardgen.simulate,
    )
    assert [list(inspect.signature(function).parameters) for function in functions] == [
        ["deck"],
        ["deck", "count", "seed", "layout", "plain", "avoid"],
        ["deck", "output", "options"],
        ["sources", "output", "options"],
        ["table", "output", "options"],
        ["sources", "output", "options"],
        ["path", "more"],
        ["deck", "games", "players", "seed"],
    ]


def test_a_loaded_deck_builds_what_the_command_line_builds(cardgen_cli):
    deck = cardgen.load_deck("codenames-kids")
    result = cardgen.build(deck, "api", seed=3, count=4, lang="es", paper="letter", back_offset=(1, -0.5))
    flags = ("--seed", 3, "--count", 4, "--lang", "es", "--paper", "letter", "--back-offset", "1,-0.5")
    cardgen_cli("build", "codenames-kids", *flags)
    assert all(path.read_bytes() == Path("output/codenames-kids-es", path.name).read_bytes() for path in result.files)
    assert (result.seed, deck.language) == (3, "en")
    assert cardgen.generate_keys("api/keycards.keys.yaml") == cardgen.generate_keys(deck, seed=3, count=4)


def test_the_api_is_silent_and_raises_problems(capsys):
    with pytest.raises(cardgen.CardgenError, match="Did you mean 'paper'"):
        cardgen.build(papr="a4")
    with pytest.raises(cardgen.CardgenError) as refusal:
        cardgen.load_deck(write("deck.yaml", "extends: codenames\nseed: x\n"))
    assert str(refusal.value).startswith("deck.yaml:2: error: 'seed' must be")
    assert not cardgen.check("deck.yaml", "codenames").ok
    assert capsys.readouterr() == ("", "")


@pytest.fixture
def cardgen_cli(request):
    return request.getfixturevalue("cardgen")
