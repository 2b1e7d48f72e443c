"""What a level is: its name, its idea, what is new there and who is coming."""

from typing import NamedTuple

from game.app.portraits import ability_portrait, enemy_portrait, tower_portrait
from game.app.wording import for_the_player, lives
from game.content.campaign import enemies_of, novelties
from game.content.catalog import Content
from game.sim.queries.waves import debuts
from game.view.art import Art
from game.widgets import Box, Fact, Picture, Stack, Tip, Ui, first_few, theme

_NAME = theme.TITLE._replace(size=26)
_IDEA = theme.BODY._replace(size=14)
_GAP = 3
_FEW = 4


class Exhibit(NamedTuple):
    """A tower, an ability or a slime, as a menu shows it."""

    id: str
    sort: str
    picture: Picture
    tip: Tip


def slime_exhibit(art: Art, content: Content, key: str, *facts: Fact) -> Exhibit:
    enemy = content.enemies[key]
    tip = Tip(enemy.name, for_the_player(enemy.blurb), facts)
    sort = "Boss" if enemy.boss else "Slime"
    return Exhibit(f"enemies/{key}", sort, enemy_portrait(art, content, key), tip)


def tower_exhibit(art: Art, content: Content, key: str) -> Exhibit:
    tower = content.towers[key]
    tip = Tip(tower.name, for_the_player(tower.blurb))
    sort = "Device" if tower.aimed else "Tower"
    return Exhibit(f"towers/{key}", sort, tower_portrait(art, content, key), tip)


def new_things(art: Art, content: Content, level: str) -> list[Exhibit]:
    """What a player first meets on a level: the towers, then the abilities, then the slimes."""
    towers, abilities, enemies = novelties(content, level)
    found = [tower_exhibit(art, content, key) for key in towers]
    for key in abilities:
        tip = Tip(content.abilities[key].name, for_the_player(content.abilities[key].blurb))
        found.append(
            Exhibit(f"abilities/{key}", "Ability", ability_portrait(art, content, key), tip)
        )
    return found + [slime_exhibit(art, content, key) for key in enemies]


def draw_exhibits(
    ui: Ui, id: str, row: Box, exhibits: list[Exhibit], *, named: bool = False
) -> None:
    """Draws a row of pictures with tips. With `named`, they have names if there is room."""
    named = named and len(exhibits) * (row.h + 70) <= row.w
    if named:
        width = min(row.h + 130, (row.w + _GAP) / max(1, len(exhibits)) - _GAP)
    else:
        width = max(30, min(row.h, (row.w + _GAP) / max(1, len(exhibits)) - _GAP))
    across = int((row.w + _GAP + 0.1) // (width + _GAP))
    places = row._replace(w=across * (width + _GAP) - _GAP).columns(across, _GAP)
    shown, more = first_few(exhibits, len(places))
    if more and places:
        rest = Tip(facts=[Fact(each.tip.title, icon=each.picture) for each in exhibits[-more:]])
        ui.interact(f"{id}:more", places[-1], tip=rest, focusable=False)
        ui.text(places[-1], f"+{more}", theme.LABEL, theme.DIM, "center")
    for exhibit, place in zip(shown, places, strict=False):
        ui.interact(f"{id}:{exhibit.id}", place, tip=exhibit.tip, focusable=False)
        ui.panel(place, theme.RAISED, 8)
        picture, words = place.cut_left(min(place.w, place.h), gap=3)
        ui.picture(picture.inset(1), exhibit.picture)
        if named:
            name, sort = words.centered(words.w, 34).cut_top(19)
            ui.text(name.cut_right(4)[1], exhibit.tip.title, theme.LABEL._replace(size=15))
            ui.text(sort, exhibit.sort, theme.NOTE._replace(size=12))


class LevelFacts:
    """One level's description, worked out once."""

    def __init__(self, art: Art, content: Content, key: str) -> None:
        self._content, self._key = content, key
        self._new = new_things(art, content, key)
        if len(self._new) > _FEW:
            # Its slimes are all in the row below.
            self._new = [each for each in self._new if not each.id.startswith("enemies/")]
        waves = debuts(content.waves_of(key))
        self._coming = [
            slime_exhibit(art, content, kind, Fact("First comes in", f"wave {waves[kind]}"))
            if kind in waves
            else slime_exhibit(art, content, kind)
            for kind in enemies_of(content, key)
        ]

    def draw(self, ui: Ui, box: Box) -> None:
        level = self._content.levels[self._key]
        waves = len(self._content.waves_of(self._key).waves)
        stack = Stack(box)
        terms, name = stack.take(30).cut_right(124, gap=6)
        ui.text(name, level.name, _NAME)
        counts = f"{waves:,} wave{'s' * (waves != 1)} · {lives(level.lives)}"
        ui.text(terms, counts, theme.NOTE, align="right")
        ui.paragraph(stack.take(42), for_the_player(level.blurb), _IDEA, theme.DIM, may_cut=True)
        if self._new:
            ui.text(stack.take(18), "NEW HERE", theme.CAPTION, theme.TP)
            draw_exhibits(ui, "new", stack.take(42), self._new, named=True)
            stack.take(4)
        ui.text(stack.take(18), "WHO IS COMING", theme.CAPTION)
        draw_exhibits(ui, "coming", stack.take(32 if self._new else 42), self._coming)
