"""What the commands of Spy Alley do."""

import json

from cardgen.building.calls import Call
from cardgen.games.spy_alley import USUAL_DECK


def simulate(call: Call) -> None:
    deck = call.deck(USUAL_DECK)
    call.report(deck.problems)
    contents, given = deck.contents, call.particular
    played = contents.simulate(given.get("games"), given.get("players"), call.options.seed, call.progress)
    if given.get("json"):
        call.say(json.dumps(played.as_json(), indent=2))
    else:
        call.say(*contents.simulation_lines(played, deck.language))
