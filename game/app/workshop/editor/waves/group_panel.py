"""The panel of the chosen group's fields."""

from functools import partial
from typing import get_args

from game.app.workshop.editor.fields import Scale, number_field
from game.app.workshop.editor.waves.sharing_text import who_shares
from game.app.workshop.editor.waves.slimes import pick_slime, slime_name, slime_picture
from game.app.workshop.editor.waves.wave_edits import WaveEdits
from game.app.workshop.editor.waves.yaml_fields import YamlFields
from game.content.definitions.fields import fields_of
from game.content.definitions.formations import Formation
from game.content.definitions.groups import MAX_COUNT, MAX_FACTOR, MAX_SPEED, Group
from game.content.editing.values import Value
from game.content.problems import printable
from game.view.art import Art
from game.widgets import Box, Stack, Tip, Ui, button, card, choice, glyph, scroll_stack, theme
from game.widgets.controls import draw_switch

_ROW = 27
_FIELD = 142
_DAY = 86_400
_LABELS = {
    "count": ("Count", "How many slimes come."),
    "max_count": ("Up to", "The seed picks a count, from the one above up to this."),
    "interval": ("Interval", "The seconds between two slimes, or two bursts."),
    "delay": ("Delay", "The seconds before the first one."),
    "burst": ("Burst", "How many come out at once."),
    "tier": ("Tier", "A higher tier is tougher, and pays more."),
    "gate": ("Gate", "Where they come in."),
    "gates": ("Gates", "Several gates, which it takes in turn."),
    "formation": ("Formation", "The shape in which each burst walks."),
    "leader": ("Leader", "The slime that takes the chief place of each formation."),
    "abreast": ("Abreast", "How many walk side by side."),
    "hp": ("HP", "Multiplies their hit points."),
    "speed": ("Speed", "Multiplies their speed."),
    "reward": ("Reward", "Multiplies the coins and XP of each kill."),
    "repeat": ("Repeat", "How many times the whole group runs."),
    "pause": ("Pause", "The extra seconds between two runs."),
    "follows": ("Follows", "Starts after the group above, instead of beside it."),
}
_SCALES = {
    "count": Scale(1, 1, MAX_COUNT),
    "interval": Scale(0.1, 0, _DAY, " s"),
    "delay": Scale(0.5, 0, _DAY, " s"),
    "burst": Scale(1, 1, MAX_COUNT),
    "abreast": Scale(1, 1, 20),
    "hp": Scale(0.1, 0.1, MAX_FACTOR, "×"),
    "speed": Scale(0.1, 0.1, MAX_SPEED, "×"),
    "reward": Scale(0.1, 0, MAX_FACTOR, "×"),
    "repeat": Scale(1, 1, 100),
    "pause": Scale(0.5, 0, _DAY, " s"),
}
_UNSET = {"gate": "In turn", "formation": "None"}
_EXAMPLES = {
    "mix": "{drip: 3, zip: 1}",
    "when": "{lives_lost: 3}",
    "signal": "an event",
    "gates": "[A, B]",
    "shield": "50%",
    "status": "a status",
    "difficulty": "hard",
}
_SHORT_FORMS = {"count": "max_count", "gate": "gates", "when": "condition"}
"""The keys whose short form, such as `count: 8-12`, sets another key."""
_TYPED = "Type its value as in the file, and press Enter."


