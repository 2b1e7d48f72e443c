"""The coming waves: the nearest in the bottom bar, and all of them in the side panel."""

from functools import partial

from game.app.match.hud.enemy_facts import breed_tip, wave_tip
from game.app.match.hud.ground_facts import wave_news
from game.app.match.model import MatchInfo
from game.widgets import Box, Ui, compact, first_few, scroll_list, theme

_ROW = 38
_NUMBER = 30
_ICON = 30
_TIGHTEST = 30
"""The least width of a kind in a crowded wave."""
_MARK = 30
_MOST_PIPS = 5
_COUNT = theme.Style("text", 13)
_TIGHT_COUNT = theme.Style("bold", 12, outline=theme.INK)


def draw_wave_list(ui: Ui, info: MatchInfo, box: Box) -> None:
    """Draws all the coming waves as a scrolling list."""
    coming = info.previews.coming()
    head, rest = box.cut_top(18, gap=4)
    ui.text(head, "COMING WAVES", theme.CAPTION)
    if not coming:
        ui.paragraph(rest, "None: that was the last.", theme.NOTE)
        return
    unending = info.world.last_wave is None
    with scroll_list(ui, "waves", rest, len(coming) + unending, _ROW) as rows:
        for index, row in rows:
            if index < len(coming):
                _draw_wave(ui, info, row.inset(0, 2), coming[index], "listed", focusable=True)
            else:
                ui.text(row, "And more, without end", theme.NOTE, align="center")


def draw_wave_strip(ui: Ui, info: MatchInfo, box: Box) -> None:
    """Draws as many of the coming waves as fit side by side, and then how many more there are."""
    coming = info.previews.coming()
    for number in coming:
        room = box.w - (_MARK + 6) * (number != coming[-1])
        kinds = info.previews.of(number).kinds
        width = _NUMBER + 10 + sum(_width(ui, count) for count in kinds.values())
        if width > room and (number != coming[0] or room < 100):
            more = f"+{compact(coming.stop - number)}" if info.world.last_wave else "…"
            ui.text(box, more, theme.STRONG, theme.DIM)
            return
        chip, box = box.cut_left(min(width, room), gap=6)
        _draw_wave(ui, info, chip, number, "next", focusable=False)


def _draw_wave(
    ui: Ui, info: MatchInfo, box: Box, number: int, place: str, *, focusable: bool
) -> None:
    """Draws one wave's enemies. `place` keeps the ids of the strip and of the list apart."""
    wave, id = info.previews.of(number), f"{place}:{number}"
    response = ui.interact(id, box, tip=partial(wave_tip, info, number), focusable=focusable)
    if not ui.visible:
        return
    is_next = number == info.world.waves.upcoming
    color = theme.RAISED if is_next or place == "next" else theme.PANEL
    if response.hovered or response.focused:
        color = theme.mix(color, theme.WHITE, 0.08)
    border = theme.FOCUS if response.focused else theme.BAD if wave.boss else None
    ui.panel(box, color, 10, border=border)
    label, room = box.inset(4, 0).cut_left(_NUMBER)
    ui.text(
        label,
        str(number),
        theme.LABEL if number < 1000 else theme.CAPTION,
        theme.TP if is_next else theme.DIM,
        "center",
    )
    if wave_news(info, number):
        ui.picture(Box(label.x - 3, label.y - 2, 15, 15), info.picture("icons/route"))
    roomy = sum(_width(ui, count) for count in wave.kinds.values()) <= room.w + 1
    kinds, more = first_few(list(wave.kinds.items()), int(room.w // _TIGHTEST))
    if more:
        mark, room = room.cut_right(_TIGHTEST)
        ui.text(mark, f"+{more}", theme.STRONG, theme.DIM, "right")
    pitch = min(_ICON + 10, room.w / max(1, len(kinds)))
    toughest = {breed.enemy: breed for breed in sorted(wave.breeds)}
    newcomers = info.newcomers(number)
    for kind, count in kinds:
        spot, room = room.cut_left(_width(ui, count) if roomy else pitch)
        icon, words = spot.cut_left(min(_ICON, spot.w))
        ui.interact(
            f"{id}:{kind}", icon, tip=partial(breed_tip, info, toughest[kind]), focusable=False
        )
        ui.picture(icon.centered(_ICON + 4, _ICON + 4), info.enemy_picture(kind))
        if roomy:
            ui.text(words, f"×{compact(count)}", _COUNT)
            _draw_tier(ui, icon, toughest[kind].tier)
        elif ui.text_width(compact(count), _TIGHT_COUNT) + 4 < pitch:
            corner = spot.cut_bottom(16)[0]
            width = max(_ICON + 3, ui.text_width(compact(count), _TIGHT_COUNT) + 3)
            ui.text(
                corner.cut_left(min(pitch, width))[0], compact(count), _TIGHT_COUNT, align="right"
            )
        if kind in newcomers:
            ui.picture(Box(icon.x - 2, icon.center[1] - 17, 14, 14), info.picture("icons/star"))


def _draw_tier(ui: Ui, icon: Box, tier: int) -> None:
    if tier > 1:
        pips = icon.centered(min(_ICON, 6 * tier), 4).moved(0, 14)
        for pip in pips.columns(min(tier, _MOST_PIPS), gap=2):
            ui.panel(pip, theme.TP, 2)


def _width(ui: Ui, count: int) -> float:
    return _ICON + ui.text_width(f"×{compact(count)}", _COUNT) + 5
