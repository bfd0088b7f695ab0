"""What each common command does. It imports what only it needs."""

import json
import sys

import click

from cardgen.building.results import Result
from cardgen.building.workshop import workshop_of
from cardgen.cli.console import Console
from cardgen.core import bundled
from cardgen.core.problems import msg
from cardgen.decks.loading import find_deck, read_deck
from cardgen.games import DEFAULT_DECK, GAMES, game_named
from cardgen.language.messages import labelled, said
from cardgen.language.phrases import Phrases
from cardgen.storage.atomic import write_new_deck
from cardgen.storage.locations import path_from
from cardgen.storage.settings import save_settings


def build(console: Console) -> Result:
    from cardgen.building.build import build_set

    return build_set(console)


def board(console: Console) -> Result:
    from cardgen.building.single import print_parts

    return print_parts(console, console.deck(), ["board"], "board.pdf")


def check(console: Console) -> None:
    from cardgen.checking.verdicts import check_paths

    report, as_json = check_paths(console.names, console.options), console.particular.get("json")
    if as_json:
        console.say(json.dumps(report.as_json(), indent=2))
    for file in () if as_json else report.files:
        console.report(file.problems, to_output=True)
        verdict = said(msg("OK") if file.ok else msg("FAILED"), console.language)
        console.say(labelled(str(file.path), click.style(verdict, fg="green" if file.ok else "red")))
    if not report.ok:
        sys.exit(1)


def new(console: Console) -> None:
    from cardgen.decks.writing import starter_text

    assert console.output
    name, folder = str(console.names[0]) if console.names else DEFAULT_DECK, console.output.parent
    if name in GAMES and not bundled.deck_path(name):
        game, extends, advised = game_named(name), None, {}
    else:
        deck = read_deck(find_deck(name), console.options)
        game, advised = deck.game, deck.contents.advised()
        extends = name if bundled.deck_path(name) else path_from(folder, name)
    text = workshop_of(game.name).starter(console.options, folder)
    console.write_new(text or starter_text(game, extends, console.options.lang, advised), "summary.new_deck")


def list_bundled(console: Console) -> None:
    from cardgen.cli.listing import icon_listing, listing, text_listing

    if console.names and console.names[0] == "icons":
        console.say(icon_listing(" ".join(map(str, console.names[1:])), console.language))
    elif console.names:
        names = console.names[1:] or [name for name in GAMES if bundled.deck_path(name)]
        console.say(text_listing([read_deck(find_deck(name), console.options) for name in names]))
    else:
        console.say(listing(console.language))


def new_theme(console: Console) -> None:
    from cardgen.drawing.themes.starter import starter_theme

    assert console.output
    path = console.output / bundled.THEME_FILE
    name = str(console.names[0]) if console.names else bundled.DEFAULT_THEME
    write_new_deck(path, starter_theme(name, console.language))
    console.say(Phrases(console.language)("summary.new_theme", path=path, folder=console.output))


def calibrate(console: Console) -> None:
    from cardgen.building import calibration

    console.finish(calibration.calibrate(console.options, console.output))
    if console.particular.get("save"):
        console.say(Phrases(console.language)("summary.saved", path=save_settings(console.typed)))


def export(console: Console) -> Result:
    from cardgen.export import export_game

    if console.particular["to"] == "cricut" and "paper" not in console.typed:
        console.typed = {"paper": console.saved_settings().get("paper"), **console.typed}
    return export_game(console.deck(), console.options, console.particular["to"], console.output, console.progress)


def studio(console: Console) -> None:
    from cardgen.studio.server import serve

    serve(console.particular.get("port"), not console.particular.get("no_browser"), console.language, console.say)
