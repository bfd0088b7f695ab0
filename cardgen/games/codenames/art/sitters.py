"""Who is on each tile: the deck's photos and guests, and then what it asks for in place of more."""

from typing import NamedTuple

from cardgen.drawing.pictures import Monogram
from cardgen.drawing.themes.theme import Figure
from cardgen.games.codenames.roles import Roles
from cardgen.games.codenames.rules import LETTERS
from cardgen.inputs.pictures import Picture
from cardgen.pieces.job import Job
from cardgen.typesetting.font_stacks import clusters

_JOINERS = ("&", "+")
_ARTICLE = 3  # letters at most, as in "The caterer"


class Guest(NamedTuple):
    somebody: Picture | Monogram | Figure
    name: str = ""


def initials(job: Job, name: str) -> Monogram:
    """Of the first word and the last: "Opa Heinz" is OH, and "Anna & Tom" is A&T."""
    words = [word for word in name.split() if any(map(str.isalpha, word))] or name.split()
    letters = [_first_letter(word) for word in (words[:1] + words[1:][-1:])]
    # Two letters of a script with no capitals would read as a word.
    if not all(letter.upper() != letter.lower() for letter in letters):
        return Monogram(letters[0])
    return Monogram(job.upper(next((one for one in _JOINERS if one in name.split()), "").join(letters)))


def _first_letter(word: str) -> str:
    letters = list(clusters(word))
    return next((letter for letter in letters if letter[0].isalpha()), letters[0])


class GuestList:
    def __init__(self, job: Job, roles: Roles, spare_tiles: str = "drawings") -> None:
        self.job, self.roles, self._spare_tiles = job, roles, spare_tiles
        self.guests: dict[str, list[Guest]] = {role: [] for role in LETTERS}
        """Those with photos first."""
        for role, own in roles.items():
            self.guests[role] += [Guest(picture, picture.name) for picture in own.pictures]
            self.guests[role] += [Guest(initials(job, name.text), name.text) for name in own.guests]

    def seat(self, role: str, index: int, figure: Figure) -> Guest:
        """The role's guest of that number, or a stand-in. `figure` is the theme's own."""
        own = self.guests[role]
        if index < len(own) or (own and self._spare_tiles == "repeats"):
            return own[index % len(own)]
        return Guest(figure if self._spare_tiles == "drawings" else self._monogram(role))

    def _monogram(self, role: str) -> Monogram:
        """Of the words that tell a role's name from the others, so "Team Priya" is P. With no name, of the title."""
        names = {key: own.name.text.split() for key, own in self.roles.items() if own.name}
        if role not in names:
            return initials(self.job, self.job.title)
        shared = {word for key, words in names.items() if key != role for word in words}
        telling = [word for word in names[role] if word not in shared] or names[role]
        return initials(self.job, " ".join([word for word in telling if len(word) > _ARTICLE] or telling))
