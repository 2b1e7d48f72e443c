"""A match: the world, and the engine that runs it."""

from pathlib import Path
from typing import Any, Literal, cast, get_args

from game.content.catalog import Content
from game.content.loading import load_content
from game.content.mods.layer import ConfigPaths
from game.engine import Engine, Journal, Ticket
from game.sim.behaviors import VOCABULARY
from game.sim.commands import FLUSH_ORDER, Command, Delivery
from game.sim.events import Event
from game.sim.managers.lifecycle import BEGIN
from game.sim.match_rules import content_for
from game.sim.queries.score import score_parts
from game.sim.saving.match_state import State, digest, restore, save
from game.sim.schedule import OWNERS, REACTIONS, SCHEDULE, managers
from game.sim.setup import Setup
from game.sim.state.enemy_query import EnemyQuery
from game.sim.state_machine import MatchState, in_play, match_machine, state_of
from game.sim.units import ticks
from game.sim.world import World

# A long wave gets keyframes along the way, to keep seeking quick, unless the crowd is so large
# that rebuilding its space would show as a stutter.
_KEYFRAME_PERIOD = ticks(25)
_KEYFRAME_CROWD = 250


def load(
    config: ConfigPaths = None, waves: Path | None = None, level: str | None = None
) -> Content:
    """Loads the shipped content, with a user's mods over it and their wave file for `level`."""
    return load_content(VOCABULARY, config, waves, level)


class Match:
    """Begins a match or, given a keyframe's `state`, goes on from there.

    Raises `SetupError` or `StateError` if the setup or the state does not fit the content.
    """

    def __init__(
        self,
        content: Content,
        setup: Setup | None = None,
        state: State | None = None,
        journal: Journal | None = None,
    ) -> None:
        self.setup = setup = setup or Setup()
        setup.check(content)
        self.content = content_for(content, setup)
        """The content with the match's own rules worked in. Its `as_written` is without them."""
        self.world = World(self.content, setup)
        self.engine = Engine(
            self.world,
            commands=FLUSH_ORDER,
            schedule=SCHEDULE,
            managers=managers(),
            events=REACTIONS,
            machines=[match_machine()],
            snapshot=lambda world: EnemyQuery(world.enemies, world.board.flow),
            seed=setup.seed,
            owners=OWNERS,
        )
        self.ctx = self.engine.ctx
        self.ctx.journal = journal
        self.at_keyframe = True
        """Whether a match restored from `state()` now would continue exactly like this one."""
        if state is None:
            self.give(BEGIN)
        else:
            restore(self.engine, state)
        self.engine.after_input.append(self._after_input)
        self.engine.after_tick.append(self._after_tick)

    @property
    def ticks(self) -> int:
        """The number of ticks that have finished."""
        return self.ctx.tick

    @property
    def over(self) -> bool:
        return not in_play(self.ctx)

    @property
    def outcome(self) -> Literal["won", "lost", "stopped"]:
        if not self.over:
            return "stopped"
        return "won" if state_of(self.ctx) == MatchState.WON else "lost"

    def events_since(self, ticket: int) -> list[tuple[int, Event]]:
        """The last tick's events whose ticket ids are above `ticket`, each with its id."""
        return [(t.id, cast(Event, t.message)) for t in self.engine.bus.this_tick if t.id > ticket]

    def give(self, command: Command) -> None:
        """Applies a player's input: at once, or at the tick's end if stopped inside one."""
        self.engine.submit(command)
        self.engine.apply_inputs()

    def tick(self) -> None:
        """Runs one tick. Once the match is over, only animations go on."""
        self.engine.tick()

    def state(self) -> State:
        """Gives the whole match as plain data, in named parts. Call it only between ticks."""
        return save(self.engine)

    def raw_state(self) -> State:
        """Gives `state()` with the slow work left for another thread to do.

        The enemies' columns are bytes and not base64, and the animations are a tuple of records.
        """
        return save(self.engine, raw=True)

    def hash(self) -> str:
        """Gives a short digest of the whole state."""
        return digest(self.state())

    def summary(self) -> dict[str, Any]:
        """Gives the figures that `simulate --json` prints."""
        ledger = self.world.ledger
        return {
            "outcome": self.outcome,
            "ticks": self.ticks,
            "waves_cleared": self.world.waves.cleared,
            "lives": ledger.lives,
            "score": ledger.score,
            "score_parts": score_parts(self.world),
            "wp": ledger.wp,
            "spawned": ledger.spawned,
            "killed": ledger.killed,
            "kills": dict.fromkeys(get_args(Delivery), 0) | ledger.kills,
            "leaked": ledger.leaked,
            "removed": ledger.removed,
            "alive": int(self.world.enemies.alive.sum()),
            "hash": self.hash(),
        }

    def _after_input(self, _: Ticket) -> None:
        self._take_keyframe_if(self.world.keyframe_due)

    def _after_tick(self) -> None:
        periodic = self.ticks % _KEYFRAME_PERIOD == 0 and len(self.world.enemies) < _KEYFRAME_CROWD
        self._take_keyframe_if(self.world.keyframe_due or periodic)

    def _take_keyframe_if(self, due: bool) -> None:
        self.at_keyframe = due
        if due:
            self.world.keyframe_due = False
            self.world.rebuild_physics()