class GroupPanel:
    """Offers a field for every key of a group. One that has no widget is typed as YAML."""

    def __init__(self, edits: WaveEdits, art: Art, typed: YamlFields) -> None:
        self._edits, self._art, self._typed = edits, art, typed
        self._picking: str | None = None
        """The key for which a slime is being picked."""

    def draw(self, ui: Ui, box: Box) -> None:
        head, rows = box.cut_top(52, gap=6)
        self._draw_head(ui, head)
        rows = self._draw_yaml(ui, rows)
        group = self._edits.group
        hidden = {"leader": not group.formation, "abreast": group.formation in (None, "ring")}
        hidden |= {"pause": group.repeat == 1, "enemy": True}
        hidden |= {long: self._is_short(key) for key, long in _SHORT_FORMS.items()}
        hidden |= {"condition": self._edits.written("condition") is None}
        with scroll_stack(ui, "group:fields", rows, gap=3) as stack:
            for key in dict.fromkeys([*_LABELS, *fields_of(Group)]):
                if not hidden.get(key):
                    self._draw_row(ui, stack, key)

    def draw_picker(self, ui: Ui) -> None:
        """Draws the dialog of slimes, over everything else, if it is open."""
        if not (key := self._picking):
            return
        edits, title = self._edits, "Which slime leads?" if key == "leader" else "Which slime?"
        picked = pick_slime(ui, self._art, edits.draft.content, title, getattr(edits.group, key))
        self._picking = key if picked is None else None
        if picked and key == "leader":
            edits.set_group({key: picked})
        elif picked:
            edits.set_enemy(picked)

    def _is_short(self, key: str) -> bool:
        """Tells whether a key is written in a short form, which only its typed field can show."""
        long = _SHORT_FORMS.get(key)
        return bool(long and getattr(self._edits.group, long) and not self._edits.written(long))

    def _draw_head(self, ui: Ui, box: Box) -> None:
        group, content = self._edits.group, self._edits.draft.content
        if card(ui, "group:enemy", box, tip="Choose another slime.").clicked:
            self._picking = "enemy"
        kinds = [group.enemy] if group.enemy else list(group.mix)
        picture, words = box.inset(6, 3).cut_left(46, gap=6)
        arrow, words = words.cut_right(16)
        ui.picture(picture, slime_picture(self._art, content, kinds[0]))
        ui.picture(arrow.centered(14, 14), glyph("right", theme.DIM))
        name, number = words.inset(0, 3).cut_top(24)
        ui.text(
            name, " / ".join(slime_name(content, k) for k in kinds), theme.HEADING, may_cut=True
        )
        cursor = self._edits.draft.cursor
        ui.text(number, f"Group {cursor.group + 1} of wave {cursor.wave + 1}", theme.NOTE)

    def _draw_yaml(self, ui: Ui, box: Box) -> Box:
        """Shows the group as its file has it, at the foot of the box, and gives the rest."""
        if not (found := self._edits.group_in_file()):
            return box
        foot, rest = box.cut_bottom(80, gap=6)
        ui.panel(foot, theme.INK, 10)
        caption, text = foot.inset(10, 6).cut_top(17)
        ui.text(caption, f"Line {found[0]} of the file", theme.CAPTION)
        ui.paragraph(text, printable(found[1]), theme.SMALL._replace(size=12), may_cut=True)
        return rest

    def _draw_row(self, ui: Ui, stack: Stack, key: str) -> None:
        label, blurb = _LABELS.get(key, (key.replace("_", " ").capitalize(), _TYPED))
        field, words = stack.take(_ROW).cut_right(_FIELD, gap=4)
        sharing = self._edits.group_sharing(key)
        warning = f"Shared with {who_shares(sharing)}." if sharing.paths else ""
        tip = Tip(label, f"{blurb} In the file: `{key}`.", warning=warning)
        ui.interact(f"group:{key}:label", words, tip=tip, focusable=False)
        link, words = words.cut_right(16 if warning else 0)
        if warning:
            ui.picture(link.centered(14, 14), glyph("link", theme.XP))
        written = self._edits.written(key)
        ui.text(words, label, theme.SMALL, theme.DIM if written is None else theme.TEXT)
        value = getattr(self._edits.group, key, None)
        has_widget = key in (*_SCALES, *_UNSET, "tier", "leader") or isinstance(value, bool)
        if self._is_short(key) or not has_widget:
            write = partial(self._set, key)
            self._typed.draw(ui, f"group:{key}", field, written, _EXAMPLES.get(key, ""), write)
        elif (new := self._draw_field(ui, field, key, value, tip)) != value:
            self._set(key, new)

    def _draw_field(self, ui: Ui, box: Box, key: str, value: Value, tip: Tip) -> Value:
        id, draft = f"group:{key}", self._edits.draft
        scales = _SCALES | {"tier": Scale(1, 1, len(draft.content.rules.tiers))}
        if key in scales and isinstance(value, int | float):
            return number_field(ui, id, box, value, scales[key], tip)
        if isinstance(value, bool):
            pressed = card(ui, id, box.cut_right(52)[0], color=None, tip=tip).clicked
            draw_switch(ui, box.cut_right(52)[0].centered(40, 22), value)
            return value != pressed
        if key == "leader":
            return self._draw_leader(ui, box)
        gates = draft.reading.level.gates if draft.reading.level else {}
        words = gates if key == "gate" else get_args(Formation)
        options = list(dict.fromkeys([None, *words, value]))
        labels = [str(each).title() if each else _UNSET[key] for each in options]
        return options[choice(ui, id, box, labels, options.index(value), tip=tip)]

    def _draw_leader(self, ui: Ui, box: Box) -> str | None:
        leader = self._edits.group.leader
        clear, box = box.cut_right(_ROW if leader else 0, gap=2 * bool(leader))
        name = slime_name(self._edits.draft.content, leader) if leader else "None"
        if button(ui, box, name, id="group:leader"):
            self._picking = "leader"
        return None if leader and button(ui, clear, id="group:no leader", icon="close") else leader

    def _set(self, key: str, new: Value) -> None:
        self._edits.set_group({key: new} | _gone_with(key, new))


def _gone_with(key: str, new: Value) -> dict[str, Value]:
    """Gives the keys that cannot stay once a key has this value."""
    if key == "formation" and new is None:
        return {"leader": None}
    rival = {"mix": "enemy", "gate": "gates", "gates": "gate", "when": "condition"}.get(key)
    return {rival: None} if rival and new else {}
