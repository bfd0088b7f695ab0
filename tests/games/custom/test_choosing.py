"""Which template a table gets, which column fills each slot, and how many cards it makes."""

from itertools import combinations

import pytest

from cardgen import CardgenError
from cardgen.core import limits
from cardgen.core.bundled import languages
from cardgen.drawing.icons import icon_codes
from cardgen.drawing.vision import who_confuses
from cardgen.games.custom.colours import KIND_COLOURS, KIND_SYMBOLS, kinds_of
from cardgen.language.topics import topic
from tests.support.cards import SAMPLES, as_csv, cards_run, deck_of, stack_of


def chosen(stack):
    slots = {
        slot: "+".join(one.name or str(one.place + 1) for one in some) for slot, some in stack.choice.slots.items()
    }
    return stack.choice.template.name, {slot: names for slot, names in slots.items() if names}


def refusals(table, **typed):
    with pytest.raises(CardgenError) as refusal:
        cards_run(table, **typed)
    return [str(problem) for problem in refusal.value.problems]


@pytest.mark.parametrize(
    ("sample", "template", "count", "left_out"),
    [
        ("harbour.csv", "game", 17, ["Designer's notes"]),
        ("rollen.csv", "game", 10, []),
        ("charms.csv", "reference", 4, ["Witch", "Tinker"]),
        ("dragons.csv", "stats", 3, []),
        ("forbidden.csv", "forbidden", 4, []),
        ("quiz.csv", "quiz", 2, []),
        ("flash.tsv", "flash", 3, []),
        ("prompts.txt", "prompt", 4, []),
    ],
)
def test_each_sample_gets_its_template(sample, template, count, left_out):
    stack = stack_of(sample)
    assert (chosen(stack)[0], sum(card.copies for card in stack.cards)) == (template, count)
    assert [column.name for column in stack.choice.left_out] == left_out


@pytest.mark.parametrize(
    ("table", "template", "slots"),
    [
        ("Nombre,Efecto,Cantidad\nFaro,Gana una.,2\n", "game", {"title": "Nombre", "copies": "Cantidad"}),
        ("Nom,Effet,Nombre\nPhare,Gagnez.,2\n", "game", {"title": "Nom", "copies": "Nombre"}),
        (
            "Card Name,Card Type,Flavor Text,Rules Text,@count,Mana Cost\nOak,Tree,Old.,Gain one.,2,3\n",
            "game",
            {
                **{"title": "Card Name", "kind": "Card Type", "flavour": "Flavor Text", "text": "Rules Text"},
                **{"copies": "@count", "cost": "Mana Cost"},
            },
        ),
        ("Name,Art,Text\nEiche,Baum,Nimm eins.\nUlme,Baum,Nimm zwei.\n", "game", {"kind": "Art"}),
        ("Name,Art,Text\nOak,oak.png,Gain one.\nElm,elm.png,Gain two.\n", "game", {"picture": "Art"}),
        ("Name,Portrait,Text\nOak,oak.png,Gain one.\n", "game", {"picture": "Portrait"}),
        ("Name,Scan,Text\nOak,oak.png,Gain one.\n", "game", {"picture": "Scan"}),
        ("word,taboo word 1,taboo word 2\nOak,tree,acorn\n", "forbidden", {"title": "word"}),
        ("Target,Clue 1,Clue 2,Clue 3,Qty\nOak,tree,acorn,wood,1\n", "forbidden", {"list": "Clue 1+Clue 2+Clue 3"}),
        ("oak,tree,acorn,wood\nsea,salt,wave,fish\n", "forbidden", {"title": "1", "list": "2+3+4"}),
        ("perro\tdog\ngato\tcat\n", "flash", {"title": "1", "back": "2"}),
        ("Who wrote it?,Nobody\nWhere is it?,Here\n", "quiz", {"text": "1", "back": "2"}),
        ("No,Spanish,English\n1,perro,dog\n2,gato,cat\n", "flash", {"title": "Spanish", "back": "English"}),
        ("Word,Photo\ndog,dog.jpg\ncat,cat.jpg\n", "flash", {"title": "Word", "picture": "Photo"}),
        (
            "Name,Number of players,Eye colour,Age\nAnn,4,blue,7\n",
            "stats",
            {"stats": "Number of players+Eye colour+Age"},
        ),
        ("Name,Text,Colour\nOak,Gain one.,336633\n", "game", {"colour": "Colour"}),
        ("Name,Text,Attack,Health\nOak,Blocks the way.,1,9\n", "game", {"stats": "Attack+Health"}),
        ("Name,Habitat,Food\nOwl,Woods,Mice\nCod,Sea,Shrimp\n", "stats", {"title": "Name", "stats": "Habitat+Food"}),
        (f"Name,Art,Text\nOak,oak.png,{'Gain one. ' * 150}\n", "game", {"picture": "Art"}),
    ],
)
def test_headings_and_then_contents_decide(table, template, slots):
    name, found = chosen(stack_of(table))
    assert (name, {slot: found.get(slot) for slot in slots}) == (template, slots)


@pytest.mark.parametrize("language", languages())
def test_headings_are_known_in_every_language(language):
    slots = ["copies", "value", "text", "flavour", "cost", "kind", "title"]
    headings = [topic(language, "headings")[slot].split(",")[0].upper() for slot in slots]
    stack = stack_of(as_csv(headings, ["2", "1", "Gain one.", "Old.", "3", "Tree", "Oak"]))
    assert chosen(stack) == ("game", dict(zip(slots, headings, strict=True)))


