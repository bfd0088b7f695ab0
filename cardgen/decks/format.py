"""The keys that every deck has, and the JSON Schema of a whole deck."""

from cardgen.core.options import CASES, MOST_SEED
from cardgen.core.parsers import LANGUAGE_TAG
from cardgen.games import GAMES, game_named
from cardgen.inputs.colours import COLOUR
from cardgen.inputs.grammar import Anything, Choice, Either, Entry, Fields, ListOf, Schema, Text, Whole
from cardgen.inputs.pictures import PICTURE
from cardgen.pieces.game import Game

FORMAT = 1

_COMMON = {
    "cardgen": Entry(Whole(1, FORMAT), "The version of the deck format."),
    "extends": Entry(Text(1000), "A bundled deck's name, or the path of a deck. Mappings merge; lists replace."),
    "title": Entry(Text(), "Printed on the box, the rules and the backs."),
    "subtitle": Entry(Text(), "A second line under the title, such as a date."),
    "dedication": Entry(Text(300), "A few lines for the lid and the rules."),
    "cover": Entry(PICTURE, "A picture for the lid and the rules."),
    "logo": Entry(PICTURE, "An SVG or a PNG for the backs of cards."),
    "theme": Entry(Text(1000), "A bundled theme's name, or a folder with a theme.yaml."),
    "accent": Entry(COLOUR, "The theme's accent colour."),
    "text": Entry(Either(Text(1000), Anything()), "Your own wording for printed phrases, or a file of it."),
    "language": Entry(Text(40, LANGUAGE_TAG, "en / es / pt-BR"), "Picks the printed text, bundled words and capitals."),
    "seed": Entry(Whole(0, MOST_SEED), "The same seed deals the same keys."),
    "case": Entry(Choice(*CASES), "Whether words are printed in capitals or as typed."),
    "fonts": Entry(ListOf(Text(1000), 1, 10), "Font files to use for the words."),
    "title_font": Entry(Text(1000), "A font file to use for the title."),
}


def grammar(game: Game) -> Fields:
    named = Entry(Choice(*GAMES), "The game, in a deck that extends nothing.")
    return Fields({**_COMMON, "game": named, **game.entries})


def json_schema() -> Schema:
    """A deck that extends a file does not say its game, so any game's keys are offered, though never mixed."""
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "cardgen deck",
        "anyOf": [{"title": name, **grammar(game_named(name)).schema()} for name in GAMES],
    }
