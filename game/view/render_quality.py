"""Decides how much detail a frame can afford. `_detail_under` is the table of all that gives way.

Drawing code asks a `Detail` what to draw, and never why. The load is judged from counts and never
from how long a frame took to compute, so that equal matches draw alike.
"""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

_HORDE, _HORDE_ENDS, _FLOOD, _FLOOD_ENDS = 400, 300, 1200, 1000
"""Numbers of bodies. Each load starts at more than it ends at, so that detail does not flicker."""
_RACE, _RACE_ENDS = 0.5, 0.6
"""The share of the match's pace that effects keep. They keep all of it up to 3× speed."""
_PACE_SECONDS = 0.12
"""The pace is averaged over this long, so that one frame that catches up is no race."""
_BUSY_FACTOR, _BUSY_LEAST = 1.25, 60
"""A frame is busy with this many times the usual commands and events, and more than the least."""
_USUAL_FRAMES = 30
"""The usual number of commands and events is averaged over about this many frames."""
_MOST_BUSY_FRAMES = 3
"""Work is put off for at most this many frames in a row."""


@dataclass(frozen=True, slots=True)
class Detail:
    """What one frame draws. The defaults are full detail, and a number is an upper limit."""

    health_bars: int = 120
    status_badges: int = 60
    hit_flashes: bool = True
    wobble: bool = True
    """Whether slimes squash, stretch and quiver, which takes a new sprite for each shape."""
    bent_bodies: int = 150
    """How many slimes are shown spinning, flattened or leaning. With 0, no push is acted out."""
    new_bent_sprites: int = 24
    """Once so many have been made, the other slimes keep their plain shapes for a frame."""
    slams_started: int = 24
    """How many of a frame's slams leave their marks."""
    splits: bool = True
    """Whether a split is acted out. At speed, its children would be far off before they parted."""
    stamp_below: float = 0
    """The radius below which a slime is a plain stamp, without poses, bars or badges."""
    turrets_moved: Literal["all", "half", "none"] = "all"
    floor_seconds: float = 0
    """How long a picture of the stains, pools and towers' bases is kept. 0 paints every frame."""
    turrets_on_floor: bool = False
    """Whether turrets are painted with the floor, and so move only as often as it does."""
    line_effects: int = 24
    fine_lines: bool = True
    """Whether lines are anti-aliased, and a whirl has its highlights."""
    corpses: int = 48
    """How many dead bodies melt at once, bosses aside. The others, and stamps, leave a stain."""
    new_corpse_sprites: int = 12
    """Once so many have been made, the other bodies keep their shapes until the next frame."""
    burst_particles: int = 160
    stain_particles: int = 300
    flourish_particles: int = 120
    sparse_bursts: bool = False
    """Whether a burst has a third of its particles."""
    particle_grain: int = 1
    """How many steps of size and fade share one sprite."""
    deaths_started: int = 300
    """Bosses aside, the rest join in during later frames, at the age that they have by then."""
    leak_chips: bool = True
    refreshes: bool = True
    """Whether to do what could wait a frame: new effects and sounds, lettering, floor, panels."""


@cache
def _detail_under(horde: bool, flood: bool, race: bool, busy: bool) -> Detail:
    """What gives way under each kind of load. A later row overrides an earlier one."""
    detail = Detail()
    if horde or race:  # The match needs the time.
        detail = replace(
            detail,
            floor_seconds=0.09,
            fine_lines=False,
            bent_bodies=40,
            new_bent_sprites=0 if busy else 4,
            slams_started=4,
            corpses=16,
            new_corpse_sprites=0 if busy else 2,
            burst_particles=48,
            flourish_particles=40,
            sparse_bursts=True,
            deaths_started=16,
            refreshes=not busy,
        )
    if horde:  # There are too many bodies to tell the small ones apart.
        detail = replace(
            detail,
            stamp_below=0.2,
            turrets_moved="none" if busy else "half",
            line_effects=12,
            leak_chips=False,
        )
    if flood:  # The slimes hide most of the floor, and dozens die in every second.
        detail = replace(
            detail,
            stamp_below=0.3,
            floor_seconds=0.19,
            stain_particles=150,
            burst_particles=32,
            flourish_particles=20,
            line_effects=8,
            deaths_started=8,
            particle_grain=2,
        )
    if race:  # Ticks are skipped between frames, so small motions are only flicker.
        detail = replace(
            detail,
            health_bars=24,
            status_badges=0,
            hit_flashes=False,
            wobble=False,
            bent_bodies=0,
            splits=False,
            turrets_moved="all",
            turrets_on_floor=True,
            line_effects=8,
            burst_particles=32,
            stain_particles=150,
            flourish_particles=20,
            particle_grain=2,
        )
    return detail


class RenderQuality:
    """Watches the load on one match from frame to frame, and turns it into a `Detail`."""

    def __init__(self, tickets: int) -> None:
        self._horde = self._flood = self._race = False
        self._pace = 1.0
        self._tickets = tickets
        self._usual_work = 0.0
        self._busy_frames = 0

    def choose(self, bodies: int, pace: float, tickets: int, dt: float) -> Detail:
        """Gives the detail for a frame that comes `dt` real seconds after the last one.

        `pace` is `EffectClock.pace`, and `tickets` counts the match's commands and events so far.

        >>> quality = RenderQuality(0)
        >>> counts = (40, 500, 1000, 1500, 2000, 2040)
        >>> [quality.choose(500, 1, tickets, 1 / 60).refreshes for tickets in counts]
        [True, False, False, False, True, True]
        """
        self._horde = bodies > (_HORDE_ENDS if self._horde else _HORDE)
        self._flood = bodies > (_FLOOD_ENDS if self._flood else _FLOOD)
        self._pace += (pace - self._pace) * min(dt / _PACE_SECONDS, 1)
        self._race = self._pace < (_RACE_ENDS if self._race else _RACE)
        work, self._tickets = tickets - self._tickets, tickets
        steep = work > max(_BUSY_LEAST, _BUSY_FACTOR * self._usual_work)
        busy = steep and self._busy_frames < _MOST_BUSY_FRAMES
        self._busy_frames = self._busy_frames + 1 if busy else 0
        self._usual_work += (work - self._usual_work) / _USUAL_FRAMES
        return _detail_under(self._horde, self._flood, self._race, busy)
