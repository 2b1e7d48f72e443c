"""What each key does during a match. `game/app/actions.py` says which key that is."""

from dataclasses import dataclass

import pygame

from game.app.match.hud.tower_orders import MODES, is_dam, picks_targets
from game.app.match.hud.tower_panel import UPGRADE_KEYS
from game.app.match.interaction.board_input import BoardInput
from game.app.match.interaction.focus_fire import cancel
from game.app.match.interaction.tools import pick_ability, pick_tower, pick_turn
from game.app.match.interaction.undo import undo_sale
from game.app.match.model import HudContext
from game.app.navigator import Navigator
from game.app.settings import Preferences
from game.control.match_controller import MatchController
from game.control.pacing import next_speed
from game.sim.commands import CallWave, OpenDam, Sell, SetLock, SetTargeting, Upgrade
from game.sim.state.entities import Tower
from game.widgets import Ui


@dataclass
class Hotkeys:
    """Carries out the keys, and the right click, that no widget has taken."""

    hud: HudContext
    controller: MatchController
    preferences: Preferences
    navigator: Navigator
    board: BoardInput

    def read(self, ui: Ui) -> None:
        """Acts on this pass's key, if it is bound to anything."""
        if ui.right_clicked:
            cancel(ui, self.hud)
        if press := ui.take_key(pygame.K_ESCAPE):
            if not press.repeat:
                self._back_out(ui)
        elif ui.key is not None:
            self._match_keys(ui)
            self._picking_keys(ui)
            self._tower_keys(ui)

    def _back_out(self, ui: Ui) -> None:
        if ui.input.focus:
            ui.input.focus = None
        elif not cancel(ui, self.hud):
            self.navigator.act("menu")

    def _match_keys(self, ui: Ui) -> None:
        controller, pressed = self.controller, self.hud.keys.pressed
        if pressed(ui, "pause"):
            controller.paused = not controller.paused
        elif pressed(ui, "faster"):
            controller.speed = next_speed(controller.speed, 1)
        elif pressed(ui, "slower"):
            controller.speed = next_speed(controller.speed, -1)
        elif pressed(ui, "call_wave"):
            self.hud.orders.give(ui, CallWave())
        elif pressed(ui, "auto_wave"):
            self.preferences.change(auto_wave=(on := not self.preferences.settings.auto_wave))
            ui.toast(f"Automatic next wave is {'on' if on else 'off'}")
        elif pressed(ui, "undo_sale"):
            undo_sale(ui, self.hud)
        elif pressed(ui, "open_dam"):
            self._open_dam(ui)
        elif pressed(ui, "perks"):
            self.hud.selection.perks_open = True

    def _picking_keys(self, ui: Ui) -> None:
        info, selection = self.hud.info, self.hud.selection
        pressed, held = self.hud.keys.pressed, selection.tool
        for kind, action in info.towers.items():
            if pressed(ui, action):
                pick_tower(ui, self.hud, kind)
        for key, action in info.abilities.items():
            if pressed(ui, action):
                pick_ability(ui, self.hud, key)
        if selection.tool and selection.tool is not held:
            self.board.show_cursor(ui)
        for action, step in (("next_tower", 1), ("previous_tower", -1)):
            if pressed(ui, action):
                self._cycle_towers(ui, step)

    def _cycle_towers(self, ui: Ui, step: int) -> None:
        """Selects the next tower or the one before, from left to right across the board."""
        towers = sorted(self.hud.info.world.towers.values(), key=lambda tower: tower.cell)
        if not towers:
            ui.refuse("There is no tower yet")
            return
        selected = self.hud.selection.tower
        place = towers.index(selected) + step if selected else min(0, step)
        tower = towers[place % len(towers)]
        self.hud.selection.select(tower.id)
        self.board.move_cursor(tower.at)

    def _tower_keys(self, ui: Ui) -> None:
        for action in (*UPGRADE_KEYS, "targeting", "lock", "sell"):
            if not self.hud.keys.pressed(ui, action):
                continue
            if not (tower := self.hud.selection.tower):
                ui.refuse("Select a tower first")
            elif action == "sell":
                self.hud.orders.give(ui, Sell(tower.id))
            elif action in UPGRADE_KEYS:
                self._upgrade(ui, tower, UPGRADE_KEYS.index(action))
            else:
                self._aim(ui, tower, action)

    def _aim(self, ui: Ui, tower: Tower, action: str) -> None:
        """Turns a device, or changes a tower's targeting or its lock."""
        if action == "targeting" and self.hud.info.content.towers[tower.kind].aimed:
            pick_turn(ui, self.hud, tower)
            self.board.start_aiming(ui, tower.at)
        elif not picks_targets(self.hud.info, tower):
            ui.refuse("This one picks no targets")
        elif action == "lock":
            self.hud.orders.give(ui, SetLock(tower.id, not tower.locked))
        else:
            following = MODES[(MODES.index(tower.targeting) + 1) % len(MODES)]
            self.hud.orders.give(ui, SetTargeting(tower.id, following))

    def _open_dam(self, ui: Ui) -> None:
        """Opens the selected dam, or else the closed one that is under the most strain."""
        info, selected = self.hud.info, self.hud.selection.tower
        dams = [tower for tower in info.world.towers.values() if is_dam(info, tower)]
        if not dams:
            ui.refuse("There is no dam to open")
            return
        dam = max(dams, key=lambda dam: (dam is selected, not dam.open_until, dam.strain))
        self.hud.orders.give(ui, OpenDam(dam.id))

    def _upgrade(self, ui: Ui, tower: Tower, choice: int) -> None:
        ranks = self.hud.info.content.towers[tower.kind].upgrades(tower.rank)
        if choice < len(ranks):
            self.hud.orders.give(ui, Upgrade(tower.id, ranks[choice]))
        else:
            ui.refuse(
                "This tower has no choice to make yet" if ranks else "This tower is at its best"
            )
