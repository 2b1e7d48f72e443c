"""How the diagram's nodes look, and what their tips say."""

from typing import NamedTuple

from game.inspector.analysis.flow_graph import ITSELF, PLAYER, FlowGraph, Node, Role, Traffic
from game.inspector.panels import palette
from game.sim.commands import GROUPS
from game.widgets import Box, Canvas, Fact, Tip, glyph, stroke, theme
from game.widgets.canvas import Align

_NAME = theme.Style("text", 11)
_BOLD = theme.Style("bold", 11)
_ABOUT = {
    PLAYER: "The orders of the player or a bot. Each has a commit of its own.",
    ITSELF: "The commands that have no manager, and execute themselves as their queue flushes.",
}
_COUNTED = {
    Role.SYSTEM: "Queued",
    Role.QUEUE: "Commands",
    Role.MANAGER: "Took or raised",
    Role.EVENT: "Raised",
    Role.HANDLER: "Heard or queued",
}


class Look(NamedTuple):
    """All that decides how a node is drawn."""

    color: theme.Color
    named: bool
    busy: bool
    dropped: bool
    ring: theme.Color | None
    breaks: bool


def node_color(graph: FlowGraph, node: Node) -> theme.Color:
    """A queue has the colour of its commands' group, and a manager that of its last queue."""
    if node.role is Role.MANAGER:
        queues = (queue for queue, takers in graph.takers.items() if node in takers)
        colors = [node_color(graph, queue) for queue in queues]
        return max(reversed(colors), key=colors.count, default=palette.OTHER)
    if node == PLAYER:
        return palette.command_color(GROUPS["player"][0])
    kind = graph.code[node]
    if node.role is Role.QUEUE and isinstance(kind, type):
        return palette.command_color(kind)
    return palette.EVENT if node.role is Role.EVENT else theme.DIM


@stroke
def draw_node(ui: Canvas, box: Box, node: Node, look: Look) -> None:
    """Draws code as a plain block, a queue as a tray, a manager solid and an event as a ring."""
    color, busy = look.color, look.busy

    def dim(share: float) -> theme.Color:
        return theme.mix(theme.PANEL, color, share)

    if not look.named:
        ui.fill(box, look.ring or dim(0.8 if busy else 0.2))
        return
    ink = theme.TEXT if busy else theme.mix(theme.DIM, theme.PANEL, 0.15)
    if node.role is Role.MANAGER or node == PLAYER:
        ui.panel(box, color if busy else dim(0.12), 7)
        _write(ui, box, node, palette.FIGURE, theme.INK if busy else dim(0.65), "center")
    elif node.role is Role.QUEUE:
        fill, border = (dim(0.26), dim(0.7)) if busy else (dim(0.07), dim(0.15))
        ui.panel(box, fill, 4, border=border, thickness=1)
        _write(ui, box, node, _BOLD, ink, "left")
    elif node.role is Role.EVENT:
        ui.panel(box, dim(0.1 * busy), 9, border=dim(0.9 if busy else 0.18), thickness=1)
        _write(ui, box, node, _BOLD, ink, "center")
    else:
        ui.panel(box, theme.LINE if busy else palette.STRIPE, 4)
        _write(ui, box, node, _NAME, ink, "left")
    if look.ring:
        ui.panel(box.inset(-1.5), None, 7, border=look.ring, thickness=1.5)
    if look.breaks:
        badge = Box(box.x - 9, box.center[1] - 6.5, 13, 13)
        ui.panel(badge, theme.TP, 7)
        ui.picture(badge.inset(1), glyph("pause", theme.INK))
    if look.dropped and node.role is Role.MANAGER:
        badge = Box(box.right - 9, box.y - 3, 13, 13)
        ui.panel(badge, theme.INK, 7)
        ui.picture(badge.inset(1.5), glyph("close", theme.BAD))


def _write(
    ui: Canvas, box: Box, node: Node, style: theme.Style, ink: theme.Color, align: Align
) -> None:
    name = node.name.removesuffix("Manager") if node.role is Role.MANAGER else node.name
    label, room = name.replace("_", " "), box.inset(4.5, 0)
    if ui.text_width(label, style) > room.w:
        style = style._replace(size=style.size - 1)
    ui.text(room, label, style, ink, align, may_cut=True)


def node_tip(graph: FlowGraph, node: Node, traffic: Traffic) -> Tip:
    """A node's tip: the first line of its docstring, and its counts."""
    about = _ABOUT.get(node) or (graph.code[node].__doc__ or "").partition("\n")[0]
    about = "" if about.startswith(f"{node.name}(") else about.replace("`", "")
    facts = [Fact(_COUNTED[node.role], f"{traffic.passed[node]:,}")]
    if dropped := traffic.dropped[node]:
        facts.append(Fact("Dropped", f"{dropped:,}"))
    if node in graph.passes:
        facts.insert(0, Fact("Pass", graph.passes[node]))
    return Tip(node.name, about, facts)
