"""Turns each of the match's animations into the effects that show it."""

from collections import deque
from itertools import takewhile
from typing import NamedTuple

from game.content.catalog import Content
from game.sim.commands import SpawnAnimation
from game.sim.state.entities import Animation
from game.sim.world import World
from game.view.actors.body_sprites import BodySprites
from game.view.clock import EffectClock
from game.view.effects import sprays, strokes
from game.view.effects.captions import Callouts, SpeechBubbles
from game.view.effects.corpses import Corpses
from game.view.effects.deaths import start_death
from game.view.effects.layers import ParticleLayers
from game.view.effects.particles import Spray
from game.view.effects.slams import SlamEffects
from game.view.effects.splits import SplitEffects
from game.view.effects.strokes import Stroke, Strokes
from game.view.render_quality import Detail
from game.widgets.theme import FOCUS, USUAL, WHITE

_MOST_A_FRAME = 300
_WIDEST_SPRITE = 1.7
"""The radius past which sprays stop growing. Rings show the true reach, and cost far less."""


class EffectStyle(NamedTuple):
    """The effects that show one kind of animation."""

    sprays: tuple[Spray, ...] = ()
    stroke: Stroke | None = strokes.ring
    color: str | None = None
    """The colour of the effects. None stands for that of the animation's damage kind."""
    callout: str = ""
    stain: Spray | None = None


_FIREBALL = (sprays.BLAST, sprays.STREAKS)
_SWEEP = EffectStyle((sprays.SWEEP, sprays.WAKE), None)
"""The style of a push in one direction, such as any aimed ability's."""
EFFECT_STYLES = {
    "beam": EffectStyle(stroke=strokes.beam),
    "chain": EffectStyle(stroke=strokes.chain),
    "vortex": EffectStyle(stroke=strokes.whirl, color="#d9c2ff"),
    "gust": EffectStyle(stroke=strokes.gust, color="#e2fff6"),
    "blast": EffectStyle(_FIREBALL, color="#ffd98a", stain=sprays.CRATER),
    "blast fire": EffectStyle((sprays.BLAST, sprays.FLAMES), color="#ffb04c", stain=sprays.CRATER),
    "blast cold": EffectStyle((sprays.GLOW, sprays.CHIPS)),
    "blast acid": EffectStyle((sprays.SPOUT,)),
    "pulse": EffectStyle(),
    "pulse cold": EffectStyle((sprays.FLURRY,), color="#d6f4ff"),
    "pulse shock": EffectStyle((sprays.GLOW, sprays.STREAKS)),
    "pulse acid": EffectStyle((sprays.SPOUT,)),
    "cast": EffectStyle((sprays.SPOUT,), color="#5a4668"),
    "cast fire": EffectStyle(
        (*_FIREBALL, sprays.FLAMES), strokes.meteor, "#ffb04c", stain=sprays.CRATER
    ),
    "cast cold": EffectStyle((sprays.GLOW, sprays.CHIPS, sprays.FLURRY), stain=sprays.FROST),
    "shatter": EffectStyle((sprays.CHIPS, sprays.TWINKLES), None, "#d6f4ff", "Shatter!"),
    "conduct": EffectStyle((sprays.GLOW, sprays.STREAKS), None, "#e4ff7a", "Conduct!"),
    "ignite": EffectStyle((sprays.GLOW, sprays.FLAMES), None, "#ff9a3c", "Blaze!"),
    "explode": EffectStyle(_FIREBALL, color="#ffc060", stain=sprays.CRATER),
    "heal": EffectStyle((sprays.PLUSES,), color=USUAL.good),
    "shield": EffectStyle((sprays.FLURRY,), color=FOCUS),
    "jam": EffectStyle((sprays.FLAMES,), color="#ff6a3c"),
    "stomp": EffectStyle((sprays.DUST,), color="#e8d8b8", stain=sprays.CRATER),
    "punch": EffectStyle((sprays.PUNCH,), None, WHITE),
    "wind": EffectStyle(stroke=strokes.wind),
    "bump": EffectStyle((sprays.STREAKS,), color=WHITE),
    "burst": _SWEEP,
    "merge": EffectStyle((sprays.TWINKLES,), None, WHITE),
}
"""The styles, by an animation's name and damage kind, or else by its name alone."""


class EffectPlayer:
    """Holds every kind of effect, and starts them as the match's animations appear."""

    def __init__(self, content: Content, bodies: BodySprites) -> None:
        self._content = content
        self._last_seen = 0
        self.splits = SplitEffects(bodies)
        self.corpses = Corpses(bodies)
        self.particles = ParticleLayers()
        self.slams = SlamEffects(self.particles)
        self._dying: deque[tuple[SpawnAnimation, float]] = deque(maxlen=_MOST_A_FRAME)
        self.strokes = Strokes()
        self.callouts = Callouts()
        self.speeches = SpeechBubbles()

    def catch_up(
        self, world: World, clock: EffectClock, flashes: bool, detail: Detail
    ) -> list[Animation]:
        """Starts the animations that are new since the last frame, and gives them back."""
        newest_first = reversed(world.animations.values())
        fresh = list(takewhile(lambda each: each.id > self._last_seen, newest_first))
        self._last_seen = fresh[0].id if fresh else self._last_seen
        fresh = fresh[:_MOST_A_FRAME][::-1]
        starting: list[tuple[SpawnAnimation, float]] = []
        for animation in fresh:
            shows, born = animation.shows, clock.when(animation.born)
            match shows.name:
                case "death" | "split" if shows.subject not in self._content.enemies:
                    pass  # A reload has taken that kind away.
                case "death":
                    is_boss = self._content.enemies[shows.subject].boss
                    (starting if is_boss else self._dying).append((shows, born))
                case "split":
                    if detail.splits:
                        self.splits.add(world, animation, born)
                case "warning" | "speech":
                    self.speeches.add(animation)
                case _:
                    self._play(shows, born, flashes)
        for _ in range(min(len(self._dying), detail.deaths_started)):
            starting.append(self._dying.popleft())
        for death, born in starting:
            start_death(
                death,
                born,
                content=self._content,
                particles=self.particles,
                corpses=self.corpses,
                detail=detail,
                splitting=self.splits.shows(death.entity),
            )
        self.slams.catch_up(world, flashes, detail)
        return fresh

    def _play(self, shows: SpawnAnimation, born: float, flashes: bool) -> None:
        style = EFFECT_STYLES.get(f"{shows.name} {shows.tint}") or EFFECT_STYLES.get(
            shows.name, EffectStyle()
        )
        if shows.name == "cast" and shows.heading:
            style = _SWEEP
        damage = self._content.damage.get(shows.tint)
        color = style.color or (damage.color if damage else WHITE)
        radius = min(shows.radius, _WIDEST_SPRITE)
        if style.stroke:
            self.strokes.add(style.stroke, shows, color, born)
        if style.stain:
            self.particles.add(style.stain, WHITE, shows.at, radius, born)
        for spray in style.sprays:
            if flashes or spray not in (sprays.GLOW, sprays.BLAST):
                self.particles.add(spray, color, shows.at, radius, born, shows.heading)
        if style.callout:
            self.callouts.add(shows.name, style.callout, color, shows.at)
