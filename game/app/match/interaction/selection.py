"""What the player is holding, and the one way by which the HUD gives orders."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from game.app.match.hud.wave_previews import WavePreviews
from game.content.definitions.levels import Cell
from game.content.definitions.towers import FIRST_RANK
from game.sim.match import Match
from game.sim.orders import price, refusal
from game.sim.state.entities import Tower
from game.view.board import BoardView
from game.widgets import Ui
from game.widgets.shapes import Picture
from game.widgets.text import sentence

if TYPE_CHECKING:
    from game.app.app import App
    from game.app.match.interaction.tools import Tool

WATCHING = "This is a replay: take over to play"


class Selection:
    """It serves one match and goes with it, so that no selection outlives its match.

    With no `give`, the player only watches.
    """

    def __init__(
        self, app: "App", match: Match, view: BoardView, give: Callable[[Any], object] | None
    ) -> None:
        self.app = app
        self.match = match
        self.world = match.world
        self.content = match.content
        self.view = view
        self.outlook = WavePreviews(match.world)
        self.tool: Tool | None = None
        self.cursor: Cell | None = None
        """The keyboard's place on the board."""
        self.considered: str | None = None
        """The rank whose upgrade button is under the pointer or has the focus."""
        self.site: Cell | None = None
        """The free tile that the ring of towers is open round."""
        self.offered: str | None = None
        """The ring's tower that is under the pointer or has the focus."""
        self.perks_open = False
        self._give = give
        self._selected: int | None = None
        self._prices: dict[int, dict[str, int]] = {}

    @property
    def watching(self) -> bool:
        return self._give is None

    @property
    def tower(self) -> Tower | None:
        """The selected tower, for as long as it stands."""
        return self.world.towers.get(self._selected or 0)

    @property
    def enemy_row(self) -> int | None:
        """The selected enemy's row, for as long as it lives."""
        return self.world.enemies.living_row(self._selected or 0)

    @property
    def prices(self) -> dict[str, int]:
        """Of a new tower of each kind. Only a perk can change them."""
        perks = len(self.world.ledger.perks)
        if perks not in self._prices:
            self._prices[perks] = {kind: price(self.world, kind) for kind in self.content.towers}
        return self._prices[perks]

    def select(self, entity: int | None) -> None:
        self._selected, self.tool, self.considered = entity, None, None
        self.site = self.offered = None

    def go_on_from(self, before: "Selection") -> None:
        """Holds what it held before a reload, unless the edit has done away with that."""
        self._selected, self.site, self.cursor = before._selected, before.site, before.cursor
        self.perks_open = before.perks_open
        self.tool = before.tool if before.tool and before.tool.exists_in(self.content) else None

    def hold(self, tool: "Tool | None") -> None:
        self.select(None)
        self.tool = tool

    def let_go(self) -> bool:
        """Drops the tool or the selection. False if there was none."""
        held = bool(self.tool or self.tower or self.site) or self.enemy_row is not None
        self.select(None)
        return held

    def why_not(self, command: Any) -> str:
        """The sentence that would refuse an order; empty if there is none."""
        if self.watching:
            return WATCHING
        return sentence(refusal(self.match.ctx, command) or "")

    def order(self, ui: Ui, command: Any) -> bool:
        """Gives an order, or says why not."""
        if reason := self.why_not(command):
            ui.refuse(reason)
        elif self._give:
            self._give(command)
            self.view.observe(self.match)
            if self.match.engine.inputs:
                ui.toast("That applies when this tick ends.")
        return not reason

    def key(self, action: str) -> str:
        return self.app.keys.label(action)

    def picture(self, name: str) -> Picture:
        return partial(self.app.art.picture, name)

    def tower_picture(self, kind: str, rank: str = FIRST_RANK) -> Picture:
        return partial(self.app.art.tower, self.content.towers[kind].art or kind, rank)

    def enemy_picture(self, kind: str) -> Picture:
        return partial(self.app.art.enemy, self.content.enemies[kind].art or kind)

    def ability_picture(self, key: str) -> Picture:
        return self.picture(f"abilities/{self.content.abilities[key].art or key}")
