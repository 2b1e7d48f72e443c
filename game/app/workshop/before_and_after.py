"""Plays each save's waves in the background, against the player's towers, beside the last's."""

from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.app.key_bindings import KeyBindings
from game.app.navigator import Navigator
from game.app.workshop.background import in_background
from game.content.catalog import Content
from game.control.loaded_config import LoadedConfig
from game.recording.analysis.jobs import Job
from game.recording.analysis.layout import Layout, Verdict, WaveResult, verdict
from game.recording.analysis.wave_versions import Results, Version, play_versions
from game.sim.setup import SetupError
from game.sim.world import World
from game.widgets import Ui, compact


class WavePair(NamedTuple):
    """One wave's results in the last version and in this one. Each is None until it is played."""

    number: int
    before: WaveResult | None
    after: WaveResult | None
    is_new: bool
    """Whether the last version had no wave of this number."""

    @property
    def verdict(self) -> Verdict | None:
        return verdict(self.before, self.after) if self.before and self.after else None

    @property
    def change(self) -> str:
        """A sentence on what the edit did to the wave, or nothing if it did nothing."""
        if not (self.before and self.after) or self.verdict == "same":
            return ""
        old, new = figures_of(self.before), figures_of(self.after)
        name = next((name for name in new if old[name] != new[name]), "Lives lost")
        return f"Wave {self.number} is {self.verdict}: {name.lower()} {old[name]} to {new[name]}."


def figures_of(result: WaveResult) -> dict[str, str]:
    """A result's figures as text, by their names, with the one that decides a verdict first."""
    more = "+" * result.cut_short
    return {
        "Lives lost": compact(result.lives) + more,
        "Leaks": compact(result.leaks) + more,
        "Reach": f"{result.reach:.0%}",
    }


class BeforeAndAfter:
    """Keeps one job at work on the latest save, and the results that still hold."""

    def __init__(
        self, config: LoadedConfig, navigator: Navigator, keys: KeyBindings, ui: Ui
    ) -> None:
        self._config, self._navigator, self._keys, self._ui = config, navigator, keys, ui
        self.layout: Layout | None = None
        """The towers that `waves` were played against."""
        self.waves: list[WavePair] = []
        self.error = ""
        self._previous: Content | None = None
        self._last_defended: World | None = None
        self._asked: Content | None = None
        self._near = 1
        self._has_told = True
        self._packing: Future[list[Version]] | None = None
        self._versions: list[Version] = []
        """This version, and then the last if there is one."""
        self._job: Job[Results] | None = None
        self._stopped: list[Job[Results]] = []
        self._results: Results = {}

    @property
    def has_edit(self) -> bool:
        """Whether there is a last version to compare with."""
        return self._previous is not None

    @property
    def progress(self) -> float | None:
        """The share of the waves that has been played, or None if none is waiting."""
        return self._job.share if self._job else 0.0 if self._packing else None

    def take_edit(self, previous: Content) -> None:
        """Notes that the config in force has just replaced `previous`, and plays both."""
        self._previous, self._asked, self._has_told = previous, None, False
        self._stop()
        if controller := self._navigator.controller:
            self.ask(controller.session.setup.level, controller.match.world.waves.current)

    def ask(self, level: str, near: int) -> bool:
        """Has a level's waves played from wave `near` outwards, unless that is in hand already.

        It uses the open match's towers, or else the last match's, and says whether there are any.
        """
        controller, content = self._navigator.controller, self._config.content
        world = controller.match.world if controller else self._last_defended
        if not (world and world.towers and world.setup.level == level):
            return False
        layout = Layout.of(world)
        if layout != self.layout or content is not self._asked:
            self._stop()
            if layout != self.layout:
                self._results, self.waves = {}, []
            self.layout, self._asked, self._near, self.error = layout, content, near, ""
            self._packing = in_background(partial(_pack, layout, content, self._previous))
        return True

    def poll(self) -> None:
        """Takes in what has been played. Call it once a frame."""
        if (controller := self._navigator.controller) and controller.match.world.towers:
            self._last_defended = controller.match.world
        if self._packing and self._packing.done() and self.layout:
            packing, self._packing = self._packing, None
            self._start(packing, self.layout)
        if job := self._job:
            done, found = job.done, job.result or {}
            if not found.keys() <= self._results.keys():
                self._results |= found
                self._pair_up()
            if done:
                self.error = job.error
                self._stop()

    def close(self) -> None:
        """Ends the work, and returns once no process of it is left."""
        self._stop()
        for job in self._stopped:
            job.wait()

    def _start(self, packing: Future[list[Version]], layout: Layout) -> None:
        try:
            self._versions = packing.result()
        except SetupError as error:
            self._versions, self.waves = [], []
            self.error = f"These towers cannot be used: {error}."
            return
        keys = {key for version in self._versions for key in version.keys}
        self._results = {key: each for key, each in self._results.items() if key in keys}
        self._pair_up()
        if keys - self._results.keys():
            known = frozenset(self._results)
            self._job = Job(partial(play_versions, layout, self._versions, known, self._near))

    def _pair_up(self) -> None:
        now, last, results = self._versions[0].keys, self._versions[-1].keys, self._results
        compares = len(self._versions) > 1
        self.waves = [
            WavePair(key.number, before, results.get(key), is_new=not old)
            for index, key in enumerate(now)
            for old in [last[index] if index < len(last) else None]
            for before in [results.get(old) if old and compares else None]
        ]
        if not self._has_told and (news := next((w.change for w in self.waves if w.change), "")):
            self._has_told = True
            if self._navigator.state == "playing":
                self._ui.toast(f"{news} Press {self._keys.label('wave_graph')} for every wave.")

    def _stop(self) -> None:
        self._stopped = [job for job in self._stopped if job.is_running]
        if self._job:
            self._job.cancel()
            self._stopped.append(self._job)
        self._job = self._packing = None


def _pack(layout: Layout, content: Content, previous: Content | None) -> list[Version]:
    """Packs this version, and the last unless it lacks the level. Raises `SetupError`."""
    layout.setup.check(content)
    versions = [Version.of(content, layout.setup.level)]
    if previous:
        with suppress(SetupError):
            layout.setup.check(previous)
            versions.append(Version.of(previous, layout.setup.level))
    return versions
