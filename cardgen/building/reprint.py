"""Prints chosen pieces of a recorded run again, into a file of their own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.building.advice import by_paper
from cardgen.building.old_reprints import old_reprint
from cardgen.building.refusals import refuse_before_drawing, within_limit
from cardgen.building.results import Result
from cardgen.building.run import PERSONAL_KEYS, Run, start
from cardgen.building.summary import result_of
from cardgen.checking.pdf import embedded_record
from cardgen.core import limits
from cardgen.core.options import OPTIONS, Options
from cardgen.core.problems import CardgenError, Problem, Where, error, msg, unknown, warning
from cardgen.decks.jobs import own_files
from cardgen.decks.loading import FLAGS, PICTURE_KEYS, LoadedDeck, adjusted, find_deck
from cardgen.drawing.icons import icon_codes
from cardgen.games import DEFAULT_DECK, options_from
from cardgen.inputs.nodes import Node
from cardgen.inputs.sources import DiskFile
from cardgen.language.topics import spoken
from cardgen.pieces.parts import Part
from cardgen.storage.atomic import Change, write_files
from cardgen.storage.cut_folders import cut_changes
from cardgen.storage.locations import PRECUT, REPRINT, cuts_folder, folder_for, pdf_path, reprint_path
from cardgen.storage.ownership import RUN_RECORD, read_run_record, refuse_to_replace


class _Replay(NamedTuple):
    run: Run
    origin: str
    """The file that records it."""
    warnings: tuple[Problem, ...] = ()
    """About the reprint itself. The run's own were given when it was made."""


def reprint_parts(
    deck: LoadedDeck, typed: Mapping[str, object], parts: Sequence[str], name: str, output: Path | None
) -> Result:
    """-o names the earlier run's PDF if there is one there; otherwise it names the file to write."""
    usual, named = pdf_path(None, name), pdf_path(output, name)
    recorded = _recorded_in(named)
    path = reprint_path(named) if recorded or output is None else named
    if all(map(deck.contents.spells_out, parts)):
        return _write(_Replay(start(deck, options_from(typed), parts), deck.files[0].name), path, output)
    if not recorded and (recorded := _recorded_in(usual)):
        named = usual
    return _write(_replayed(deck, typed, recorded, parts, named), path, output)


def reprint_from_set(deck: LoadedDeck, typed: Mapping[str, object], output: Path | None) -> Result:
    folder = folder_for(deck.name, options_from(typed), output)
    replay = _replayed(deck, typed, read_run_record(folder).get("run"), None, folder / RUN_RECORD)
    return _write(replay, folder / REPRINT, output)


def _recorded_in(path: Path) -> Any:
    try:
        return embedded_record(DiskFile(path).read(limits.PDF_BYTES), str(path)).get("run")
    except CardgenError:
        return None


def _replayed(
    deck: LoadedDeck, typed: Mapping[str, object], recorded: Any, wanted: Sequence[str] | None, place: Path
) -> _Replay:
    where = Where(str(place))
    shape = {"game": str, "deck": dict, "options": dict, "fonts": list}
    is_record = isinstance(recorded, dict) and all(isinstance(recorded.get(key), kind) for key, kind in shape.items())
    if not is_record or recorded["game"] != deck.game.name:
        template = msg(
            "No run of this game is recorded here to reprint from. Give the same deck and -o as that run had."
        )
        raise CardgenError(error("no-run", template, where))
    options = options_from(
        {**recorded["options"], **{name: value for name, value in typed.items() if value is not None}}
    )
    # The pieces that were not lost have the size that the run's own paper gave them.
    options = options._replace(card=options_from({"paper": recorded["options"].get("paper")}).card)
    seed = recorded["deck"].get("seed")
    if options.seed is not None and seed not in (None, options.seed):
        raise CardgenError(
            error("no-run", msg("The recorded run has seed {seed}. Leave out --seed."), where, seed=seed)
        )
    own = own_files(deck, options)
    if own["fonts"] != recorded["fonts"]:
        template = msg("The recorded run used other fonts ({fonts}). Give the same --font again.")
        raise CardgenError(error("no-run", template, where, fonts=", ".join(map(str, recorded["fonts"])) or "-"))
    for name in ("theme", "title_font"):
        if name in recorded and own.get(name) != recorded[name]:
            template = msg("The recorded run used '{typed}'. Give the same {flag} again.")
            raise CardgenError(error("no-run", template, where, typed=str(recorded[name]), flag=OPTIONS[name].flag))
    # What the deck has gained since must not reach the reprint. A run from 1.0.0 names no theme, so gets the default.
    forgotten = {*PERSONAL_KEYS, "title_font", *deck.game.personal_keys} - recorded.keys()
    as_it_was = replace(deck, root=_without(deck.root, forgotten))
    replayed = adjusted(as_it_was, Options(), recorded["deck"])
    # A language may have gained its own text since. 1.0.0 had only Spanish and English.
    printed_in = recorded.get("printed_in", "es" if spoken(replayed.language) == "es" else "en")
    run = start(replace(replayed, printed_in=str(printed_in)), options, wanted)
    return _Replay(run, str(place), tuple(_differences(deck, options, run, where)))


