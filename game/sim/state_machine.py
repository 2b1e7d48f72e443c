"""The match's state machine."""

from enum import StrEnum

from game.engine import ChangeState, StateMachine
from game.sim.world import Ctx

MATCH = "match"


class MatchState(StrEnum):
    """Where a match stands in its round of waves."""

    SETUP = "setup"
    COUNTDOWN = "countdown"
    OPENING = "opening"
    """The wave is due but not yet read from its file, so a keyframe here replays it as edited."""
    ASSAULT = "assault"
    """The wave is still coming through the gates."""
    CLEARING = "clearing"
    """Nothing more comes until the field is empty."""
    WON = "won"
    LOST = "lost"


def state_of(ctx: Ctx) -> str:
    return ctx.machines[MATCH].state


def go_to(state: MatchState) -> ChangeState:
    return ChangeState(MATCH, state.value)


def in_play(ctx: Ctx) -> bool:
    return ctx.machines[MATCH].state not in ("won", "lost")


def _waves_remain(ctx: Ctx) -> str | None:
    return None if ctx.world.has_wave(ctx.world.waves.upcoming) else "no wave is left"


def _all_beaten(ctx: Ctx) -> str | None:
    world = ctx.world
    if world.waves.active or world.has_wave(world.waves.upcoming):
        return "waves remain"
    return None if world.ledger.lives else "no life is left"


def _out_of_lives(ctx: Ctx) -> str | None:
    return "lives remain" if ctx.world.ledger.lives else None


def match_machine() -> StateMachine:
    s = MatchState
    playing = (s.COUNTDOWN, s.OPENING, s.ASSAULT, s.CLEARING)
    transitions = {
        (s.SETUP, s.COUNTDOWN): _waves_remain,
        (s.COUNTDOWN, s.OPENING): None,
        (s.OPENING, s.ASSAULT): None,
        (s.ASSAULT, s.COUNTDOWN): _waves_remain,
        (s.ASSAULT, s.CLEARING): None,
        (s.CLEARING, s.COUNTDOWN): _waves_remain,
        (s.CLEARING, s.OPENING): _waves_remain,
        (s.CLEARING, s.WON): _all_beaten,
        (s.WON, s.COUNTDOWN): _waves_remain,
        **{(state, s.LOST): _out_of_lives for state in playing},
    }
    plain = {(old.value, new.value): guard for (old, new), guard in transitions.items()}
    return StateMachine(MATCH, s.SETUP.value, plain)
