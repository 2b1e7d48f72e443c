"""The screen on which stars buy lasting upgrades."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.app.bonus_text import in_figures
from game.app.portraits import bonus_portrait
from game.app.screens.menu import CHOSEN, Menu, draw_star_count, sheet
from game.app.wording import for_the_player, sentences, stars
from game.content.campaign import arsenal, names_in
from game.content.catalog import Content
from game.content.definitions.player import StarUpgrade
from game.control.loaded_config import LoadedConfig
from game.recording.progress import Progress
from game.widgets import Box, Fact, Tip, Ui, button, card, glyph, scroll_list, theme

_CARD = (290, 112)
"""The least width of a card, and its height."""
_GAP = 10
_HOW = "They last. Press one again to get its stars back."


@dataclass(eq=False)
class UpgradeScreen(Menu):
    """Every upgrade as a card, which one press buys and another gives back."""

    config: LoadedConfig
    progress: Progress

    def __post_init__(self) -> None:
        self._take_stock()

    def _take_stock(self) -> None:
        content = self._content = self.config.content
        self._order = list(dict.fromkeys(_families(content, None)))
        self._owned = self.progress.upgrades(content)
        self._free = self.progress.free_stars(content)
        self._refusals = {key: self.progress.why_not_buy(content, key) for key in self._order}
        self._waits = {key: useful_from(content, self.progress, key) for key in self._order}

    def draw(self, ui: Ui) -> None:
        if self._content is not self.config.content:
            self._take_stock()
        with self.page(ui, "Upgrades") as (top, body):
            pill, top = top.cut_right(160, gap=10)
            reset, hint = top.cut_right(164, gap=12)
            draw_star_count(ui, self.art, pill, f"{self._free} to spend")
            words = (
                _HOW if self._free or self._owned else "Win levels and challenges to earn stars."
            )
            ui.text(hint, words, theme.NOTE, may_cut=True)
            self._cards(ui, body._replace(h=body.h + _GAP))
            none = "" if self._owned else "You have no upgrades yet."
            if button(ui, reset.inset(0, 2), "Take all back", icon="undo", disabled=none):
                warning = "Every upgrade is given up, and all its stars are yours to spend again."
                ui.ask("Take all back?", warning, "Take them back", self._refund)

    def _refund(self, key: str | None = None) -> None:
        self.progress.refund(self._content, key)
        self._take_stock()

    def _cards(self, ui: Ui, box: Box) -> None:
        if not self._order:
            words = "This campaign has no upgrades."
            ui.text(sheet(ui, box.centered(460, 120)), words, theme.HEADING, align="center")
        across = int(box.w // (_CARD[0] + _GAP))
        down = math.ceil(len(self._order) / across)
        with scroll_list(ui, "upgrade list", box, down, _CARD[1] + _GAP) as rows:
            for row, line in rows:
                places = line.cut_bottom(_GAP)[1].columns(across, _GAP)
                for key, place in zip(self._order[row * across :], places, strict=False):
                    self._card(ui, place, key)

    def _card(self, ui: Ui, box: Box, key: str) -> None:
        upgrade, owned = self._content.upgrades[key], key in self._owned
        refusal = "" if owned else sentences(self._refusals[key])
        response = card(
            ui,
            f"upgrade:{key}",
            box,
            label=upgrade.name,
            color=CHOSEN if owned else theme.PANEL if refusal else theme.RAISED,
            border=theme.RAISED if refusal else theme.LINE,
            selected=owned,
            radius=14,
            tip=partial(self._tip, key),
            disabled=refusal,
            default=key == self._order[0],
        )
        left, words = box.inset(10, 8).cut_left(64, gap=10)
        portrait, price = left.cut_top(64, gap=6)
        self._portrait(ui, portrait, upgrade, faint=bool(refusal))
        self._price(ui, price, upgrade.stars, owned, bool(refusal))
        name, words = words.cut_top(22)
        state, text = words.cut_bottom(18)
        ui.text(name, upgrade.name, theme.LABEL, theme.TP if owned else theme.TEXT)
        blurb = for_the_player(upgrade.blurb) or _in_figures(self._content, upgrade)
        ui.paragraph(text, blurb, theme.SMALL, theme.DIM if refusal else theme.TEXT, may_cut=True)
        self._state(ui, state, key)
        if response.clicked and owned:
            self._refund(key)
        elif response.clicked:
            self.progress.buy(self._content, key)
            ui.on_cue("coin")
            self._take_stock()

    def _portrait(self, ui: Ui, box: Box, upgrade: StarUpgrade, *, faint: bool) -> None:
        ui.panel(box, theme.INK, 12)
        ui.picture(box.inset(3), bonus_portrait(self.art, self._content, upgrade))
        # What it adds tells apart two upgrades of one tower.
        for table in ("statuses", "damage"):
            if name := next(names_in(upgrade.effects, table), None):
                badge = Box(box.right - 24, box.bottom - 24, 26, 26)
                ui.picture(badge, partial(self.art.picture, f"{table}/{name}"))
                break
        if faint:
            ui.panel(box, theme.faded(theme.INK, 0.35), 12)

    def _price(self, ui: Ui, box: Box, price: int, owned: bool, refused: bool) -> None:
        ui.panel(box, theme.TP if owned else theme.INK, 13)
        mark, figure = box.inset(8, 3).cut_left(20, gap=2)
        star = self.icon("star_empty" if refused else "star")
        ui.picture(mark, glyph("check", theme.INK) if owned else star)
        color = theme.INK if owned else theme.DIM if refused else theme.TP
        ui.text(figure, str(price), theme.LABEL, color, "center")

    def _state(self, ui: Ui, row: Box, key: str) -> None:
        """Says in a few words whether the player has an upgrade, or what is in the way."""
        words, color = "Buy", theme.GOOD
        if key in self._owned:
            words, color = "Yours", theme.TP
        elif self._refusals[key]:
            words, color = sentences(self._refusals[key]).rstrip("."), theme.DIM
            if set(self._content.upgrades[key].requires) - set(self._owned):
                lock, row = row.cut_left(14, gap=3)
                ui.picture(lock, glyph("lock", color))
        if (level := self._waits[key]) and (key in self._owned or not self._refusals[key]):
            words, color = f"{words} · no use before {level}", theme.DIM
        ui.text(row, words, theme.CAPTION, color, may_cut=True)

    def _tip(self, key: str) -> Tip:
        upgrade = self._content.upgrades[key]
        facts = [Fact("Costs", stars(upgrade.stars))]
        facts += [Fact("Needs", self._content.upgrades[each].name) for each in upgrade.requires]
        if level := self._waits[key]:
            facts.append(Fact("Of use from", level))
        return Tip(upgrade.name, _in_figures(self._content, upgrade), facts)


def useful_from(content: Content, progress: Progress, key: str) -> str:
    """The name of the level that an upgrade waits for, unless it helps on one that is open."""
    upgrade = content.upgrades[key]
    with_it = (*progress.upgrades(content), *upgrade.requires, key)
    for level in content.campaign():
        towers, abilities = arsenal(content, level, with_it)
        if upgrade.is_of_use({*towers, *abilities}):
            return "" if progress.is_unlocked(content, level) else content.levels[level].name
    return ""


def can_spend(content: Content, progress: Progress) -> bool:
    """Whether the player's free stars buy an upgrade that would be of use now."""
    free = progress.free_stars(content)
    cheap = (key for key, upgrade in content.upgrades.items() if upgrade.stars <= free)
    return any(
        not (progress.why_not_buy(content, key) or useful_from(content, progress, key))
        for key in cheap
    )


def _families(content: Content, parent: str | None) -> Iterator[str]:
    """The upgrades in their file's order, but each straight after the last that it requires."""
    for key, upgrade in content.upgrades.items():
        if (upgrade.requires[-1] if upgrade.requires else None) == parent:
            yield key
            yield from _families(content, key)


def _in_figures(content: Content, upgrade: StarUpgrade) -> str:
    offers = content.towers | content.abilities
    brought = (f"brings {offers[key].name if key in offers else key}" for key in upgrade.brings)
    return for_the_player(sentences(*brought, in_figures(content, upgrade, [])))
