"""`on_push`: an answer to being pushed, blown or slammed, such as a shell that cracks."""

from dataclasses import dataclass
from typing import Literal

from game.content.catalog import Content
from game.sim.behaviors.enemies.on_hit import OnHit, OnHitSettings
from game.sim.behaviors.hooks import Behavior
from game.sim.behaviors.impact import describe_effects
from game.sim.world import Ctx

_WHEN = {"any": "pushed", "wind": "blown", "throw": "thrown", "slam": "slammed"}


class OnPushSettings(OnHitSettings):
    """Runs effects on itself when it is pushed."""

    by: Literal["any", "wind", "throw", "slam"] = "any"
    """What it answers."""

    def create(self) -> Behavior:
        return OnPush(self)

    def describe(self, content: Content) -> str:
        return f"When {_WHEN[self.by]}: {describe_effects(content, self.effects)}."


@dataclass
class OnPush(OnHit):
    settings: OnPushSettings

    def on_hit(self, ctx: Ctx, row: int) -> None:
        """Does nothing, since a hit is not a push."""

    def on_push(self, ctx: Ctx, row: int, how: str) -> None:
        if self.settings.by in ("any", how):
            super().on_hit(ctx, row)
