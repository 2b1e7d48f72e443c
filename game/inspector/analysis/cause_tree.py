"""The tree of causes and effects round one ticket."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from game.engine import Ticket
from game.inspector.tracing.journal_index import JournalIndex

MOST_ROWS = 300
_MOST_ANCESTORS = 100
_NEAR = 12
_MOST_EFFECTS = 24
"""The most effects shown under an unselected ticket. A wave's plan causes hundreds of spawns."""


class CauseRow(NamedTuple):
    """One ticket's row in a cause tree."""

    ticket: Ticket
    depth: int
    parent: int | None
    """The index of the row of this ticket's cause."""
    on_path: bool
    """Whether it is the selected ticket or one of its causes."""
    hidden: int
    """The number of its effects that are not shown until it is selected."""


class CauseTree(NamedTuple):
    """The causes and effects of a ticket, as indented rows."""

    rows: list[CauseRow]
    missing: int | None
    """The id of the first row's cause, if there is one and the journal does not hold it."""


def cause_tree(journal: JournalIndex, selected: Ticket) -> CauseTree:
    """Finds a ticket's causes back to the first, and what each led to, nearest relatives first."""
    path = _ancestry(journal, selected)
    unfiled: dict[int | None, list[Ticket]] = {}
    for ticket in journal.pending() + path:
        unfiled.setdefault(ticket.cause, []).append(ticket)

    def effects(ticket: Ticket) -> list[Ticket]:
        return sorted({*journal.effects_of(ticket), *unfiled.get(ticket.id, ())}, key=_id)

    on_path = {ticket.id for ticket in path}
    shown = set(on_path)
    unfolding = deque(path)
    while unfolding and len(shown) < MOST_ROWS:
        ticket = unfolding.popleft()
        most = MOST_ROWS - len(shown) if ticket is selected else _MOST_EFFECTS
        new = [each for each in effects(ticket)[:most] if each.id not in shown]
        shown.update(map(_id, new))
        unfolding += new

    def rows(order: Callable[[Ticket], int]) -> list[CauseRow]:
        rows: list[CauseRow] = []
        ahead: list[tuple[Ticket, int | None]] = [(path[-1], None)]
        while ahead:
            ticket, parent = ahead.pop()
            every = effects(ticket)
            children = sorted((each for each in every if each.id in shown), key=order)
            depth = 0 if parent is None else rows[parent].depth + 1
            ahead += [(child, len(rows)) for child in reversed(children)]
            hidden = len(every) - len(children)
            rows.append(CauseRow(ticket, depth, parent, ticket.id in on_path, hidden))
        return rows

    listed = rows(_id)
    # In a large tree the causes would lie pages apart, so there they come before their siblings.
    if all(branch.ticket is not selected for branch in listed[: len(path) + _NEAR]):
        listed = rows(lambda ticket: 0 if ticket.id in on_path else ticket.id)
    return CauseTree(listed, None if journal.cause_of(path[-1]) else path[-1].cause)


def _ancestry(journal: JournalIndex, ticket: Ticket) -> list[Ticket]:
    """The ticket, its cause, that one's cause, and so on."""
    path = [ticket]
    while len(path) < _MOST_ANCESTORS and (cause := journal.cause_of(path[-1])):
        path.append(cause)
    return path


def _id(ticket: Ticket) -> int:
    return ticket.id
