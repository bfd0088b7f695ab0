"""What a deck and its options settle for a whole run: its title, text, lettering and theme."""

from pathlib import Path

from cardgen.core.options import Options
from cardgen.core.problems import raise_errors
from cardgen.decks.loading import FLAGS, LoadedDeck, theme_source
from cardgen.drawing.themes.loading import bundled_theme, user_theme
from cardgen.drawing.themes.theme import Theme
from cardgen.inputs.colours import colour_of
from cardgen.inputs.nodes import from_plain
from cardgen.inputs.sources import DiskFile, Source
from cardgen.language.phrases import Phrases
from cardgen.pieces.job import Job
from cardgen.typesetting.fonts import user_font
from cardgen.typesetting.shaping import Typesetter


def job_for(deck: LoadedDeck, options: Options) -> Job:
    theme = theme_of(deck)
    lettering = theme.lettering()
    if title_font := title_font_file(deck):
        lettering["title"] = user_font(title_font)
    setter = Typesetter(deck.language, [user_font(source) for source in font_files(deck, options)], lettering)
    say = phrases_of(deck, theme.wording)
    job = Job(deck.title or say(deck.contents.title_phrase), options, setter, theme, say, deck.personal)
    lacking = (setter.missing(text, where) or setter.missing(job.upper(text), where) for text, where in deck.own_texts)
    raise_errors(problem for problems in lacking for problem in problems)
    return job


def phrases_of(deck: LoadedDeck, wording: str) -> Phrases:
    """A deck's `text` beats the names that it gives elsewhere."""
    language = deck.printed_in or deck.language
    names = deck.contents.phrases(deck.game.phrases(language, wording))
    return deck.game.phrases(language, wording, {**names, **deck.phrases})


def theme_of(deck: LoadedDeck) -> Theme:
    named = deck.root.get("theme")
    source = named and theme_source(named, [])
    theme = user_theme(source) if source else bundled_theme(named.text.lower() if named else deck.game.theme)
    entries = dict(deck.contents.theme_entries())
    if accent := deck.root.get("accent"):
        entries["hues"] = {**entries.get("hues", {}), "feature": colour_of(accent)}
    return theme.under(from_plain(entries, FLAGS)) if any(entries.values()) else theme


def font_files(deck: LoadedDeck, options: Options) -> list[Source]:
    named = deck.root["fonts"].items if deck.root.get("fonts") else []
    return [*(DiskFile(Path(path)) for path in options.font), *(node.source.beside(node.text) for node in named)]


def title_font_file(deck: LoadedDeck) -> Source | None:
    named = deck.root.get("title_font")
    return named.source.beside(named.text) if named else None


def files_of(deck: LoadedDeck, options: Options) -> list[Source]:
    """Every file that the deck and the options name, but for a theme's."""
    cover, logo = deck.personal.cover, deck.personal.logo
    texts = [node.source for node in deck.root["text"].fields.values()] if deck.root.get("text") else []
    others = filter(None, (cover.source if cover else None, logo, title_font_file(deck)))
    return list(dict.fromkeys([*deck.files, *deck.contents.inputs, *font_files(deck, options), *others, *texts]))


def own_files(deck: LoadedDeck, options: Options) -> dict[str, object]:
    """The fonts and the theme that a reprint needs again, by their names alone: a path is no business of a PDF's."""
    named, title_font = deck.root.get("theme"), title_font_file(deck)
    theme = named and theme_source(named, [])
    return {
        "fonts": [Path(source.name).name for source in font_files(deck, options)],
        **({"title_font": Path(title_font.name).name} if title_font else {}),
        **({"theme": Path(theme.name).parent.name} if theme else {}),
    }
