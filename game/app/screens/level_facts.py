"""What a level is: its name, its idea, what is new there and who is coming."""

from functools import partial

from game.content.catalog import Content
from game.sim.queries.waves import debuts
from game.view.art import Art
from game.widgets import Box, Fact, Stack, Tip, Ui, first_few, theme

_NAME = theme.TITLE._replace(size=26)
_IDEA = theme.BODY._replace(size=14)


def draw_level_facts(ui: Ui, art: Art, box: Box, content: Content, key: str) -> None:
    """Draws a level's name, its idea and its slimes."""
    level, file = content.levels[key], content.waves_of(key)
    stack = Stack(box)
    ui.text(stack.take(32), level.name, _NAME)
    ui.paragraph(stack.take(42), level.blurb, _IDEA, theme.DIM, may_cut=True)
    stack.take(60)
    ui.text(stack.take(18), f"{len(file.waves):,} WAVES · {level.lives:,} LIVES", theme.CAPTION)
    row, kinds = stack.take(34), debuts(file)
    across = int((row.w + 3) // (row.h + 3))
    places = row._replace(w=across * (row.h + 3) - 3).columns(across, gap=3)
    shown, more = first_few(list(kinds), len(places))
    if more and places:
        ui.text(places[-1], f"+{more}", theme.LABEL, theme.DIM, "center")
    for kind, place in zip(shown, places, strict=False):
        enemy = content.enemies[kind]
        tip = Tip(enemy.name, enemy.blurb, [Fact("First comes in", f"wave {kinds[kind]}")])
        ui.interact(f"coming:{kind}", place, tip=tip, focusable=False)
        ui.panel(place, theme.RAISED, 8)
        ui.picture(place.inset(1), partial(art.enemy, enemy.art or kind))
