"""The Mods screen: turns mods on, orders them, and shows what each does and what is wrong."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.app.screens.menu import Menu, sheet
from game.app.workshop.mod_service import ModService
from game.app.workshop.notices import draw_problem, problem_height
from game.content.definitions.towers import FIRST_RANK
from game.content.mods.layer import Layer, Override
from game.content.plurals import counted
from game.content.problems import printable
from game.content.watching import Watcher
from game.control.loaded_config import LoadedConfig
from game.control.mod_reviews import Review
from game.widgets import (
    Box,
    Picture,
    Stack,
    Ui,
    button,
    card,
    scroll_list,
    scroll_stack,
    theme,
    toggle,
)

_LOOK_SECONDS = 1.0
"""The time between looks for mods that have been put in the folder, or taken out."""
_MOST_PROBLEMS = 20
_MOST_KEYS = 30
_PORTRAIT = 84
_KIND_TITLES = {"damage": "Damage kinds", "daily": "Daily rules", "art": "Pictures"}


@dataclass(eq=False)
class ModScreen(Menu):
    """The installed mods on the left, and the chosen one's details on the right."""

    config: LoadedConfig
    service: ModService

    def __post_init__(self) -> None:
        self._until_look = _LOOK_SECONDS
        self.service.refresh()
        self._watch()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._until_look -= dt
        has_changed = self._watcher.poll()
        if self._until_look < 0:
            self._until_look = _LOOK_SECONDS
            has_changed |= set(self.service.library.installed()) != self._watched
        if has_changed:
            self.service.refresh()
            self._watch()

    def draw(self, ui: Ui) -> None:
        service = self.service
        with self.page(ui, "Mods") as (top, body):
            hint = "Drop a zip or a folder on the window to install it."
            ui.text(top, hint, theme.NOTE, align="right")
            foot, body = body.cut_bottom(20, gap=6)
            folder = printable(f"Your mods folder: {service.library.folder}")
            ui.text(foot, folder, theme.NOTE, may_cut=True)
            chosen = next((mod for mod in service.mods if mod.path == service.selected), None)
            if not chosen:
                self._nothing_yet(ui, sheet(ui, body.centered(540, 290)))
                return
            left, right = body.cut_left(max(420, body.w * 0.42), gap=16)
            if len(service.on) > 1:
                note, left = left.cut_top(20, gap=6)
                ui.text(note, "Where two mods disagree, the higher number wins.", theme.NOTE)
            mods = service.mods
            with scroll_list(ui, "mods", left, len(mods), 76, reveal=mods.index(chosen)) as rows:
                for index, row in rows:
                    self._row(ui, row.cut_bottom(8)[1], mods[index])
            self._details(ui, sheet(ui, right), chosen)

    def _watch(self) -> None:
        self._watched = {mod.path for mod in self.service.mods}
        self._watcher = Watcher(self._watched)

    def _nothing_yet(self, ui: Ui, room: Box) -> None:
        stack = Stack(room, gap=6)
        slimes = ("zip#ff8fd0", "drip#ffd166", "blob#6fd3ff")
        for place, slime in zip(stack.take(130).inset(50, 0).columns(3), slimes, strict=True):
            ui.picture(place, partial(self.art.enemy, slime))
        ui.text(stack.take(40), "No mods yet", theme.TITLE, align="center")
        words = (
            "A mod adds or changes slimes, towers and levels. Drop a friend's zip on this window, "
            "or edit a level to make your own."
        )
        ui.paragraph(stack.rest, words, color=theme.DIM, align="center")

    def _row(self, ui: Ui, box: Box, mod: Layer) -> None:
        service, key = self.service, mod.path.name
        is_on = mod.path in service.on
        is_chosen = mod.path == service.selected
        if card(ui, f"mod:{key}", box, label=mod.name, selected=is_chosen, radius=14).clicked:
            service.selected = mod.path
        badge, rest = box.inset(12, 8).cut_left(36, gap=12)
        switch, rest = rest.cut_right(66, gap=4)
        ui.panel(badge.centered(36, 36), theme.GOOD if is_on else theme.INK, 18)
        if is_on:
            place = service.on.index(mod.path)
            ui.text(badge, str(place + 1), theme.HEADING, theme.INK, "center")
            if len(service.on) > 1:
                arrows, rest = rest.cut_right(72, gap=8)
                self._arrows(ui, arrows.centered(72, 34), mod.path, place)
        name, state = rest.rows(2)
        ui.text(name, mod.name, theme.HEADING, None if is_on else theme.DIM, may_cut=True)
        words, color = _verdict(service.reviews.get(mod.path), is_on)
        ui.text(state, words, theme.NOTE, color, may_cut=True)
        if toggle(ui, switch.centered(66, 40), "", is_on, id=f"on:{key}") != is_on:
            service.selected = mod.path
            service.turn(mod, not is_on)

    def _arrows(self, ui: Ui, box: Box, mod: Path, place: int) -> None:
        steps = (("up", -1, "first", "earlier"), ("down", 1, "last", "later"))
        last = len(self.service.on) - 1
        for room, (icon, step, end, when) in zip(box.columns(2, gap=4), steps, strict=True):
            why_not = "" if 0 <= place + step <= last else f"It is already the {end}."
            tip = f"Load it {when}"
            if button(ui, room, id=f"{icon}:{mod.name}", icon=icon, tip=tip, disabled=why_not):
                self.service.selected = mod
                self.service.move(mod, step)

    def _details(self, ui: Ui, room: Box, mod: Layer) -> None:
        manifest, review = mod.manifest, self.service.reviews.get(mod.path)
        facts = (
            manifest.version and f"Version {manifest.version}",
            manifest.author and f"by {manifest.author}",
            mod.path.name != mod.name and mod.path.name,
            manifest.needs and f"needs {', '.join(manifest.needs)}",
        )
        with scroll_stack(ui, f"details:{mod.path.name}", room, 6) as stack:
            ui.text(stack.take(38), mod.name, theme.TITLE, may_cut=True)
            _write(ui, stack, " · ".join(fact for fact in facts if fact), theme.NOTE)
            if manifest.blurb:
                _write(ui, stack, manifest.blurb, theme.BODY)
            if review and mod.path in self.config.mods:
                self._portraits(ui, stack, review.overrides)
            if review and review.problems:
                _heading(ui, stack, "Problems")
                problems = sorted(review.problems, key=lambda problem: problem.severity != "error")
                for problem in problems[:_MOST_PROBLEMS]:
                    draw_problem(ui, stack.take(problem_height(ui, problem, stack.rest.w)), problem)
                if (more := len(problems) - _MOST_PROBLEMS) > 0:
                    _write(ui, stack, f"And {more:,} more.", theme.NOTE)
            if review and review.overrides:
                _heading(ui, stack, "What it does")
                _draw_overrides(ui, stack, review.overrides)

    def _portraits(self, ui: Ui, stack: Stack, overrides: Sequence[Override]) -> None:
        """Draws the slimes and towers that a mod in force adds or changes."""
        enemies, towers = self.config.content.enemies, self.config.content.towers
        pictures: list[Picture] = []
        for _, kind, key, _ in overrides:
            if kind == "enemies" and key in enemies:
                pictures.append(partial(self.art.enemy, enemies[key].art or key))
            elif kind == "towers" and key in towers:
                pictures.append(partial(self.art.tower, towers[key].art or key, FIRST_RANK))
        row = stack.take(_PORTRAIT) if pictures else stack.rest
        for picture in pictures[: int(row.w // (_PORTRAIT + 8))]:
            place, row = row.cut_left(_PORTRAIT, gap=8)
            ui.panel(place, theme.RAISED, 14)
            ui.picture(place.inset(5), picture)


def _verdict(review: Review | None, is_on: bool) -> tuple[str, str]:
    """The line under a mod's name, and its colour."""
    if review is None:
        return "Checking…", theme.DIM
    if errors := sum(problem.severity == "error" for problem in review.problems):
        return counted(errors, "error") + ", so it is left out" * is_on, theme.BAD
    if review.problems:
        return counted(len(review.problems), "warning"), theme.TP
    new = sum(override.verb == "adds" for override in review.overrides)
    counts = {"new": new, "overridden": len(review.overrides) - new}
    return " · ".join(f"{count} {word}" for word, count in counts.items() if count), theme.DIM


def _draw_overrides(ui: Ui, stack: Stack, overrides: Sequence[Override]) -> None:
    """Lists the keys by what is done to them and by their kind, and names whose they were."""
    colors = {
        "adds": theme.GOOD,
        "changes": theme.FOCUS,
        "replaces": theme.TP,
        "removes": theme.BAD,
    }
    for verb, color in colors.items():
        kinds: defaultdict[str, list[str]] = defaultdict(list)
        for override in overrides:
            if override.verb == verb:
                whose = f" (of {override.over})" if override.over else ""
                kinds[override.kind].append(override.key + whose)
        for number, (kind, keys) in enumerate(kinds.items()):
            more = len(keys) - _MOST_KEYS
            words = printable(", ".join(keys[:_MOST_KEYS]) + f" and {more} more" * (more > 0))
            height = ui.paragraph_height(words, stack.rest.w - 210)
            pill, rest = stack.take(height + 2).cut_left(88, gap=12)
            title, rest = rest.cut_left(104, gap=6)
            if not number:
                ui.panel(pill := pill.cut_top(22)[0], color, 11)
                ui.text(pill, verb.capitalize(), theme.STRONG, theme.INK, "center")
            name = _KIND_TITLES.get(kind, kind.capitalize())
            ui.text(title.cut_top(21)[0], name, theme.BODY, theme.DIM)
            ui.paragraph(rest, words)


def _heading(ui: Ui, stack: Stack, text: str) -> None:
    ui.fill(stack.take(12).centered(stack.rest.w, 2), theme.RAISED)
    ui.text(stack.take(26), text, theme.HEADING)


def _write(ui: Ui, stack: Stack, text: str, style: theme.Style) -> None:
    text = printable(" ".join(text.split()))
    ui.paragraph(stack.take(ui.paragraph_height(text, stack.rest.w, style)), text, style)
