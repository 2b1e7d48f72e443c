"""The score of a finished match by its parts, and how to do better."""

from collections.abc import Iterator

from game.app.screens.menu import icon
from game.app.screens.result_charts import PUSH_DELIVERIES
from game.app.wording import stars
from game.sim.commands import ScorePart
from game.sim.queries.score import SCORE_TITLES, most_stars, score_parts
from game.sim.state.ledger import lives_for
from game.sim.world import World
from game.view.art import Art
from game.widgets import Box, Stack, Tip, Ui, bar, theme

_GOOD_PUSHING = 0.5
"""The share of kills by pushing from which the results no longer ask for more."""
_PARTS: dict[ScorePart, tuple[str, str]] = {
    "kills": ("skull", "Every slime that you pop. A tougher one scores more."),
    "pushes": ("pit", "A kill by a slam, by pressure or by a fall scores extra."),
    "combos": ("wave", "Each further kill by the same push scores more than the last."),
    "waves": ("flag", "Every wave that you see off. A later one scores more."),
    "flawless": ("shield", "A wave scores again if none of it reaches the crystal."),
    "early": ("fast", "Every second of countdown that you skip by calling a wave."),
    "lives": ("heart", "Every life that is left at the victory."),
    "other": ("star", "What a script gave, or an earlier release scored."),
}
"""Each part's icon, and what earns it."""


def draw_score(ui: Ui, room: Box, world: World, art: Art) -> None:
    """Draws a bar for each part of the score that these rules can give."""
    rules, parts = world.content.rules, score_parts(world)
    possible = {
        "pushes": rules.throwing and rules.throwing.push_score,
        "combos": rules.throwing and rules.throwing.combo_score,
        "flawless": rules.flawless_score,
        "early": rules.early_score,
        "other": False,
    }
    shown = [part for part in SCORE_TITLES if parts[part] or possible.get(part, True)]
    heading, room = room.cut_top(24, gap=4)
    ui.text(heading, "Where the score came from", theme.LABEL)
    rows = room._replace(h=min(room.h, 40 * len(shown))).rows(len(shown))
    for part, row in zip(shown, rows, strict=True):
        name, how = _PARTS[part]
        ui.interact(f"score:{part}", row, tip=Tip(SCORE_TITLES[part], how), focusable=False)
        picture, row = row.cut_left(24, gap=8)
        title, row = row.cut_left(146, gap=6)
        figure, track = row.cut_right(66, gap=8)
        color = theme.TEXT if parts[part] else theme.DIM
        ui.picture(picture, icon(art, name))
        ui.text(title, SCORE_TITLES[part], theme.BODY, color)
        bar(ui, track.centered(track.w, 12), parts[part] / max(1, *parts.values()), theme.TP)
        ui.text(figure, f"{parts[part]:,}", theme.LABEL, color, "right")


def draw_advice(ui: Ui, room: Box, art: Art, advice: list[tuple[str, str]]) -> None:
    """Draws as many pieces of advice, each an icon's name and its words, as there is room for."""
    stack = Stack(room, gap=6)
    ui.text(stack.take(24), "To do better", theme.LABEL)
    style = theme.BODY._replace(size=14)
    for name, words in advice or [("check", "There is nothing to add.")]:
        height = max(24, ui.paragraph_height(words, room.w - 32, style))
        if height <= stack.rest.h:
            picture, text = stack.take(height).cut_left(24, gap=8)
            ui.picture(picture.cut_top(22)[0], icon(art, name))
            ui.paragraph(text, words, style)


def ways_to_do_better(
    world: World, earned: int | None, challenges: list[str]
) -> Iterator[tuple[str, str]]:
    """What this match left unearned, stars first. `earned` is None if it had none to give."""
    ledger, rules, parts = world.ledger, world.content.rules, score_parts(world)
    if earned is not None and rules.stars:
        best = max(rules.difficulties, key=lambda key: most_stars(rules, key))
        if earned < (most := most_stars(rules, world.setup.difficulty)):
            need = f"{lives_for(max(rules.stars), ledger.starting_lives):,}"
            yield (
                "star",
                f"Keep {need} of your {ledger.starting_lives:,} lives to earn {stars(most)}.",
            )
        elif most < (more := most_stars(rules, best)):
            yield "star", f"{rules.difficulties[best].name} earns up to {stars(more)}."
    if earned is not None and challenges:
        yield "medal", f"Win a challenge here for another star: {' or '.join(challenges)}."
    if rules.throwing and rules.throwing.push_score and ledger.killed:
        share = sum(ledger.kills.get(each, 0) for each in PUSH_DELIVERIES) / ledger.killed
        worth = f"{1 + rules.throwing.push_score:g} times as much"
        if share < _GOOD_PUSHING:
            yield "pit", f"Pushes made {share:.0%} of your kills. Such a kill scores {worth}."
    if rules.throwing and rules.throwing.combo_score and parts["combos"] <= parts["pushes"]:
        yield "wave", "Let a pack bunch up before you shove it: each further kill scores more."
    if rules.flawless_score and (leaky := sum(map(bool, ledger.leaks.values()))):
        waves = "One wave" if leaky == 1 else f"{leaky:,} waves"
        yield "shield", f"{waves} leaked, and so missed the bonus for a clean wave."
    if rules.early_score:
        start = "Call waves even earlier" if parts["early"] else "Call waves early"
        yield "fast", f"{start}: every second that you skip scores."