def _without(root: Node, keys: set[str]) -> Node:
    """Pictures stay, as the record does not hold them."""

    def is_picture(key: str, node: Node) -> bool:
        return key in PICTURE_KEYS or (key == "icon" and node.value not in icon_codes())

    def pictures_in(node: Node) -> Node:
        inner = node.fields.items() if isinstance(node.value, dict) else ()
        kept = {key: one if is_picture(key, one) else pictures_in(one) for key, one in inner}
        return replace(node, value={key: one for key, one in kept.items() if one.value})

    entries = {key: pictures_in(node) if key in keys else node for key, node in root.fields.items()}
    return replace(root, value={key: node for key, node in entries.items() if node.value})


def _differences(deck: LoadedDeck, options: Options, run: Run, where: Where) -> list[Problem]:
    """A warning if the command names a deck, a word list or a layout that is not the recorded one."""
    default = find_deck(DEFAULT_DECK)
    is_flagged = any(deck.game.entries_from(options, deck.root).values())
    if not is_flagged and all(file in (default, FLAGS) for file in (*deck.files, *deck.contents.inputs)):
        return []
    asked, recorded = deck.contents.replay(run.names), run.replay
    if changed := [key for key, value in asked.items() if value != recorded.get(key)]:
        template = msg("The recorded run differs from this command in: {keys}. The recorded pieces were reprinted.")
        return [warning("other-run", template, where, keys=", ".join(changed))]
    return []


def _write(replay: _Replay, path: Path, output: Path | None) -> Result:
    run, origin, warnings = replay
    parts = {part.name: part for part in run.kit.parts}
    sole_part = next(iter(parts)) if 1 in (len(parts), len(run.names)) else ""
    chosen: dict[str, set[int]] = {}
    for piece, ranges in run.job.options.only:
        name = run.deck.game.other_names.get(piece, piece) if piece else sole_part
        if name not in parts:
            raise CardgenError(unknown("only", name, parts, Where(field="only")))
        first, last = parts[name].pieces[0].number, parts[name].pieces[-1].number
        if beyond := [end for span in ranges for end in (span[-1], span[0]) if not first <= end <= last]:
            template = msg("There is no number {number} among the {part}. They run from {first} to {last}.")
            values = {"number": beyond[0], "part": name, "first": first, "last": last}
            raise CardgenError(error("only", template, Where(field="only"), **values))
        chosen.setdefault(name, set()).update(*(ranges or [range(first, last + 1)]))
    sections = run.sections(_only(part, chosen[name]) for name, part in parts.items() if name in chosen)
    names = (path.name, f"{path.stem}-{PRECUT}")
    documents = {path.with_name(name): some for name, some in by_paper(sections, *names).items()}
    changes: list[Change] = []
    shown = list(documents)
    for pdf, some in documents.items():
        refuse_to_replace(pdf, output)
        refuse_before_drawing(run, some)
        cuts = run.cut_files(some)
        changes += [(pdf, within_limit(run.pdf(some))), *cut_changes(pdf, cuts)]
        shown += [cuts_folder(pdf)] if cuts else []
    if len(documents) == 1:
        changes += [(old, None) for old in old_reprint(path.with_name(names[1]))]
    written = write_files(changes, run.inputs)
    result = result_of(
        replace(run, kit=run.kit._replace(summary=())),
        sections,
        written,
        shown,
        run.job.say("summary.reprinted", path=origin),
        names=names,
    )
    return replace(result, problems=warnings)


def _only(part: Part, numbers: set[int]) -> Part:
    return replace(part, pieces=[piece for piece in part.pieces if piece.number in numbers])
