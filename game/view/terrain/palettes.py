"""Each theme's colours. They are muted, so that slimes and shots stand out."""

from dataclasses import dataclass
from typing import Literal

from game.content.definitions.levels import Theme

Pattern = Literal["steps", "plates", "flagstones", "marble", "ripples", "agate"]


@dataclass(frozen=True)
class Palette:
    """The colours of one theme's terrain."""

    ground: str
    patch: str
    """The ground's lighter patches."""
    outline: str
    road: str
    bank: str
    """The earth wall above a road, water or a pit."""
    field: str
    water: str = "#2f6f8f"
    shallows: str = "#4a93ab"
    foam: str = "#b5e0e6"
    planks: str = "#9a7148"
    plot: str = "#63a85c"
    """The ground that takes a tower, on a map that has little of it."""
    paved: bool = False
    """Whether the road is flagstones and not bare earth."""
    pattern: Pattern | None = None
    """What covers the open ground, in place of patches."""
    abyss: str = "#090a16"
    """The bottom of a chasm."""
    mist: str = "#2b3050"
    """What drifts in a chasm."""
    aloft: bool = False
    """Whether the map hangs in the air, so that its water, and all beyond it, is cloud."""
    mass: str | None = None
    """The top of the one solid mass that its rocks form, if they do not lie about singly."""
    planted: bool = False
    """Whether something grows on every tile of its water."""


PALETTES: dict[Theme, Palette] = {
    "meadow": Palette(
        ground="#3f7352", patch="#4c8259", outline="#1f3a30",
        road="#b39870", bank="#7d6247", field="#7d935c",
    ),
    "forest": Palette(
        ground="#27503f", patch="#315e44", outline="#132a24",
        road="#8f7658", bank="#5c4736", field="#5c744b",
        water="#245a70", shallows="#387d8a", foam="#93c7c6",
    ),
    "desert": Palette(
        ground="#c39a5f", patch="#cfa96d", outline="#5c3a28",
        road="#94664a", bank="#6f4634", field="#ab8158",
        water="#2a8496", shallows="#4aaeb0", foam="#d5f0e2",
    ),
    "swamp": Palette(
        ground="#45553a", patch="#526340", outline="#1b261e",
        road="#85755a", bank="#524632", field="#6b7049",
        water="#23484a", shallows="#35635a", foam="#7fa383", planks="#94744e",
    ),
    "cavern": Palette(
        ground="#37364f", patch="#41405c", outline="#171626",
        road="#7c7488", bank="#504a63", field="#5e5a73",
        water="#1d4a6b", shallows="#2a7391", foam="#7fd6e0",
    ),
    "snow": Palette(
        ground="#b9cbdd", patch="#cbdae8", outline="#3f526e",
        road="#7c8399", bank="#59627d", field="#97a5bb",
        water="#28527d", shallows="#3f7aa6", foam="#e2f3fb", plot="#ffffff",
    ),
    "ruins": Palette(
        ground="#4b6347", patch="#58714d", outline="#232f28",
        road="#9c9783", bank="#66634f", field="#87896c", paved=True,
    ),
    "volcano": Palette(
        ground="#3a2d32", patch="#46353a", outline="#1a1217",
        road="#7d6660", bank="#503c3b", field="#66545a",
        water="#e2661f", shallows="#b83a1c", foam="#ffc25c", planks="#77696b", paved=True,
    ),
    "coast": Palette(
        ground="#4c8465", patch="#5b936b", outline="#27453f",
        road="#d6c08e", bank="#a38a5e", field="#b5b57f",
        water="#22708f", shallows="#3aa3ad", foam="#e0f7f0",
    ),
    "terraces": Palette(
        ground="#6b8a3e", patch="#9a9c48", outline="#2c3a1c",
        road="#b98a5c", bank="#7c5536", field="#a9a05a",
        water="#47806e", shallows="#528a70", foam="#6f9f72", plot="#c4c860",
        pattern="steps", planted=True,
    ),
    "foundry": Palette(
        ground="#39424b", patch="#414b55", outline="#14181e",
        road="#85786a", bank="#554a42", field="#5f666b",
        water="#e88a1f", shallows="#c2511c", foam="#ffe08a", planks="#7b848c", plot="#93a3b0",
        paved=True, pattern="plates", mass="#4a3833", mist="#5c2a1c",
    ),
    "shore": Palette(
        ground="#cdbd94", patch="#dacca6", outline="#4d4a42",
        road="#94836c", bank="#6e604f", field="#b0a07f",
        water="#3d7f93", shallows="#6fb0b0", foam="#f2fbf4", planks="#8b7b6a", plot="#fff6d8",
        pattern="ripples",
    ),
    "sky": Palette(
        ground="#5c9a78", patch="#6fab80", outline="#2d4560",
        road="#c4bba8", bank="#7f7a86", field="#93b08c",
        water="#a9bfe2", shallows="#8fa8d4", foam="#c9d9f0", planks="#ad8355", plot="#a5dc9a",
        paved=True, abyss="#27508f", mist="#6f9bd4", aloft=True,
    ),
    "geode": Palette(
        ground="#3b2752", patch="#472f61", outline="#180f26",
        road="#84769e", bank="#54456f", field="#64527f",
        water="#17606b", shallows="#25908f", foam="#9ff2df", planks="#7d6a8f", plot="#74a874",
        pattern="agate", mass="#3d2a5c", mist="#3d2466",
    ),
    "citadel": Palette(
        ground="#646a70", patch="#6e747a", outline="#23262d",
        road="#ab9a7c", bank="#6d6250", field="#8a887b",
        water="#2b5566", shallows="#3f7580", foam="#a9cbc9", plot="#86a862", paved=True,
        pattern="flagstones", mass="#565d6b",
    ),
    "palace": Palette(
        ground="#232c52", patch="#303c6c", outline="#0e1229",
        road="#8f92b8", bank="#565a88", field="#565f92",
        water="#1b3f7a", shallows="#3563a8", foam="#cfe0ff", planks="#8a7fa8", plot="#5f9fa0",
        paved=True, pattern="marble", mass="#173c46",
    ),
}  # fmt: skip
