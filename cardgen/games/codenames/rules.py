"""What a layout and a key are."""

from dataclasses import dataclass

TEAMS = ("red", "blue", "green")
LETTERS = {"red": "R", "blue": "B", "green": "G", "bystander": "N", "assassin": "A"}
ROLES = {letter: role for role, letter in LETTERS.items()}
DUET_ROLES = "GNA"
"""The order of the rows and columns of an overlap table."""


@dataclass(frozen=True)
class Layout:
    """A grid, and how many of each role one face of a key holds."""

    name: str
    rows: int
    columns: int
    agents: tuple[int, ...]
    """In turn order. A two-sided layout has one number: its green agents."""
    bystanders: int
    assassins: int
    overlap: tuple[tuple[int, ...], ...] | None = None
    """For two-sided keys: how many words are [this role on the front][that role on the back]."""

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    @property
    def teams(self) -> tuple[str, ...]:
        return ("green",) if self.overlap else TEAMS[: len(self.agents)]

    @property
    def roles(self) -> tuple[str, ...]:
        others = {"bystander": self.bystanders or self.overlap, "assassin": self.assassins}
        return (*self.teams, *(role for role, count in others.items() if count))

    @property
    def style(self) -> str:
        """Which of the printed rules and blurbs apply."""
        return "duet" if self.overlap else "teams"

    @property
    def agents_to_find(self) -> int:
        """In a co-operative game: the words that are an agent on either face."""
        assert self.overlap
        return 2 * self.agents[0] - self.overlap[0][0]

    @property
    def double_agents(self) -> int:
        """With two teams, the starter's extra agents are two-faced, as either team may start."""
        return self.agents[0] - self.agents[1] if len(self.agents) == 2 else 0

    @property
    def cell_names(self) -> list[str]:
        """A1, B1 and so on, in reading order."""
        return [f"{chr(ord('A') + column)}{row + 1}" for row in range(self.rows) for column in range(self.columns)]

    def rows_of(self, face: str) -> list[str]:
        return [face[start : start + self.columns] for start in range(0, self.cells, self.columns)]

    def counts(self, starts: str | None) -> dict[str, int]:
        """How often each letter stands on a face when team `starts` goes first. Turns cycle through `teams`."""
        first = self.teams.index(starts) if starts else 0
        order = self.teams[first:] + self.teams[:first]
        agents = {LETTERS[team]: count for team, count in zip(order, self.agents, strict=True)}
        return agents | {"N": self.bystanders, "A": self.assassins}


@dataclass(frozen=True)
class Key:
    """One key card. A face is its letters in reading order, as a player sees it."""

    grid: str
    starts: str | None = None
    back: str | None = None
    """The second face of a two-sided key. Its cell i is the word under cell (cells - 1 - i) of `grid`."""
