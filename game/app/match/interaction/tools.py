"""What the player can aim at the board: a tower to build, or an ability."""

from game.app.match.interaction.selection import Selection
from game.content.catalog import Content
from game.content.definitions.levels import Cell
from game.content.definitions.towers import FIRST_RANK
from game.sim.commands import Build, Cast
from game.sim.units import cell_at, centre
from game.widgets import Box, Ui, theme

_LABEL = theme.Style("bold", 13)


class Tool:
    def exists_in(self, content: Content) -> bool:
        """Whether it can stay in hand under an edited config."""
        return True

    def preview(self, ui: Ui, hand: Selection, point: complex) -> None:
        """Shows on the board what using it at `point` would do."""

    def use(self, ui: Ui, hand: Selection, point: complex) -> bool:
        """True puts the tool down."""
        raise NotImplementedError


class BuildTool(Tool):
    def __init__(self, kind: str) -> None:
        self.kind = kind

    def exists_in(self, content: Content) -> bool:
        return self.kind in content.towers

    def preview(self, ui: Ui, hand: Selection, point: complex) -> None:
        cell = cell_at(point)
        if hand.world.tower_on(cell):
            # A click here selects it.
            hand.view.marks.cell(ui.surface, cell, theme.WHITE)
        elif reason := self.show_ghost(ui, hand, cell):
            label_point(ui, hand, centre(cell), reason, theme.BAD)

    def show_ghost(self, ui: Ui, hand: Selection, cell: Cell) -> str:
        """Gives the reason why it cannot be built there, if there is one."""
        stats = hand.world.stats_for(self.kind, FIRST_RANK, cell)
        reason = hand.why_not(Build(self.kind, cell))
        art = hand.content.towers[self.kind].art or self.kind
        hand.view.marks.ghost(ui.surface, cell, art, FIRST_RANK, stats.range.total, not reason)
        if stats.rank.aura:
            mark_aura(ui, hand, centre(cell), stats.range.total)
        return reason

    def use(self, ui: Ui, hand: Selection, point: complex) -> bool:
        cell = cell_at(point)
        if tower := hand.world.tower_on(cell):
            hand.select(tower.id)
            return False
        return hand.order(ui, Build(self.kind, cell)) and not ui.shift


class AimTool(Tool):
    def __init__(self, ability: str) -> None:
        self.ability = ability

    def exists_in(self, content: Content) -> bool:
        return self.ability in content.abilities

    def preview(self, ui: Ui, hand: Selection, point: complex) -> None:
        ability = hand.content.abilities[self.ability]
        hand.view.marks.aim(ui.surface, point, ability.radius, ability.art or self.ability)

    def use(self, ui: Ui, hand: Selection, point: complex) -> bool:
        return hand.order(ui, Cast(self.ability, point))


def held_tower(hand: Selection) -> str | None:
    return hand.tool.kind if isinstance(hand.tool, BuildTool) else None


def held_ability(hand: Selection) -> str | None:
    return hand.tool.ability if isinstance(hand.tool, AimTool) else None


def pick_tower(ui: Ui, hand: Selection, kind: str) -> None:
    """Takes a tower in hand, or puts it back. One that is too dear can still be planned with."""
    if hand.watching or hand.match.over:
        ui.refuse(hand.why_not(Build(kind, (0, 0))))
        return
    hand.hold(None if held_tower(hand) == kind else BuildTool(kind))
    ui.set_focus(None)


def pick_ability(ui: Ui, hand: Selection, key: str) -> None:
    if reason := ability_refusal(hand, key):
        ui.refuse(f"{hand.content.abilities[key].name}: {reason}")
        return
    hand.hold(None if held_ability(hand) == key else AimTool(key))
    ui.set_focus(None)


def ability_refusal(hand: Selection, key: str) -> str:
    return hand.why_not(Cast(key, 0j))


def shortfall(hand: Selection, kind: str) -> int:
    """The TP that the player lacks to build a tower."""
    return max(0, hand.prices[kind] - hand.world.ledger.tp)


def mark_aura(ui: Ui, hand: Selection, point: complex, reach: float) -> None:
    """Rings the towers that an aura at `point` reaches."""
    for tower in hand.world.towers.values():
        if 0 < abs(tower.at - point) <= reach:
            hand.view.marks.selection(ui.surface, tower.at, 0.42, theme.TP)


def label_point(ui: Ui, hand: Selection, point: complex, words: str, color: str) -> None:
    camera = hand.view.camera
    x, y = camera.pixel(point + 0.65j)
    width = ui.text_width(words, _LABEL) + 20
    box = Box(x / ui.scale - width / 2, y / ui.scale, width, 24).kept_in(ui.box(camera.rect))
    with ui.floating():
        ui.panel(box, theme.INK, 12, border=color, thickness=1.5)
        ui.text(box, words, _LABEL, align="center")
