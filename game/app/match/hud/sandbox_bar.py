"""The sandbox's bar: jump to any wave, and drop any enemy on the board."""

import cmath
import math
from functools import partial

from game.app.match.hud.enemy_facts import breed_tip, wave_tip
from game.app.match.hud.pager import more_button, page_of
from game.app.match.interaction.board_marks import label_point
from game.app.match.model import HudContext, MatchInfo, Orders, Selection, Tool
from game.content.catalog import Content
from game.sim.breeds import Breed, enemy_stats
from game.sim.commands import CallWave, Despawn, SpawnEnemy
from game.sim.queries import all_enemies
from game.sim.setup import LAST_ENDLESS_WAVE
from game.widgets import Box, Ui, button, card, choice, theme

_AMOUNTS = (1, 10, 50)
_CARD = 34
_NO_GROUND = "Slimes need open ground"
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


class SandboxBar:
    """The sandbox's controls. It holds no match, so its choices outlast a reload or a rewind."""

    def __init__(self, wave: int) -> None:
        self._wave = wave
        self._tier = 1
        self._amount = 0

    def draw(self, ui: Ui, hud: HudContext, box: Box) -> None:
        ui.fill(box, theme.PANEL)
        wave, rest = box.inset(10, 5).cut_left(206, gap=14)
        clear, rest = rest.cut_right(58, gap=6)
        amount, rest = rest.cut_right(84, gap=6)
        tier, rest = rest.cut_right(104, gap=8)
        self._pick_wave(ui, wave, hud.info, hud.orders)
        tiers = [f"Tier {n + 1}" for n in range(len(hud.info.content.rules.tiers))]
        self._tier = 1 + choice(ui, "sandbox:tier", tier, tiers, min(self._tier, len(tiers)) - 1)
        self._amount = choice(
            ui, "sandbox:amount", amount, [f"×{n}" for n in _AMOUNTS], self._amount
        )
        self._pick_enemy(ui, rest, hud.info, hud.selection)
        nobody = "" if hud.info.world.enemies else "The board is empty"
        if button(
            ui, clear, "Clear", id="sandbox:clear", tip="Removes every slime.", disabled=nobody
        ):
            hud.orders.give(ui, Despawn(all_enemies(hud.info.world).ids()))

    def _pick_wave(self, ui: Ui, box: Box, info: MatchInfo, orders: Orders) -> None:
        down, rest = box.cut_left(30, gap=4)
        up, send = rest.cut_right(30, gap=4)
        step, tip = 10 if ui.shift else 1, "Hold Shift to go by ten."
        self._wave -= step * button(ui, down, id="sandbox:earlier", icon="left", tip=tip)
        self._wave += step * button(ui, up, id="sandbox:later", icon="right", tip=tip)
        self._wave = wave = min(max(self._wave, 1), LAST_ENDLESS_WAVE)
        label = f"Send wave {wave}"
        if button(ui, send, label, id="sandbox:send", tip=lambda: wave_tip(info, wave)):
            orders.give(ui, CallWave(wave))

    def _pick_enemy(self, ui: Ui, box: Box, info: MatchInfo, selection: Selection) -> None:
        kinds, fit = list(info.content.enemies), max(2, int(box.w // _CARD))
        if len(kinds) > fit:
            more, box = box.cut_right(_CARD - 2)
            turn = more_button(ui, "sandbox:more", more, len(kinds) - fit + 1, "slimes")
            kinds = page_of(ui, "sandbox", kinds, fit - 1, turn=turn)
        for kind in kinds:
            place, box = box.cut_left(_CARD - 2, gap=2)
            breed = Breed(kind, self._tier)
            held = isinstance(selection.tool, SpawnTool) and selection.tool.breed.enemy == kind
            tip = partial(breed_tip, info, breed)
            if card(ui, f"spawn:{kind}", place, selected=held, radius=6, tip=tip).clicked or held:
                selection.select(tool=SpawnTool(breed, _AMOUNTS[self._amount]))
            ui.picture(place.centered(_CARD - 2, _CARD - 2), info.enemy_picture(kind))


class SpawnTool(Tool):
    """A tool that drops enemies on the board. The player keeps it after each click."""

    def __init__(self, breed: Breed, amount: int) -> None:
        self.breed = breed
        self.amount = amount

    def exists_in(self, content: Content) -> bool:
        return self.breed.enemy in content.enemies and self.breed.tier <= len(content.rules.tiers)

    def preview(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> None:
        color = theme.GOOD if self._fits(info, point) else theme.BAD
        radius = self._radius(info) * math.sqrt(self.amount)
        info.view.marks.selection(ui.surface, point, radius, color)
        if not self._fits(info, point):
            label_point(ui, info, point, _NO_GROUND, color)

    def use(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> bool:
        if not self._fits(info, point):
            ui.refuse(_NO_GROUND)
            return False
        flying = info.content.enemies[self.breed.enemy].flying
        for n in range(self.amount):
            offset = cmath.rect(self._radius(info) * math.sqrt(n), n * _GOLDEN_ANGLE)
            at = info.world.board.beside(point, offset, flying)
            if not orders.give(ui, SpawnEnemy(self.breed, at)):
                break
        return False

    def _fits(self, info: MatchInfo, point: complex) -> bool:
        return info.world.board.is_open(point, info.content.enemies[self.breed.enemy].flying)

    def _radius(self, info: MatchInfo) -> float:
        return enemy_stats(info.content, info.world.setup.difficulty, self.breed).radius
