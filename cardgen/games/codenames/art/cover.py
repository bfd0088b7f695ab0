"""What the word game shows on its box and over its rules."""

from cardgen.games.codenames.art.sitters import GuestList
from cardgen.games.codenames.rules import Layout
from cardgen.games.common.cover import Cover, couple
from cardgen.pieces.job import Job


def cover_of(job: Job, layout: Layout, guests: GuestList) -> Cover:
    """A face from each of the first two teams, or two from the one team."""
    kind = layout.style
    left, right = map(job.theme.hue, ("green", "highlight") if layout.overlap else ("red", "blue"))
    faces = (("green", 0), ("green", 1)) if layout.overlap else (("red", 0), ("blue", 0))
    cast = [guests.seat(*face, figure).somebody for face, figure in zip(faces, couple(job.theme), strict=True)]
    players = job.say(f"cover.{kind}.players", least=2 * len(layout.agents), most=4 * len(layout.agents))
    tagline, blurb = job.say(f"cover.{kind}.tagline"), job.say(f"cover.{kind}.blurb")
    return Cover(tagline, players, blurb, (left, right), list(zip(cast, (left, right), strict=True)))
