"""Where each node of the diagram lies. The nodes make a loop, which runs clockwise.

Systems, queues and managers run from left to right along the top. Events and their handlers run
back along the bottom, and lead up into the queues again.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine import Phase
from game.inspector.analysis.flow_graph import PLAYER, FlowGraph, Node, Role
from game.widgets import Box

TITLE = 19
LANES = 0.42
"""The share of the gap before the queues that is kept for the handlers' wires."""
_NAMED = 17
"""The height that a node with its name takes up in a column."""
_FOLDED = 2.6
"""The same for a node that is folded to a line, because there is no room to name them all."""
_MOST_SPACED = 30
_COLUMNS = (126, 88, 128, 48, 112, 38)
"""The widths of the systems, the queues and the managers, each with the gap on its right."""
_TOP_SHARE = 0.665
_KEY = 40
_PADDING = 5

Rank = Callable[[Node], tuple[float, ...]]
"""How much a node deserves its name to be shown."""


class FlowLayout(NamedTuple):
    """The places of the diagram's parts."""

    nodes: dict[Node, Box]
    named: set[Node]
    zones: dict[Role, Box]
    """The area of each role's nodes, with its title."""
    phases: dict[Phase, Box]
    key: Box
    """The corner that explains the marks."""
    lanes: dict[Node, float]
    """The x at which a manager's wires run down to the events, or a handler's up to the queues."""


def lay_out(graph: FlowGraph, box: Box, rank: Rank, senders: set[Node]) -> FlowLayout:
    """Places every node of the graph in a box. Each of the `senders` gets a lane to itself."""
    columns, rest = [], box
    for width in _COLUMNS:
        column, rest = rest.cut_left(width * box.w / sum(_COLUMNS))
        columns.append(column)
    left, left_gap, middle, _, right, right_gap = columns
    key, systems = left.cut_bottom(_KEY if box.h > 560 else _KEY / 2, gap=4)
    zones = {Role.SYSTEM: systems}
    zones[Role.QUEUE], zones[Role.HANDLER] = middle.cut_top(box.h * _TOP_SHARE, gap=8)
    zones[Role.MANAGER], zones[Role.EVENT] = right.cut_top(box.h * _TOP_SHARE, gap=8)
    layout = FlowLayout({}, set(), zones, {}, key, {})
    _place_systems(layout, graph, systems.cut_top(TITLE)[1], rank)
    for role in (Role.QUEUE, Role.MANAGER, Role.EVENT, Role.HANDLER):
        room = zones[role].cut_top(TITLE)[1].cut_bottom(_PADDING - 2)[1].inset(_PADDING, 0)
        nodes = graph.nodes(role)
        heights = _share_out(layout, nodes, room.h, rank)
        _stack(layout, nodes, room, heights, 23 if role is Role.MANAGER else 17)
    gaps = {
        Role.MANAGER: right_gap.inset(right_gap.w * 0.1, 0).moved(5, 0),
        Role.HANDLER: left_gap.cut_right(left_gap.w * LANES)[0].inset(4, 0),
    }
    for role, gap in gaps.items():
        # The nearer a node is to the other row, the tighter is its turn.
        nodes, x = graph.nodes(role)[::-1], gap.x
        for node in nodes:
            layout.lanes[node] = x
            x += gap.w / len(senders.intersection(nodes)) if node in senders else 0
    return layout


def _place_systems(layout: FlowLayout, graph: FlowGraph, box: Box, rank: Rank) -> None:
    """Stacks the player and then the phases, each a card that holds its systems."""
    player, box = box.cut_top(21, gap=5)
    layout.nodes[PLAYER] = player.inset(_PADDING, 0)
    layout.named.add(PLAYER)
    frames = len(graph.phases) * (TITLE + 2 * _PADDING) - _PADDING
    heights = _share_out(layout, list(graph.passes), box.h - frames, rank)
    for phase, nodes in graph.phases.items():
        card, box = box.cut_top(TITLE + sum(heights[node] for node in nodes) + _PADDING, _PADDING)
        layout.phases[phase] = card
        _stack(layout, nodes, card.cut_top(TITLE)[1].inset(_PADDING, 0), heights, 17)


def _share_out(
    layout: FlowLayout, nodes: Sequence[Node], room: float, rank: Rank
) -> dict[Node, float]:
    """Names as many of a column's nodes as fit, the highest ranked first, and gives the heights."""
    folded = min(_FOLDED, 0.3 * room / max(1, len(nodes)))
    count = max(0, min(len(nodes), int((room - folded * len(nodes)) / (_NAMED - folded))))
    layout.named.update(sorted(nodes, key=rank, reverse=True)[:count])
    named = min(_MOST_SPACED, (room - folded * (len(nodes) - count)) / max(1, count))
    return {node: named if node in layout.named else folded for node in nodes}


def _stack(
    layout: FlowLayout, nodes: Sequence[Node], box: Box, heights: dict[Node, float], tallest: float
) -> None:
    for node in nodes:
        row, box = box.cut_top(heights[node])
        if node in layout.named:
            layout.nodes[node] = row.centered(row.w, min(tallest, row.h - 2))
        else:
            layout.nodes[node] = row.centered(row.w, 1)
