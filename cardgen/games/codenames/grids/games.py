"""A deck dealt into games that need no cutting."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import partial

from cardgen.core import limits
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem, Where, error, msg, note, raise_errors, warning
from cardgen.games.codenames import WordOptions
from cardgen.games.codenames.contents import USUAL_GAMES, WordDeck
from cardgen.games.codenames.game import WordGame
from cardgen.games.codenames.grids.laid import Laid, shown_games
from cardgen.games.codenames.grids.order import CARDS, PAGES, GridOrder
from cardgen.games.codenames.grids.spreading import clashes, spread
from cardgen.games.codenames.key_files import key_file
from cardgen.games.codenames.keys import describe, measure
from cardgen.games.codenames.kit import lookalikes
from cardgen.games.codenames.roles import role_entries
from cardgen.games.codenames.rules import Key
from cardgen.games.common.written_decks import PathOf, kept_look, picture_entry
from cardgen.inputs.pictures import Picture
from cardgen.inputs.words import Word, word_key
from cardgen.language.casing import capitals
from cardgen.language.phrases import Phrases
from cardgen.language.topics import spoken
from cardgen.pieces.game import Companion, Kit
from cardgen.pieces.job import Job

# A page's words follow from the seed, so a fresh one must be too long to find by trying them all.
_SEEDS = 10**15


@dataclass(kw_only=True)
class GridGames(WordGame):
    order: GridOrder
    keys: tuple[Key, ...]
    games: Sequence[Laid]
    seed: int | None
    pool: Sequence[Word | Picture]
    """What the games were dealt from. Empty if the deck spelled them out."""
    remarks: Sequence[Problem]

    def __post_init__(self) -> None:
        super().__post_init__()
        # The mark in the players' PDF is worked out from these and from `replay`, so neither may hold a secret.
        self.inputs = []

    def replay(self, names: Sequence[str]) -> dict[str, object]:
        return {**super().replay(names), "games": [code for code, _ in shown_games(self.games, self.first_key, str)]}

    def make(self, job: Job, wanted: Sequence[str] | None) -> Kit:
        from cardgen.games.codenames.art.grid_cards import grid_cards
        from cardgen.games.codenames.art.grid_cells import printed_games
        from cardgen.games.codenames.art.grid_pages import grid_pages

        record, layout = self.record(job.say), self.table.layout
        games = printed_games(job, self.games, self.first_key, self.casing(job))
        if wanted == [PAGES]:
            return Kit([grid_pages(job, self.table, games, self.order)], record=record)
        return Kit(
            parts=[grid_cards(job, layout, games, self.keys, face_to_face=not self.order.is_projected)],
            problems=[*self.remarks, *lookalikes(self, job)],
            seed=self.seed,
            record=record,
            companion=Companion(PAGES, ".keys.yaml", partial(self._key_file, job.options)),
            summary=self._summary(job.say),
        )

    def whole_set(self) -> list[str]:
        return [PAGES, CARDS]

    def _summary(self, say: Phrases) -> list[str]:
        lines = self.owned.account(say, self.listed_words, self.words) if self.pool and self.owned else []
        if self.pool:
            uses = Counter(one for laid in self.games for one in laid)
            first, last = self.pool[0], self.pool[-1]
            taken = (
                say("summary.words", count=len(self.pool), first=first.text, last=last.text)
                if isinstance(first, Word) and isinstance(last, Word)
                else say("summary.pictures", count=len(self.pool))
            )
            used = say("summary.grids.used", used=len(uses), count=max(uses.values()))
            lines += [f"{taken} {used}", say("summary.grids.seed", seed=self.seed)]
        if any(isinstance(one, Word) and one.back for laid in self.games for one in laid):
            lines.append(say("summary.grids.backs"))
        return lines

    def _key_file(self, options: Options, path_of: PathOf) -> str:
        used = dict.fromkeys(one for laid in self.games for one in laid)
        words = {one.text: one for one in used if isinstance(one, Word)}
        entries: dict[str, object] = {
            **kept_look(self.root, options, path_of),
            "roles": role_entries(self.roles) or None,
            "seed": self.seed,
        }
        entries["first_key"] = self.first_key if self.first_key > 1 else None
        entries["pictures"] = [
            picture_entry(one, path_of) for one in dict.fromkeys(self.pictures) if one in used
        ] or None
        if any(word.is_paired for word in words.values()):
            entries["words"] = [words[text].as_item() for text in sorted(words)]
        laid = [[path_of(one.source) if isinstance(one, Picture) else one.text for one in game] for game in self.games]
        return key_file(self.keys, self.table, entries, laid)


def dealt(game: WordDeck, options: Options, order: GridOrder) -> GridGames:
    count = len(game.spelled_keys or ()) or options.count or USUAL_GAMES
    if count > limits.GRID_GAMES:
        template = msg("{count} games are more than the limit of {limit}. Make them in smaller batches.")
        raise CardgenError(error("too-many", template, Where(field="count"), count=count, limit=limits.GRID_GAMES))
    remarks = game.owned.remarks(True, not game.laid and not _shows_pictures(game)) if game.owned else []
    seed = game.root["seed"].number if game.root.get("seed") else None
    pool: Sequence[Word | Picture] = ()
    games = game.laid
    if not games:
        seed = options.seed if options.seed is not None else seed
        seed = int.from_bytes(os.urandom(8)) % _SEEDS if seed is None else seed
        pool = _pool(game)
        texts = [word_key(one.text) if isinstance(one, Word) else "" for one in pool]
        hands = spread(texts, game.table.layout.cells, count, seed)
        games = [[pool[index] for index in hand] for hand in hands]
        remarks += _about_pool(game, games, len(pool))
    keys = game.deal(count, seed, options.of(WordOptions).plain)[0]
    remarks += [*describe(measure(game.table.layout, keys))[:1], *game.about_new_keys(keys)]
    same = {field.name: getattr(game, field.name) for field in fields(WordDeck)}
    return GridGames(**same, order=order, keys=keys, games=games, seed=seed, pool=pool, remarks=remarks)


def _shows_pictures(game: WordDeck) -> bool:
    """A deck that has both gets the kind that its layout is for."""
    return bool(game.pictures) and (game.table.square or not game.vocabulary)


def _pool(game: WordDeck) -> Sequence[Word | Picture]:
    # A deck may list a picture twice, and a game may not.
    game = replace(game, pictures=list({picture.source: picture for picture in game.pictures}.values()))
    code = "too-few-pictures" if _shows_pictures(game) else "too-few-words"
    raise_errors(problem for problem in game.shortage(is_fatal=True) if problem.code == code)
    if _shows_pictures(game):
        return game.pictures
    if game.vocabulary or game.as_typed or capitals("i", game.language) == capitals("i", spoken(game.language)):
        return game.words
    # A key file's words are the deck's own, so it would give English ones a Turkish İ.
    return [word._replace(text=capitals(word.text, spoken(game.language))) for word in game.words]


def _about_pool(game: WordDeck, games: Sequence[Laid], size: int) -> list[Problem]:
    problems = [] if _shows_pictures(game) else game.stand_in_words()
    if game.pictures and game.vocabulary:
        template = msg(
            "The deck has words and pictures, so the games have its words. For the pictures, use their layout."
        )
        if _shows_pictures(game):
            template = msg(
                "The deck has words and pictures, so the games have its pictures. For words, use another layout."
            )
        problems.append(note("words-and-pictures", template, game.where("pictures")))
    if size == game.table.layout.cells and len(games) > 1:
        template = msg(
            "There are only enough to fill one grid, so the games differ just in their order and their keys."
        )
        problems.append(note("same-words", template))
    for laid in games:
        words = [one for one in laid if isinstance(one, Word)]
        for one, other in clashes([word_key(word.text) for word in words]):
            short, long = sorted((words[one], words[other]), key=lambda word: len(word.text))
            template = msg(
                "'{word}' contains '{other}', and there are too few other words to keep them apart. Add some."
            )
            return [*problems, warning("contained-word", template, long.where, word=long.text, other=short.text)]
    return problems
