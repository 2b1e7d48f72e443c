"""The facts and pictures of one match that the HUD shows."""

from collections.abc import Container
from functools import cache, partial

from game.app.match.model.offers import ability_actions, is_wall, shove_of, tower_actions
from game.app.showcase.subjects import Subject
from game.content.definitions.towers import FIRST_RANK
from game.sim.match import Match
from game.sim.match_rules import special_rules
from game.sim.orders import price
from game.sim.queries.wave_previews import WavePreviews
from game.sim.state_machine import MatchState, state_of
from game.view.aiming import AimMarkers
from game.view.board import BoardView
from game.widgets import Picture


class MatchInfo:
    """A match for reading, with its view, its coming waves and the pictures of its content."""

    def __init__(self, match: Match, view: BoardView, seen: Container[Subject] = ()) -> None:
        self.match, self.world, self.content = match, match.world, match.content
        self.view = view
        self._seen = seen
        # Only perks change a price, and every price is asked for in every frame.
        self._prices = cache(lambda perks: {k: price(match.world, k) for k in match.content.towers})
        self.special_rules = special_rules(match.content, match.setup)
        """The match's challenge, or the rules of its day."""
        self.previews = WavePreviews(match.world)
        self.aiming = AimMarkers(view)
        self.towers = tower_actions(match.world)
        """The kinds of tower on offer, in the menus' order, each with the action that picks it."""
        self.wall = next((kind for kind in self.towers if is_wall(self.content.towers[kind])), None)
        """The first of them that is a mere block for mazes, if there is one."""
        self.abilities = ability_actions(match.world)
        """The abilities on offer, each with the action that picks it."""
        self.shove = shove_of(match.world)
        """The ability that a plain drag on the board casts, if there is one."""

    @property
    def counting_down(self) -> bool:
        """Whether the countdown to the next wave is running."""
        return state_of(self.match.ctx) == MatchState.COUNTDOWN

    def newcomers(self, wave: int) -> list[str]:
        """The kinds of enemy that a wave brings for the first time, and the player has not met."""
        kinds = self.previews.newcomers(wave)
        return [kind for kind in kinds if Subject("enemies", kind) not in self._seen]

    def shortfall(self, kind: str) -> int:
        """The TP that the player lacks to build a tower of that kind."""
        ledger = self.world.ledger
        return max(0, self._prices(tuple(ledger.perks))[kind] - ledger.tp)

    def affordable(self) -> list[str]:
        """The kinds of tower on offer for which the player has the TP."""
        ledger = self.world.ledger
        prices = self._prices(tuple(ledger.perks))
        return [kind for kind in self.towers if prices[kind] <= ledger.tp]

    def picture(self, name: str) -> Picture:
        """The picture of that name in the art, such as `icons/star`."""
        return partial(self.view.art.picture, name)

    def tower_picture(self, kind: str, rank: str = FIRST_RANK) -> Picture:
        """The picture of a kind of tower at a rank."""
        return partial(self.view.art.tower, self.content.towers[kind].art or kind, rank)

    def enemy_picture(self, kind: str) -> Picture:
        """The picture of a kind of enemy."""
        return partial(self.view.art.enemy, self.content.enemies[kind].art or kind)

    def ability_picture(self, key: str) -> Picture:
        """The picture of an ability."""
        return self.picture(f"abilities/{self.content.abilities[key].art or key}")
