"""What each wave of a recording came to, read from the states that the recording holds."""

from dataclasses import dataclass, field
from itertools import pairwise

from game.engine.plain import from_plain
from game.recording.errors import reading
from game.recording.playhead import Playhead
from game.recording.recording import Recording
from game.recording.seeking import seek
from game.sim.saving.match_state import State
from game.sim.state.entities import Tower
from game.sim.state.ledger import Ledger
from game.sim.state_machine import MATCH, MatchState

_MISFITS = (ValueError, LookupError, TypeError)


@dataclass
class WaveTotals:
    """What happened from one wave's start to the next one's."""

    kills: int = 0
    leaks: int = 0
    lives: int = 0
    """The lives that the leaks cost."""
    coins: int = 0
    """The TP gained, in hand or in standing towers: what was earned, less the loss on any sale."""
    damage: dict[str, float] = field(default_factory=dict)
    """The HP that each tower removed, by its kind and tile, as in `dart at 3,4`."""

    def add(self, before: "WaveTotals", after: "WaveTotals") -> None:
        """Adds what happened between two running totals."""
        self.kills += after.kills - before.kills
        self.leaks += after.leaks - before.leaks
        self.lives += after.lives - before.lives
        self.coins += after.coins - before.coins
        for tower, hp in after.damage.items():
            if dealt := round(hp - before.damage.get(tower, 0), 2):
                self.damage[tower] = round(self.damage.get(tower, 0) + dealt, 2)


def wave_totals(recording: Recording, ending: State) -> dict[int, WaveTotals]:
    """The totals of each wave that was started, by its number. Raises `RecordingError`."""
    openings = recording.wave_keyframes()
    totals: dict[int, WaveTotals] = {}
    with reading(recording.path, *_MISFITS):
        running = [_so_far(keyframe.state.plain()) for keyframe in openings]
        running.append(_so_far(ending))
    for keyframe, (before, after) in zip(openings, pairwise(running), strict=False):
        totals.setdefault(keyframe.wave or 0, WaveTotals()).add(before, after)
    return totals


def last_state(recording: Recording) -> State:
    """The state at a recording's end. Raises `RecordingError`."""
    if (kept := recording.states[-1]).place == recording.end:
        return dict(kept.state.plain())
    seek(head := Playhead(recording.copy()), recording.end.tick)
    return head.match.state()


def outcome_of(state: State) -> str:
    """How a state's match stands. A summary will not do: it tells of the tick that was on show."""
    with reading(None, *_MISFITS):
        reached = state["engine"]["states"][MATCH]
    return (
        "won" if reached == MatchState.WON else "lost" if reached == MatchState.LOST else "stopped"
    )


def towers_in(state: State) -> list[Tower]:
    """The towers of a state, with those that have been sold. Raises `RecordingError`."""
    with reading(None, *_MISFITS):
        return from_plain(list[Tower], state["towers"] + state["sold"])


def _so_far(state: State) -> WaveTotals:
    ledger, towers = from_plain(Ledger, state["ledger"]), towers_in(state)
    worth = sum(tower.spent for tower in towers[: len(state["towers"])])
    totals = WaveTotals(ledger.killed, ledger.leaked, sum(ledger.leaks.values()), ledger.tp + worth)
    for tower in towers:
        name = f"{tower.kind} at {tower.cell[0]},{tower.cell[1]}"
        totals.damage[name] = totals.damage.get(name, 0) + sum(tower.meters.values())
    return totals
