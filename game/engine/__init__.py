"""A command engine: typed queues, phases, event waves, timers, states and a journal.

It knows nothing of the game built on it. The names below are public; docs/engine.md builds a
small game with them.
"""

from game.engine.commands import (
    ChangeState,
    DelayedState,
    Emit,
    TimerControl,
    UiAction,
    WorldLifecycle,
)
from game.engine.context import Context
from game.engine.errors import EngineError, OwnershipError, RunawayCascade
from game.engine.journal import Journal
from game.engine.loop import Engine
from game.engine.managers import Manager
from game.engine.ownership import Shared
from game.engine.saving import restore_engine, save_engine
from game.engine.schedule import Owners, Pass, Phase, Schedule, Stage
from game.engine.states import StateChanged, StateMachine
from game.engine.tickets import Message, Outcome, Ticket
from game.engine.timers import TimerState, advance_timers

__all__ = [
    "ChangeState",
    "Context",
    "DelayedState",
    "Emit",
    "Engine",
    "EngineError",
    "Journal",
    "Manager",
    "Message",
    "Outcome",
    "Owners",
    "OwnershipError",
    "Pass",
    "Phase",
    "RunawayCascade",
    "Schedule",
    "Shared",
    "Stage",
    "StateChanged",
    "StateMachine",
    "Ticket",
    "TimerControl",
    "TimerState",
    "UiAction",
    "WorldLifecycle",
    "advance_timers",
    "restore_engine",
    "save_engine",
]
