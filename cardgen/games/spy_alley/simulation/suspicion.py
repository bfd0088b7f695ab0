"""What one player can tell about the others' identities."""

from cardgen.games.spy_alley.simulation.state import Guess, OpenState, Spy


class Suspicion:
    def __init__(self, table: OpenState, own: Spy, identity: str) -> None:
        others = [nation for nation in table.track.nations if nation != identity]
        self.possible = {spy: list(others) for spy in table.spies if spy is not own}
        """For each opponent, the nations that nothing has ruled out."""

    def rule_out(self, nation: str) -> None:
        """For an identity card that no opponent can hold."""
        for nations in self.possible.values():
            if nation in nations:
                nations.remove(nation)

    def hear(self, guess: Guess, is_right: bool, survivor: Spy | None, loser: Spy | None) -> None:
        if is_right:
            self.rule_out(guess.nation)
        elif guess.nation in self.possible.get(guess.target, ()):
            self.possible[guess.target].remove(guess.nation)
        if survivor and loser:
            lost = self.possible.pop(loser)
            # The survivor may have kept either card.
            if nations := self.possible.get(survivor):
                nations += [nation for nation in ([guess.nation] if is_right else lost) if nation not in nations]

    def likeliest(self, target: Spy) -> list[str]:
        nations = self.possible[target]
        most = max(target.counts[nation] for nation in nations)
        return [nation for nation in nations if target.counts[nation] == most]

    def safe_guess(self) -> Guess | None:
        """A certain one, or else one at an opponent who is ready to win and has no cover left."""
        for target, nations in self.possible.items():
            if len(nations) == 1:
                return Guess(target, nations[0])
        for target, nations in self.possible.items():
            if target.ready_for:
                collected = [nation for nation in nations if target.counts[nation]]
                if len(collected) == 1 and collected[0] in target.ready_for:
                    return Guess(target, collected[0])
        return None
