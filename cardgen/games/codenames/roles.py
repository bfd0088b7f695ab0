"""A deck's own names, colours and pictures for the teams, the bystanders and the assassin."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.core import limits
from cardgen.core.problems import Problem, Where, msg, warning
from cardgen.games.codenames.rules import LETTERS, TEAMS, Layout
from cardgen.inputs.colours import COLOUR, colour_of
from cardgen.inputs.grammar import Entry, Fields, ListOf
from cardgen.inputs.nodes import Node, Plain
from cardgen.inputs.pictures import NAME, PORTRAITS, Picture, read_pictures
from cardgen.language.phrases import Name, Phrases
from cardgen.pieces.personal import OwnText, own_text

_ROLE = Fields(
    {
        "name": Entry(NAME, "What the tiles and the rules call it."),
        "colour": Entry(COLOUR, 'A colour name, or "#rrggbb" in quotes.'),
        "pictures": Entry(PORTRAITS, "Faces for its tiles: a folder, or a list of pictures."),
        "guests": Entry(ListOf(NAME, 1, limits.PICTURES), "People with no picture, who each get a monogram."),
    }
)
OWN_ROLES = Fields({role: Entry(_ROLE, f"The role that is usually '{role}'.") for role in LETTERS})


class OwnRole(NamedTuple):
    name: OwnText | None
    colour: str | None
    pictures: Sequence[Picture]
    where: Where
    """Of its colour, if it has one."""
    guests: Sequence[OwnText] = ()

    @property
    def texts(self) -> list[OwnText]:
        """Every name that is printed."""
        named = [OwnText(picture.name, Where(picture.source.name)) for picture in self.pictures if picture.name]
        return [*filter(None, [self.name]), *named, *self.guests]


Roles = Mapping[str, OwnRole]


def read_roles(node: Node | None, layout: Layout | None, problems: list[Problem]) -> Roles:
    roles = {}
    for role, given in node.fields.items() if node else ():
        name, colour = given.get("name"), given.get("colour")
        pictures = read_pictures(given.get("pictures"), problems)
        roles[role] = OwnRole(
            own_text(name) if name else None,
            colour_of(colour) if colour else None,
            pictures,
            (colour or given).where,
            [own_text(guest) for guest in given["guests"].items] if given.get("guests") else (),
        )
        if layout and role not in layout.roles:
            template = msg(
                "This layout has no '{key}', so this entry has no effect. Its roles are: {known}.", name="unused-role"
            )
            problems.append(warning("unused-role", template, given.where, key=role, known=", ".join(layout.roles)))
    return roles


def role_phrases(roles: Roles, usual: Phrases) -> dict[str, Plain]:
    phrases: dict[str, Plain] = {}
    for role, own in roles.items():
        # "Red" would be untrue of a team that is now purple.
        name = own.name.text if own.name else usual(f"shape.{role}") if own.colour and role in TEAMS else None
        if name:
            groups = ("role", "legend", "tile") if own.name else ("role", "legend")
            phrases |= {f"{group}.{role}": Name(name) for group in groups}
    return phrases


def own_names(roles: Roles, usual: Phrases) -> dict[str, str]:
    """Of the roles that do not print as they usually do."""
    phrases = role_phrases(roles, usual)
    return {role: str(phrases[f"role.{role}"]) for role in roles if f"role.{role}" in phrases}


def role_entries(roles: Roles) -> dict[str, dict[str, object]]:
    """As a deck writes them, without the pictures."""
    given: dict[str, dict[str, object]] = {
        role: {"name": own.name and own.name.text, "colour": own.colour, "guests": [one.text for one in own.guests]}
        for role, own in roles.items()
    }
    return {role: kept for role, own in given.items() if (kept := {key: value for key, value in own.items() if value})}


def role_name(say: Phrases, role: str, group: str = "role") -> str:
    """Teams have names of their own in the groups `legend` and `tile`."""
    return say(f"{group if role in TEAMS else 'role'}.{role}")
