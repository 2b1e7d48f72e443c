"""What the player has picked: a tower, an enemy, a tile, or a tool to aim at the board."""

from game.app.match.model.match_info import MatchInfo
from game.app.match.model.orders import Orders
from game.content.catalog import Content
from game.content.definitions.levels import Cell
from game.sim.queries import EnemyFacts, living_enemy
from game.sim.state.entities import Tower
from game.sim.units import cell_at
from game.sim.world import World
from game.widgets import Ui

DRAG = 0.6
"""The tiles that the pointer must move for a press to be a drag, and to show a direction."""


class Tool:
    """Something that the player holds and aims at the board."""

    tower: str | None = None
    """The kind of tower that it builds, if it builds one."""
    ability: str | None = None
    """The ability that it casts, if it casts one."""
    anchor: complex | None = None
    """The place that its first use chose, if it takes two: a place, and then a direction.

    The two ends of a drag are those two uses.
    """
    ends_on_release = False
    """Whether a click with no drag is both of its uses."""
    hint = ""
    """How to use it, for the side panel."""

    def exists_in(self, content: Content) -> bool:
        """Whether the player can go on holding it under an edited config."""
        raise NotImplementedError

    def sites(self, info: MatchInfo, point: complex) -> list[Cell]:
        """The tiles on which using it at `point` would build, if it builds."""
        return [cell_at(point if self.anchor is None else self.anchor)]

    def preview(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> None:
        """Shows on the board what using it at `point` would do."""

    def use(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> bool:
        """Uses it at `point`, and says whether the player now puts it down."""
        raise NotImplementedError


class Selection:
    """The player's selection in one world. It is dropped with that world, and never outlives it."""

    def __init__(self, world: World) -> None:
        self.tool: Tool | None = None
        self.cursor: Cell | None = None
        """The keyboard's place on the board."""
        self.hovered_rank: str | None = None
        """The rank whose upgrade button is under the pointer or has the focus."""
        self.site: Cell | None = None
        """The free tile round which the ring of towers is open."""
        self.hovered_tower: str | None = None
        """The kind of tower in that ring which is under the pointer or has the focus."""
        self.perks_open = False
        self._world = world
        self._selected = 0

    @property
    def tower(self) -> Tower | None:
        """The selected tower, for as long as it stands."""
        return self._world.towers.get(self._selected)

    @property
    def enemy(self) -> EnemyFacts | None:
        """The selected enemy, for as long as it lives."""
        return living_enemy(self._world, self._selected)

    @property
    def held_tower(self) -> str | None:
        """The kind of tower that the player is about to build."""
        return self.tool.tower if self.tool else None

    @property
    def held_ability(self) -> str | None:
        """The ability that the player is aiming."""
        return self.tool.ability if self.tool else None

    def select(self, entity: int | None = None, tool: Tool | None = None) -> None:
        """Replaces the whole selection with an entity, with a tool, or with nothing."""
        self._selected, self.tool = entity or 0, tool
        self.site = self.hovered_rank = self.hovered_tower = None

    def put_down(self) -> None:
        """Drops the tool, and keeps the device that it was turning selected."""
        self.select(self._selected)

    def drop_stale_tool(self) -> None:
        """Stops turning a device that has been sold."""
        if self._selected and not self.tower:
            self.tool = None

    def clear(self) -> bool:
        """Drops the tool or the selection, and says whether there was one."""
        held = bool(self.tool or self.tower or self.site or self.enemy)
        self.select()
        return held

    def carry_over(self, before: "Selection") -> None:
        """Takes on the selection from before a reload, except what the edit has removed."""
        self._selected, self.site, self.cursor = before._selected, before.site, before.cursor
        self.perks_open = before.perks_open
        if before.tool and before.tool.exists_in(self._world.content):
            self.tool = before.tool
