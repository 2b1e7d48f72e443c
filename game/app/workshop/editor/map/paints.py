"""What the map can be painted with: the tiles, the gates, and the level's own legend."""

from collections.abc import Iterator, Mapping
from string import ascii_lowercase, punctuation
from typing import Any, NamedTuple

from game.content.definitions.ground import Compass, Conveyor, Ground, Gust, Slope
from game.content.definitions.levels import GATE_LETTERS, LEGEND, Level
from game.content.editing.document import Document

_TILES = {
    "#": ("Road", "Slimes walk here."),
    ".": ("Grass", "Towers stand here."),
    ",": ("Field", "Slimes walk here, and towers block them: ground for a maze."),
    "=": ("Bridge", "Road over water or a pit."),
    "_": ("Ice", "Slimes go fast here, and slide."),
    "o": ("Pit", "A slime that is pushed in is gone. Put it beside the road."),
    "x": ("Spikes", "A slime that is thrown against them is badly hurt."),
    "~": ("Water", "Nothing walks or is built here."),
    "t": ("Tree", "Nothing walks or is built here."),
    "^": ("Rock", "Nothing walks or is built here."),
    "*": ("Crystal", "What the slimes walk to."),
}
_MARKS_BY_WAY: dict[str, dict[Compass, str]] = {
    "conveyor": {"east": ">", "west": "<", "south": "v", "north": "n"},
    "slope": {"east": "r", "west": "l", "south": "d", "north": "u"},
    "gust": {"east": ")", "west": "(", "south": "j", "north": "g"},
}
_MOVERS: dict[str, Any] = {"conveyor": Conveyor, "slope": Slope, "gust": Gust}
_OTHER_PRESETS: dict[str, dict[str, Any]] = {
    ":": {"tile": "pit", "look": "chasm"},
    "w": {"tile": "road", "becomes": "water", "waves": (3, 4), "repeat": 4},
    "W": {"tile": "rock", "becomes": "road", "from_wave": 5},
}


class Paint(NamedTuple):
    """One swatch of the palette."""

    mark: str
    name: str
    blurb: str
    ground: Ground | None = None
    entry: Mapping[str, Any] | None = None
    """What the level's legend must gain before this can be painted."""

    @property
    def mover(self) -> str | None:
        """The key of its slope, belt or gust, if it has one."""
        return next((key for key in _MOVERS if getattr(self.ground, key, None)), None)

    @property
    def toward(self) -> Compass | None:
        return getattr(self.ground, self.mover).toward if self.mover else None


def paints_for(level: Level, toward: Compass) -> list[Paint]:
    """Gives the tiles, the level's gates and one more, its legend, and entries that it may add."""
    spare = next((letter for letter in GATE_LETTERS if letter not in level.map), "")
    gates = sorted({*level.gates, *spare})
    paints = [Paint(mark, *words) for mark, words in _TILES.items()]
    paints += [Paint(letter, f"Gate {letter}", "Slimes come in here.") for letter in gates]
    paints += [Paint(mark, *_described(each), each) for mark, each in level.legend.items()]
    for liked, entry in _presets(toward):
        if (ground := _ground_of(entry)) not in level.legend.values():
            taken = {*LEGEND, *(paint.mark for paint in paints)}
            mark = next(m for m in liked + ascii_lowercase + punctuation if m not in taken)
            paints.append(Paint(mark, *_described(ground), ground, entry))
    return paints


def with_legend_for(file: Document, level: Level, paint: Paint | None, rows: str) -> Document:
    """Adds the entry that a paint needs, and drops a stock entry whose last tile has just gone."""
    legend = {mark: each for mark, each in level.legend.items() if mark in rows}
    stock = [_ground_of(entry) for way in _MARKS_BY_WAY["gust"] for _, entry in _presets(way)]
    painted_over = (mark for mark in level.legend if mark in level.map and mark not in rows)
    gone = [mark for mark in painted_over if level.legend[mark] in stock]
    if paint and paint.entry and paint.mark in rows:
        if not file.find(("legend",)):
            inherited = {m: each.model_dump(exclude_unset=True) for m, each in legend.items()}
            return file.set(("legend",), {**inherited, paint.mark: paint.entry})
        file = file.set(("legend", paint.mark), paint.entry)
    for mark in gone:
        if (written := file.find(("legend",))) and not file.inherits(("legend",)):
            # The last entry takes the key `legend` with it.
            path = ("legend", mark) if len(written.span.entries) > 1 else ("legend",)
            without = file.set(path, None)
            if without.data.count(b"#") == file.data.count(b"#") and not without.find(path):
                file = without  # Otherwise it has a comment, and so is the user's own.
    return file


def _presets(toward: Compass) -> Iterator[tuple[str, dict[str, Any]]]:
    for key, marks in _MARKS_BY_WAY.items():
        yield marks[toward], {"tile": "road", key: {"toward": toward}}
    yield from _OTHER_PRESETS.items()


def _ground_of(entry: Mapping[str, Any]) -> Ground:
    movers = {key: _MOVERS[key].model_construct(**entry[key]) for key in _MOVERS.keys() & entry}
    return Ground.model_construct(**{**entry, **movers})


def _described(ground: Ground) -> tuple[str, str]:
    """Gives a name and a sentence for an entry of a legend."""
    if ground.conveyor:
        return "Belt", f"Carries every slime {ground.conveyor.toward}."
    if ground.slope:
        return "Slope", f"Falls to the {ground.slope.toward}: slow up it, and fast down it."
    if ground.gust:
        return "Gust", f"A wind blows {ground.gust.toward} every {ground.gust.every:g} s."
    if ground.becomes:
        waves = ", ".join(map(str, ground.waves[:6]))
        times = {
            f"in waves {waves}" + f", and again every {ground.repeat}" * bool(ground.repeat): waves,
            f"from wave {ground.from_wave}": ground.from_wave,
            f"after {ground.slams} slams": ground.slams,
        }
        when = " or ".join(words for words, applies in times.items() if applies)
        name = "Wall" if ground.opens_for_good else "Tide" if ground.waves else "Change"
        return name, f"{ground.tile.title()} that is {ground.becomes} {when}."
    if ground.look == "chasm":
        return "Chasm", "A pit that is an open drop, with no rails on the bridges beside it."
    return ground.tile.title(), "A tile of this level's own legend."
