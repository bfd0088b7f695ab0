"""What one deck of the word game means. `game.py` joins it to the making of its parts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from cardgen.core.chance import fresh_seed
from cardgen.core.problems import Problem, Where, error, msg, note, warning
from cardgen.games.codenames.card_counts import (
    EASY_CELLS,
    Draw,
    account_of,
    draw_words,
    faces_per_card,
    too_few_pictures,
    too_few_words,
)
from cardgen.games.codenames.layouts import TablePlan, layout_entries
from cardgen.games.codenames.roles import Roles, own_names, role_entries, role_phrases
from cardgen.games.codenames.rules import Key
from cardgen.games.common.vocabulary import Vocabulary, read_vocabulary
from cardgen.inputs.bundled_lists import stands_in
from cardgen.inputs.nodes import Node
from cardgen.inputs.pictures import Picture
from cardgen.inputs.sources import Source
from cardgen.language.phrases import Own, Phrases
from cardgen.pieces.game import Contents

if TYPE_CHECKING:
    from cardgen.games.codenames.grids.laid import Laid
    from cardgen.games.codenames.owned import Collection
    from cardgen.inputs.words import Word
    from cardgen.pieces.job import Job

USUAL_COUNT = 40
USUAL_GAMES = 6
PARTS = ("rules", "words", "pictures", "keys", "tiles", "board", "stand", "box-lid", "box-base")
OPTIONAL_PARTS = ("board", "stand", "box-lid", "box-base")


def fixed_keys(root: Node, flag: str) -> Problem:
    template = msg(
        "This deck spells out its keys, so it prints exactly those. Leave out --{flag}.", name="keys-are-fixed"
    )
    return error("keys-are-fixed", template, Where(root.source.name, field=flag), flag=flag)


@dataclass(eq=False, repr=False)
class WordDeck(Contents):
    """What a deck of the word game says, once it is found valid."""

    root: Node
    language: str
    table: TablePlan
    spelled_keys: tuple[Key, ...] | None
    vocabulary: Vocabulary | None
    """None if the deck leaves the words to its language."""
    pictures: list[Picture]
    roles: Roles
    first_key: int = 1
    laid: "Sequence[Laid]" = ()
    """The game that each of the spelled keys is for, if the deck gives them words."""
    owned: "Collection | None" = None
    draw: Draw | None = None
    """The words that `words --count` took."""
    optional_parts = OPTIONAL_PARTS
    resizable = ("words", "pictures", "keys", "tiles")

    def __post_init__(self) -> None:
        pictures = [*self.pictures, *(picture for role in self.roles.values() for picture in role.pictures)]
        self.own_texts = [text for role in self.roles.values() for text in role.texts]
        self.inputs = [*(picture.source for picture in pictures), *(self.vocabulary.files if self.vocabulary else ())]
        self.inputs += self.owned.sources if self.owned else ()
        self.takes_words = "words" in self.whole_set() and not self.laid
        self.title_phrase = "duet_title" if self.table.layout.overlap else "title"

    @cached_property
    def listed_words(self) -> "list[Word]":
        return (self.vocabulary or read_vocabulary(None, self.language)).words

    @cached_property
    def unowned_words(self) -> "list[Word]":
        return self.owned.others(self.listed_words, self.table.layout.cells) if self.owned else self.listed_words

    @property
    def words(self) -> "list[Word]":
        return self.draw.words if self.draw else self.unowned_words

    @cached_property
    def words_per_card(self) -> int:
        """If any word has a back of its own, every word has a card of its own."""
        if any(word.back for word in self.unowned_words):
            return 1
        if self.draw:
            return 2
        given = self.root.get("words_per_card")
        return given.number if given else faces_per_card(len(self.words), self.table.layout.cells)

    def drawn(self, cards: int, seed: int | None) -> Self:
        if seed is None:
            seed = self.root["seed"].number if self.root.get("seed") else fresh_seed()
        return replace(self, draw=draw_words(self.unowned_words, cards, seed))

    def with_words(self, words: "list[Word]", files: Sequence[Source]) -> Self:
        return replace(self, vocabulary=Vocabulary(words, [], tuple(files)), laid=())

    def with_its_games(self, problems: list[Problem]) -> Self:
        """Reads the words of the spelled keys. They are the deck's words too, unless it has others."""
        from cardgen.games.codenames.grids.laid import read_laid

        words, pictures = (self.vocabulary.words, []) if self.vocabulary else ([], self.pictures)
        laid = read_laid(self.root["keys"], self.table.layout.cells, self.first_key, words, pictures, problems)
        used = {one.text.lower(): one for game in laid for one in game if not isinstance(one, Picture)}
        vocabulary = self.vocabulary or (Vocabulary(list(used.values()), []) if used else None)
        return replace(self, laid=laid, vocabulary=vocabulary)

    def phrases(self, usual: Phrases) -> Own:
        return role_phrases(self.roles, usual)

    def theme_entries(self) -> Mapping[str, Mapping[str, str]]:
        return {"hues": {role: own.colour for role, own in self.roles.items() if own.colour}}

    @property
    def spare_tiles(self) -> str:
        return self.root["spare_tiles"].text if self.root.get("spare_tiles") else "drawings"

    @property
    def has_simple_rules(self) -> bool:
        chosen = self.root.get("rules")
        return chosen.text == "simple" if chosen else self.table.layout.name == "easy"

    def spells_out(self, part: str) -> bool:
        return bool({"keys": self.spelled_keys, "grids": self.laid}.get(part))

    def form_values(self, say: Phrases) -> dict[str, object]:
        words = len(self.words) if "words" in self.whole_set() else 0
        roles = {role: say(f"role.{role}") for role in self.table.layout.roles}
        return {
            "words": words,
            "spelled_keys": len(self.spelled_keys or ()),
            "layout": self.table.layout.name,
            "roles": roles,
            "shapes": {role: say(f"shape.{role}") for role in self.table.layout.teams},
            "labels": roles | own_names(self.roles, say),
        }

    def record(self, say: Phrases) -> dict[str, object]:
        """What each of its PDFs tells the inspector."""
        names = own_names(self.roles, say)
        return {"layout": layout_entries(self.table), **({"names": names} if names else {})}

    @property
    def as_typed(self) -> bool:
        return bool(self.root.get("case")) and self.root["case"].text == "typed"

    def casing(self, job: "Job") -> Callable[[str], str]:
        """The bundled words are in the language of the printed text, which may not be the deck's."""
        return str if self.as_typed else job.upper if self.vocabulary else job.say.capitals

    def whole_set(self) -> list[str]:
        """Pictures take the place of the language's words, though not of words that the deck names."""
        wanted = {"pictures": bool(self.pictures), "words": bool(self.vocabulary) or not self.pictures}
        return [name for name in PARTS if wanted.get(name, True)]

    def account(self, say: Phrases, is_one_sided: bool = False) -> str:
        return account_of(self.words, self.words_per_card, say, is_one_sided)

    def deal(self, count: int | None, seed: int | None, plain: bool) -> tuple[tuple[Key, ...], int | None]:
        """The deck's own keys, or a new set; and the seed."""
        from cardgen.games.codenames.keys import deal

        if seed is None or self.spelled_keys:
            seed = self.root["seed"].number if self.root.get("seed") else None
        if self.spelled_keys:
            return self.spelled_keys, seed
        seed = fresh_seed() if seed is None else seed
        owned = self.owned.keys(self.table.layout) if self.owned else ()
        return deal(self.table.layout, count or USUAL_COUNT, seed, plain, owned), seed

    def about_new_keys(self, keys: Sequence[Key]) -> list[Problem]:
        return self.owned.about(self.table.layout, keys, self.first_key) if self.owned else []

    def replay(self, names: Sequence[str]) -> dict[str, object]:
        entries: dict[str, object] = {"layout": layout_entries(self.table)}
        entries |= {"roles": role_entries(self.roles)} if role_entries(self.roles) else {}
        entries |= {key: self.root[key].text for key in ("rules", "spare_tiles") if self.root.get(key)}
        if "words" in names:
            entries |= {"words": [word.as_item() for word in self.words], "case": "typed" if self.as_typed else "upper"}
            if self.draw or self.root.get("words_per_card"):
                entries["words_per_card"] = self.words_per_card
        return entries

    def shortage(self, is_fatal: bool) -> list[Problem]:
        cells = self.table.layout.cells
        report = error if is_fatal else warning
        problems: list[Problem] = []
        if self.draw:  # the cards add to a set, so they need not fill a grid
            return problems
        needed = cells * self.words_per_card
        if self.owned and len(self.words) < min(cells, len(self.listed_words)):
            template = msg(
                "--avoid leaves {count} of the {listed} words, and the grid needs {cells}. Add more words.",
                name="avoided-too-many",
            )
            values = {"count": len(self.words), "listed": len(self.listed_words), "cells": cells}
            problems.append(
                (report if self.words else error)("too-few-words", template, Where(field="avoid"), **values)
            )
        elif self.vocabulary and len(self.words) < needed:
            template = too_few_words(is_easy_smaller=cells > EASY_CELLS and needed == cells)
            values = {"count": len(self.words), "cells": needed, "more": needed - len(self.words)}
            problems.append(report("too-few-words", template, self.where("words"), **values))
        if 0 < len(self.pictures) < cells:
            template = too_few_pictures(is_easy_smaller=cells > EASY_CELLS)
            values = {"count": len(self.pictures), "cells": cells, "more": cells - len(self.pictures)}
            problems.append(report("too-few-pictures", template, self.where("pictures"), **values))
        return problems

    def stand_in_words(self) -> list[Problem]:
        """A note if bundled words are English only for want of the deck's language."""
        files = {word.where.file for word in self.words}
        if not any(file and stands_in(file, self.language) for file in files):
            return []
        template = msg(
            "This list is not bundled in '{language}', so the words are in English. Give a list of your own."
        )
        return [note("untranslated-words", template, Where(field="words"), language=self.language)]

    def where(self, key: str) -> Where:
        return self.root[key].where if self.root.get(key) else Where(field=key)