def test_flags_overrule_by_heading_letter_or_number():
    fields = ["title=d", "text=1", "stats=cost", "stats=Points", "kind=none", "copies=none"]
    stack = stack_of("harbour.csv", template="reference", field=fields)
    assert chosen(stack) == ("reference", {"title": "Effect", "text": "Name", "stats": "Cost+Points"})
    assert len(stack.cards) == 8


def test_the_summary_says_what_was_chosen_and_how_to_change_it():
    template, slots, left_out = cards_run("harbour.csv").kit.summary
    assert "17 cards" in template and "game" in template and "--template" in template
    assert "title=Name" in slots and "copies=Qty" in slots and "--field" in slots
    assert "Designer's notes" in left_out and "--field" in left_out


@pytest.mark.parametrize(("typed", "copies"), [("", 1), ("3", 3), ("2.0", 2), ("x4", 4), ("２", 2), ("0", 0)])
def test_copies_as_people_type_them(typed, copies):
    assert stack_of(f"Name,Text,Qty\nOak,Gain.,{typed}\nElm,Lose.,1\n").cards[0].copies == copies


@pytest.mark.parametrize("typed", ["two", "-1", "1.5", "1001", "1e9", "9" * 50])
def test_a_bad_count_is_an_error_at_its_cell(typed):
    (message,) = refusals(f"Name,Text,Qty\nOak,Gain.,1\nElm,Lose.,{typed}\n")
    assert message.startswith(f"my-game.csv:3, C3 (Qty): error: '{typed[:40]}' is not a number of copies")


def test_a_group_is_one_however_its_number_is_typed():
    stack = stack_of("Card,Question,Answer\n1,Who?,I\n1,When?,Now\n１,Why?,So\n1.0,How?,Thus\n")
    assert [card.rows for card in stack.cards] == [4]


def test_a_failed_formula_is_pointed_out():
    (problem,) = deck_of("Name,Cost,Text\nOak,#REF!,Gain.\nElm,1,Lose.\n").problems
    assert (problem.code, problem.where.cell) == ("formula", "B2 (Cost)")


def test_a_row_of_totals_makes_no_card():
    deck = deck_of((SAMPLES / "harbour.csv").read_text("utf-8") + "Total,,,,,,16,\n")
    assert sum(card.copies for card in deck.contents.stacks["cards"].cards) == 17
    assert [problem.code for problem in deck.problems] == ["total"]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ({"field": "title=Nmae"}, "There is no column 'Nmae'"),
        ({"field": "titel=Name"}, "Did you mean 'title'?"),
        ({"field": ["title=Name", "title=Type"]}, "takes one column"),
        ({"field": "title"}, "does not name a slot and a column"),
        ({"template": "gmae"}, "Did you mean 'game'?"),
        ({"template": "mine.yaml"}, "There is no template 'mine.yaml'"),
        ({"where": "Name=Sea Serpent"}, "No row makes a card"),
        ({"size": "12x12"}, "does not fit on the backs"),
        ({"size": "12x12", "template": "token", "field": "title=Effect"}, "has no room on a card of 12×12 mm"),
    ],
)
def test_a_wrong_flag_gets_its_cause(typed, expected):
    assert expected in refusals("harbour.csv", **typed)[0]


def test_input_past_a_limit_is_refused():
    assert "limit of 20000 characters" in refusals(f"Name,Text\nOak,{'a ' * limits.CELL_LENGTH}\n")[0]
    assert "has no room" in refusals(f"Name,Qty\n{'word%n' * 700},1\n", template="token")[0]
    assert "more than 20000 cards" in refusals("Name,Text,Qty\n" + "Oak,Gain.,1000\n" * 21)[0]
    assert "more than 10000 rows" in refusals("Name,Text\n" + "Oak,Gain.\n" * (limits.CARD_ROWS + 1))[0]


def test_kinds_can_be_told_apart_without_colour_vision():
    assert [pair for pair in combinations(KIND_COLOURS, 2) if who_confuses(*pair)] == []
    assert set(KIND_SYMBOLS) <= icon_codes().keys()
    for count in range(1, len(KIND_SYMBOLS) + 1):
        kinds = kinds_of([f"Kind {number}" for number in range(count)], {}, ()).values()
        assert len({kind.symbol for kind in kinds}) == count
        assert len({kind.colour for kind in kinds}) == min(count, len(KIND_COLOURS))


def test_a_chosen_colour_keeps_the_others_away():
    kinds = kinds_of(["Red", "Ship", "Tree", "Crew", "Star"], {"ship": "#000080"}, ["Crew"])
    assert (kinds["red"].colour, kinds["ship"].colour) == ("#cb3227", "#000080")
    assert not any(who_confuses(one.colour, other.colour) for one, other in combinations(kinds.values(), 2))
    assert (kinds["tree"].symbol, kinds["crew"].symbol) == ("tree", "Crew")
    assert len({kind.symbol for kind in kinds.values()}) == 5


def test_a_kind_looks_the_same_however_the_rows_are_sorted_or_picked():
    heading, *rows = ["Name,Type,Text", *(f"N{number},Sort {number % 5},Gain." for number in range(10))]
    usual = stack_of("\n".join([heading, *rows])).kinds
    assert stack_of("\n".join([heading, *reversed(rows)])).kinds == usual
    assert stack_of("\n".join([heading, *rows]), where="Type=Sort 3").kinds == usual


def test_headings_alone_make_no_card():
    assert "No row makes a card" in refusals("Name,Type,Cost,Designer's notes\n")[0]
