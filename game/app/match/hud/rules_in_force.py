"""Shows what sets this match apart: its challenge or its daily rules, and the upgrades brought."""

from game.app.match.hud.perk_facts import bonus_picture, bonus_words
from game.app.match.model import MatchInfo
from game.app.wording import for_the_player
from game.sim.queries.offers import towers_left
from game.widgets import Box, Tip, Ui, first_few, theme

_UPGRADES_ROW = 34
_ICON = 28
_BLURB = theme.Style("text", 12, theme.mix(theme.DIM, theme.TEXT, 0.5))
_MOST_LINES = 3


def rules_tip(info: MatchInfo) -> Tip | None:
    """Describes the match's challenge or its daily rules, if it has any."""
    if not info.special_rules:
        return None
    lines = [
        f"{rule.name}: {for_the_player(rule.blurb)}".rstrip(": ") for rule in info.special_rules
    ]
    daily = info.world.setup.daily
    return Tip(f"The daily match of {daily}" if daily else "Challenge", "\n".join(lines))


def draw_rules_in_force(ui: Ui, info: MatchInfo, box: Box) -> Box:
    """Draws the rules, a limit on towers and the upgrades at the top, and gives the room left."""
    for rule in info.special_rules:
        blurb = for_the_player(rule.blurb)
        lines = min(_MOST_LINES, len(ui.lines(blurb, box.w - 16, _BLURB)))
        frame, box = box.cut_top(30 + lines * _BLURB.line_height, gap=4)
        ui.panel(frame, theme.mix(theme.INK, theme.XP, 0.18), 10)
        head, body = frame.inset(8, 5).cut_top(20)
        icon, name = head.cut_left(18, gap=5)
        ui.picture(icon, info.picture("icons/flag"))
        ui.text(name, rule.name, theme.LABEL, may_cut=True)
        ui.paragraph(body, blurb, _BLURB, may_cut=True)
    if (left := towers_left(info.world)) is not None:
        row, box = box.cut_top(20, gap=4)
        words = (
            f"Room for {left} more tower{'s' * (left != 1)}" if left else "No room for more towers"
        )
        ui.text(row, words, theme.STRONG, theme.XP if left else theme.BAD, "center")
    if info.world.setup.upgrades:
        label, box = box.cut_top(18)
        row, box = box.cut_top(_UPGRADES_ROW, gap=2)
        ui.text(label, "YOUR UPGRADES", theme.CAPTION)
        _draw_upgrades(ui, info, row)
    return box


def _draw_upgrades(ui: Ui, info: MatchInfo, row: Box) -> None:
    upgrades = [info.content.upgrades[key] for key in info.world.setup.upgrades]
    shown, more = first_few(upgrades, int((row.w + 1) // (_ICON + 1)))
    for index in range(len(shown) + bool(more)):
        place, row = row.cut_left(_ICON, gap=1)
        place = place.centered(_ICON, _ICON)
        ui.panel(place, theme.RAISED, 7)
        if index < len(shown):
            upgrade, picture = shown[index], bonus_picture(info, shown[index])
            tip = Tip(upgrade.name, bonus_words(info, upgrade), icon=picture)
            ui.picture(place.inset(1), picture)
        else:
            rest = (f"{each.name}: {bonus_words(info, each)}" for each in upgrades[index:])
            tip = Tip("More upgrades", "\n".join(rest))
            ui.text(place, f"+{more}", theme.CAPTION, align="center")
        ui.interact(f"brought:{index}", place, tip=tip)
