"""Random edits, undos, deletions and closings in two tabs, held against a plain model of what must be kept."""

import random
from dataclasses import dataclass, field
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.support.browsing import close_tabs, listed_games, new_tab, press, title, unfold

NO_PREVIEW = {"ok": True, "problems": [], "sheets": 0}
UNTITLED = "Codenames"


@dataclass(eq=False)
class Game:
    """Its versions are known by their titles, which never repeat."""

    titles: list[str] = field(default_factory=lambda: [""])
    at: int = 0
    is_deleted: bool = False

    @property
    def title(self):
        return self.titles[self.at]


class Tab:
    def __init__(self, page, game):
        self.page, self.game = page, game
        self.just_deleted = None

    def show(self, game):
        self.game, self.just_deleted = game, None


class Session:
    """Each action is done in the browser and in the model. One that does not apply does nothing."""

    def __init__(self, context, address, seed):
        self.open_page = lambda: new_tab(context, address)
        self.chance = random.Random(seed)
        self.numbers = count(1)
        self.saved = []
        self.tabs = [Tab(self.open_page(), Game()), Tab(self.open_page(), Game())]

    def is_elsewhere(self, game, tab):
        return any(other.game is game for other in self.tabs if other is not tab)

    def pick(self, tab, is_deleted):
        """Only a game with a title can be told from the others in the list."""
        free = [one for one in self.saved if one.title and not self.is_elsewhere(one, tab)]
        return self.chance.choice([one for one in free if one.is_deleted == is_deleted] or [None])

    def edit(self, tab):
        game, typed = tab.game, f"Game {next(self.numbers)}"
        title(tab.page).fill(typed)
        # Keystrokes that follow each other quickly are one step, unless something comes between them.
        press(tab.page, "Undo", within=".masthead")
        press(tab.page, "Redo")
        game.titles[game.at + 1 :] = [typed]
        game.at += 1
        tab.just_deleted = None
        if game not in self.saved:
            self.saved.append(game)

    def undo(self, tab):
        tab.page.keyboard.press("Control+z")
        deleted, tab.just_deleted = tab.just_deleted, None
        if not deleted:
            tab.game.at = max(tab.game.at - 1, 0)
        elif self.is_elsewhere(deleted, tab):
            expect(tab.page.locator("#notice")).to_contain_text("Another tab has that game open")
        else:
            deleted.is_deleted = False
            tab.show(deleted)

    def redo(self, tab):
        tab.page.keyboard.press("Control+y")
        if tab.game.at + 1 < len(tab.game.titles):
            tab.game.at += 1
            tab.just_deleted = None

    def start_afresh(self, tab):
        press(tab.page, "My games")
        press(tab.page, "New game")
        tab.show(Game())

    def open(self, tab):
        if game := self.pick(tab, is_deleted=False):
            press(tab.page, "My games")
            press(tab.page, f"Open {game.title}")
            tab.show(game)

    def delete(self, tab):
        if game := self.pick(tab, is_deleted=False):
            press(tab.page, "My games")
            press(tab.page, f"Delete {game.title}")
            game.is_deleted = True
            tab.show(Game() if game is tab.game else tab.game)
            tab.just_deleted = game

    def restore(self, tab):
        if game := self.pick(tab, is_deleted=True):
            press(tab.page, "My games")
            expect(tab.page.locator("#deleted-fold")).to_be_visible()
            unfold(tab.page, "Deleted games")
            press(tab.page, f"Restore: {game.title}")
            game.is_deleted = False
            tab.show(game)

    def reload(self, tab):
        tab.page.reload()
        tab.show(tab.game)

    def close(self, tab):
        close_tabs(tab.page)
        tab.page = self.open_page()
        tab.show(Game())

    def edit_and_close(self, tab):
        self.edit(tab)
        self.close(tab)

    def expect_the_model(self):
        for tab in self.tabs:
            expect(tab.page.locator("body:not(.starting) #make-view:not([aria-disabled])")).to_be_attached()
            expect(title(tab.page)).to_have_value(tab.game.title)
            can_undo, can_redo = tab.game.at or tab.just_deleted, tab.game.at + 1 < len(tab.game.titles)
            for name, is_possible in (("#undo", can_undo), ("#redo", can_redo)):
                expect(tab.page.locator(name)).to_have_attribute("aria-disabled", str(not is_possible).lower())

    def expect_every_game_with_its_history(self):
        close_tabs(*(tab.page for tab in self.tabs))
        self.tabs = [tab := Tab(self.open_page(), None)]
        kept = [game.title or UNTITLED for game in self.saved if not game.is_deleted]
        assert sorted(listed_games(tab.page)) == sorted(kept)
        assert tab.page.locator("#deleted-games li").count() == len(self.saved) - len(kept)
        while self.pick(tab, is_deleted=True):
            self.restore(tab)
        for game in [one for one in self.saved if one.title]:
            press(tab.page, "My games")
            press(tab.page, f"Open {game.title}")
            tab.show(game)
            self.expect_the_model()
            for step in [self.undo] * game.at + [self.redo] * (len(game.titles) - 1):
                step(tab)
                expect(title(tab.page)).to_have_value(game.title)


ACTIONS = {
    Session.edit: 6,
    Session.undo: 5,
    Session.redo: 2,
    Session.open: 4,
    Session.delete: 3,
    Session.restore: 2,
    Session.start_afresh: 2,
    Session.reload: 1,
    Session.close: 1,
    Session.edit_and_close: 1,
}


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "length"), [(1, 20), (2, 80), (3, 80), (4, 80)])
def test_two_tabs_keep_what_the_model_keeps(context, address, seed, length):
    context.route("**/api/preview*", lambda route: route.fulfill(json=NO_PREVIEW))  # which would take most of the time
    context.route("**/api/themes*", lambda route: route.fulfill(json={}))
    session = Session(context, address, seed)
    for action in session.chance.choices(list(ACTIONS), list(ACTIONS.values()), k=length):
        action(session, session.chance.choice(session.tabs))
        session.expect_the_model()
    assert len(session.saved) > 1
    session.expect_every_game_with_its_history()
