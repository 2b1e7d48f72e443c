"""Chooses the moment at which each new tower, ability and slime gets its card."""

from collections import Counter

from game.app.match.hud.bottom_bar import countdown
from game.app.match.model import HudContext
from game.app.match.tutorial.lessons import taught
from game.app.match.tutorial.tutorial import Tutorial
from game.app.settings import Preferences
from game.app.showcase.card import Card
from game.app.showcase.live_scene import LiveScene
from game.app.showcase.seen_cards import SeenCards
from game.app.showcase.subjects import Subject
from game.content.campaign import novelties
from game.widgets import Ui

_NOTICE_SECONDS = 6
"""A slime's card comes this long before its wave, so that there is still time to build."""
_FIRST_CARDS_WAVE = 2
"""On the first level no card comes before this wave, nor with it if the shove is yet to learn."""
_MOST_A_WAVE = 3
"""No more cards than this come for one wave. The rest stay unseen, for a later wave or match."""


class Introductions:
    """Shows cards for what this match has that the player has not been shown, a few at a time."""

    def __init__(
        self, hud: HudContext, seen: SeenCards, tutorial: Tutorial, preferences: Preferences
    ) -> None:
        self._hud, self._info, self._seen = hud, hud.info, seen
        self._tutorial, self._preferences = tutorial, preferences
        self._offered = [
            *(Subject("towers", kind) for kind in hud.info.towers),
            *(Subject("abilities", key) for key in hud.info.abilities),
        ]
        towers, abilities, enemies = novelties(hud.info.content, hud.info.world.setup.level)
        self._own = {
            *(Subject("towers", kind) for kind in towers),
            *(Subject("abilities", key) for key in abilities),
            *(Subject("enemies", kind) for kind in enemies),
        }
        """What this level brings to the campaign, which matters most here."""
        self._shown: Counter[int] = Counter()
        """The number of cards that have come for each wave."""
        self._taught = taught(hud) if tutorial.on_its_level else []
        self._waiting: list[Subject] = []
        self.card: Card | None = None
        """The card on show, for which the match waits."""

    def update(self, dt: float, *, may_open: bool) -> None:
        """Plays the card's scene, or opens the card that is due if it `may_open` one."""
        if self.card:
            self.card.update(dt)
        elif may_open and not self._too_early:
            self._seen.add(self._taught)
            waves = self._waves_at_hand()
            wave = max(waves, default=self._info.world.waves.current)
            due = self._due(waves, opening=wave == min(self._shown, default=wave))
            self._waiting = due[: _MOST_A_WAVE - self._shown[wave]]
            self._shown[wave] += len(self._waiting)
            self._open_next()

    def draw(self, ui: Ui) -> None:
        if not (card := self.card):
            return
        table, key = card.subject
        actions = {"towers": self._info.towers, "abilities": self._info.abilities}.get(table, {})
        dismissed = card.draw(
            ui,
            reduced_flashing=self._preferences.settings.reduced_flashing,
            hotkey=self._hud.keys.label(actions.get(key, "")),
            more=len(self._waiting) - 1,
        )
        if dismissed:
            self._seen.add(self._waiting[:dismissed])
            del self._waiting[:dismissed]
            self._open_next()

    @property
    def _too_early(self) -> bool:
        """Whether the first level's first minute, which belongs to the shove, is still going on."""
        learning = self._tutorial.active and "shove" not in self._tutorial.learned
        early = self._info.world.waves.current < _FIRST_CARDS_WAVE + learning
        return self._tutorial.on_its_level and early

    def _waves_at_hand(self) -> list[int]:
        """The waves that are on the field or nearly so."""
        world = self._info.world
        waves, left = list(world.waves.active), countdown(self._info)
        if left is not None and (left <= _NOTICE_SECONDS or world.waves.upcoming == 1):
            waves.append(world.waves.upcoming)
        return waves

    def _due(self, waves: list[int], *, opening: bool) -> list[Subject]:
        """What is unseen among the offers and these waves' slimes, the most needed first.

        Offers that are not the level's own come only with the match's `opening` cards.
        """
        world, previews = self._info.world, self._info.previews
        kinds = (kind for n in waves for kind in (*previews.of(n).kinds, *previews.newcomers(n)))
        slimes = [Subject("enemies", kind) for kind in dict.fromkeys(kinds)]
        offers = [each for each in self._offered if opening or each in self._own]
        due = [each for each in offers * world.setup.campaign + slimes if each not in self._seen]
        shove = Subject("abilities", self._info.shove or "")
        return sorted(due, key=lambda each: (each not in self._own, each != shove))

    def _open_next(self) -> None:
        info, self.card = self._info, None
        if self._waiting:
            look = info.world.level.theme
            scene = LiveScene(info.content, self._waiting[0], info.view.art, look, self._offered)
            self.card = Card(scene)
