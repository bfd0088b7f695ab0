"""What a draft is made into: a whole game, one part of it, or something of its game's own."""

from cardgen.building.products import OnePart, Product, WholeGame
from cardgen.building.workshop import workshop_of
from cardgen.studio.service.draft_decks import ValidDraft
from cardgen.studio.service.drafts import WHOLE_GAME


def product_of(valid: ValidDraft) -> Product:
    deck, options, goal = valid.deck, valid.options, valid.draft.goal
    if goal == WHOLE_GAME:
        return WholeGame(deck, options)
    if goal in deck.game.goals:
        return workshop_of(deck.game.name).product(goal, deck, options, valid.draft.is_projected)
    return OnePart(deck, options, goal)
