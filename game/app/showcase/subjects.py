"""What a card is about, and what it says."""

from typing import Literal, NamedTuple

from game.app.bonus_text import describe_modifier
from game.app.wording import for_the_player, sentences
from game.content.catalog import Content
from game.content.definitions.towers import FIRST_RANK, TowerKind
from game.sim.behaviors.hooks import traits_of
from game.sim.behaviors.impact import Weapon, describe_damage, describe_effects

Table = Literal["towers", "abilities", "enemies"]


class Subject(NamedTuple):
    """An entry of the config that has a card."""

    table: Table
    key: str

    def __str__(self) -> str:
        """The name under which a card is remembered, such as `towers/dart`."""
        return f"{self.table}/{self.key}"


class Caption(NamedTuple):
    """The words on a card."""

    sort: str
    """What sort of thing it is, such as `device` or `boss`."""
    name: str
    text: str


def caption_of(content: Content, subject: Subject) -> Caption:
    """A subject's own blurb or, where that is brief or missing, words made from its rules."""
    if subject.table == "enemies":
        enemy = content.enemies[subject.key]
        tricks = [trait.describe(content) for trait in traits_of(enemy)]
        words = sentences(enemy.blurb) or sentences(*tricks[:2]) or "A plain slime."
        return Caption("boss" if enemy.boss else "slime", enemy.name, for_the_player(words))
    if subject.table == "abilities":
        ability = content.abilities[subject.key]
        does = ability.blurb or describe_effects(content, ability.effects)
        does = does or describe_damage(content, ability.damage)
        words = sentences(does, f"it is free, and recharges in {ability.cooldown:g} s")
        return Caption("ability", ability.name, for_the_player(words))
    tower = content.towers[subject.key]
    words = sentences(tower.blurb, _use_of(content, tower))
    return Caption("device" if tower.aimed else "tower", tower.name, for_the_player(words))


def _use_of(content: Content, tower: TowerKind) -> str:
    """Says how a tower is used, or else what its shots do."""
    rank = tower.rank(FIRST_RANK)
    if tower.aimed:
        where = "in the slimes' way" if tower.site == "road" else "beside the road"
        aim = f"build it {where}, and aim it at a pit, at spikes or at a wall"
        return sentences(aim, "it cannot move flyers" * (not rank.hits_air))
    if rank.aura:
        gifts = " and ".join(describe_modifier(content, each) for each in rank.aura)
        return sentences(f"towers in its range get {gifts}", "build it among your best")
    if not isinstance(rank.weapon, Weapon):
        return "slimes must walk round it. Drag to lay a row, and lead them past your towers"
    kinds = (content.damage[kind] for kind in rank.damage)
    return sentences(
        describe_effects(content, rank.effects) * (not tower.blurb),
        *(f"{k.name} damage: {k.blurb[:1].lower()}{k.blurb[1:]}" for k in kinds if k.blurb),
        "it cannot hit flyers" * (not rank.hits_air),
    )
