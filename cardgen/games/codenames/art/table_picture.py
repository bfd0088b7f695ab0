"""The table as it is set up, seen from above, for the rules."""

from cardgen.core.geometry import Box, around
from cardgen.drawing import shapes
from cardgen.drawing.pen import Pen
from cardgen.games.codenames.art.symbols import symbol
from cardgen.games.codenames.rules import LETTERS, Layout
from cardgen.games.common.diagrams import draw_caption, draw_card, draw_pile, draw_tabletop
from cardgen.pieces.job import Job

TABLE_HEIGHT = 66.0


def draw_table(job: Job, layout: Layout, is_square: bool, pen: Pen, box: Box) -> None:
    say, theme, middle = job.say, job.theme, box.centre[0]
    table = Box(box.x + 2, box.y + 10, box.width - 4, box.height - 22)
    draw_tabletop(pen, table)
    if layout.overlap:
        grid = Box(table.x + 24, table.y + 3, table.width - 48, table.height - 6)
        key = around(table.x + 12, table.centre[1] - 2, 14, 2.4)
        piles = [(table.right - 12, table.y + 8 + 9.5 * index, role) for index, role in enumerate(layout.roles)]
        tiles_caption = (table.right - 12, table.bottom - 5)
        seats = [(["green"], "first"), (["green"], "second")]
    else:
        grid = Box(table.x + 18, table.y + 12, table.width - 36, table.height - 14.5)
        key = around(middle, table.y + 3.5, 14, 2.4)
        first, second, *others = layout.roles
        piles = [(table.x + 8, table.y + 5.5, first), (table.right - 9, table.y + 5.5, second)]
        places = ((middle + 16, table.y + 5.5), (middle - 16, table.y + 5.5), (middle + 25, table.y + 5.5))
        piles += [(x, y, role) for (x, y), role in zip(places, others, strict=False)]
        tiles_caption = (table.x + 8.5, table.y + 12)
        seats = [(list(layout.teams), "spymasters"), ([team for team in layout.teams for _ in range(2)], "guessers")]
    _draw_cards(pen, layout, grid, 1 if is_square else 45 / 68)
    pen.fill(shapes.rect(key, 0.6), "ink")
    draw_caption(pen, say("rules.table.key"), key.centre[0], key.bottom + 2.6, 20)
    for x, y, role in piles:
        draw_pile(pen, around(x, y, 7.5, 5), theme.hue(role))
        symbol(pen, LETTERS[role], x, y, 5)
    draw_caption(pen, say("rules.table.tiles"), *tiles_caption, 16)
    for (teams, name), y in zip(seats, (table.y - 4.5, table.bottom + 4.5), strict=True):
        pitch = 7.5 if len(teams) > 4 else 9
        for index, team in enumerate(teams):
            pen.icon("user", middle + (index - (len(teams) - 1) / 2) * pitch, y, 7, theme.hue(team).ink)
        left = middle + len(teams) * pitch / 2 + 1
        seated = say(f"rules.table.{name}", team_count=len(layout.agents))
        pen.label(seated, Box(left, y - 3.5, box.right - left, 7), 3, "ink", align="left", lines=2)


def _draw_cards(pen: Pen, layout: Layout, room: Box, shape: float) -> None:
    width = min(room.width / layout.columns, room.height / layout.rows / shape)
    grid = around(*room.centre, width * layout.columns, width * shape * layout.rows)
    for index in range(layout.cells):
        row, column = divmod(index, layout.columns)
        place = Box(grid.x + column * width, grid.y + row * width * shape, width, width * shape)
        draw_card(pen, place.inset(width * 0.05), pen.theme.hue("plain"))
