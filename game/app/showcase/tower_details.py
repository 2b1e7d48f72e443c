"""The foot of a tower's card: its price and figures, and the specialisations that it grows into."""

from collections.abc import Iterator
from functools import partial

from game.app.device_facts import push_figures, strikes
from game.app.wording import coins, for_the_player
from game.content.catalog import Content
from game.content.definitions.towers import FIRST_RANK, TowerKind
from game.view.art import Art
from game.widgets import Box, Ui, theme

_FIGURES = 28
_FUTURES = 52
_GAP = 8
_MOST_FUTURES = 2


class TowerDetails:
    """What a player weighs before building a tower. The figures are those with no perk."""

    def __init__(self, content: Content, key: str, art: Art) -> None:
        self._art, self._tower = art, content.towers[key]
        self._folder = self._tower.art or key
        self._figures = list(_figures(content, self._tower))
        self._futures = list(self._tower.specialisations)[:_MOST_FUTURES]
        self.height = _GAP + _FIGURES + (_GAP + _FUTURES) * bool(self._futures)

    def draw(self, ui: Ui, box: Box) -> None:
        row, futures = box.cut_top(_GAP)[1].cut_top(_FIGURES, gap=_GAP)
        for words, icon in self._figures:
            if (width := ui.text_width(words, theme.STRONG) + 44) <= row.w:
                chip, row = row.cut_left(width, gap=6)
                ui.panel(chip, theme.INK, chip.h)
                picture, text = chip.inset(8, 4).cut_left(20, gap=5)
                ui.picture(picture, partial(self._art.picture, icon))
                ui.text(text, words, theme.STRONG)
        for rank, place in zip(self._futures, futures.columns(_MOST_FUTURES, 6), strict=False):
            self._draw_future(ui, place, rank)

    def _draw_future(self, ui: Ui, box: Box, rank: str) -> None:
        ui.panel(box, theme.RAISED, 10)
        picture, words = box.inset(4, 2).cut_left(48, gap=6)
        name, blurb = words.inset(0, 4).cut_top(21)
        ui.picture(picture, partial(self._art.tower, self._folder, rank))
        ui.text(name, f"Can become: {self._tower.title(rank)}", theme.STRONG, may_cut=True)
        ui.text(blurb, for_the_player(self._tower.rank(rank).blurb), theme.NOTE, may_cut=True)


def _figures(content: Content, tower: TowerKind) -> Iterator[tuple[str, str]]:
    """Gives the words and the icon of each figure, the most telling first."""
    rank = tower.rank(FIRST_RANK)
    yield coins(rank.cost), "icons/coin"
    for kind, amount in rank.damage.items():
        yield f"{amount:g} {content.damage[kind].name.lower()}", f"damage/{kind}"
    if tower.aimed:
        for name, part, unit, icon in list(push_figures(content, rank))[:2]:
            yield f"{name} {round(part.total, 1):g}{unit}", icon
    if strikes(rank) if tower.aimed else rank.weapon:
        often = (
            f"{rank.rate:g} a second" if rank.rate > 1 else f"Every {round(1 / rank.rate, 1):g} s"
        )
        yield often, "icons/clock"
    if rank.range and not tower.aimed:
        yield f"Range {rank.range:g} tiles", "icons/target"
