"""The editor's questions: a new level's name, a conflict, unsaved edits, and a packed zip."""

from collections.abc import Sequence
from pathlib import Path

import click
import pygame

from game.app.workshop.editor.files.draft import Draft
from game.app.workshop.editor.workbench import Workbench
from game.content.editing.new_level import key_for, suggested_name
from game.content.problems import printable
from game.widgets import Stack, Ui, button, dialog, text_field, theme

_WIDTH = 560


def ask(ui: Ui, title: str, text: str, answers: Sequence[str], *, escape: str = "") -> str:
    """Draws a question, and gives its answer once there is one. The last is the bright one."""
    height = 160 + ui.paragraph_height(text, _WIDTH - 48)
    with dialog(ui, title, _WIDTH, height) as room:
        buttons, words = room.cut_bottom(46, gap=12)
        ui.paragraph(words, text, color=theme.DIM, align="center")
        given = escape if escape and ui.take_key(pygame.K_ESCAPE) else ""
        for place, answer in zip(buttons.columns(len(answers), gap=10), answers, strict=True):
            color = theme.TP if answer == answers[-1] else None
            if button(ui, place, answer, id=f"answer:{answer}", color=color):
                given = answer
    return given


def ask_for_name(ui: Ui, workbench: Workbench, name: str) -> str | None:
    """Draws the dialog that makes a level. Gives the name so far, or None once it has closed."""
    with dialog(ui, "New level", 480, 236) as room:
        stack = Stack(room, gap=8)
        another, field = stack.take(40).cut_right(40, gap=8)
        name = text_field(ui, "new:name", field, name, hint="Its name", longest=40)
        if button(ui, another, id="new:another", icon="again", tip="Suggest another name"):
            name = suggested_name()
        why_not = workbench.why_not_named(name)
        note = why_not or f"Its files will be levels/{key_for(name)}.yaml and its waves."
        color = theme.BAD if why_not else None
        ui.text(stack.take(20), note, theme.NOTE, color, "center", may_cut=True)
        cancel, make = room.cut_bottom(46)[0].columns(2, gap=10)
        if button(ui, cancel, "Cancel") or ui.take_key(pygame.K_ESCAPE):
            workbench.leave()
        elif button(ui, make, "Make it", color=theme.GOOD, disabled=why_not, default=True):
            workbench.open(name.strip())
        else:
            return name
    return None


def ask_about_conflict(ui: Ui, workbench: Workbench, draft: Draft) -> None:
    kind = next(iter(draft.conflicts))
    name = printable(f"{kind}/{draft.on_disk[kind].target.name}")
    text = (
        f"{name} was saved by another program, and you have changed the same lines here. "
        "Whichever version you do not go on with is kept beside the file."
    )
    if answer := ask(ui, "Two versions", text, ("Take the file's", "Keep mine")):
        workbench.settle_conflict(draft, kind, keep_mine=answer == "Keep mine")


def tell_of_zip(ui: Ui, path: Path) -> bool:
    """Says where a mod has been packed to, and gives whether that has been read."""
    text = f"{printable(str(path))}\nA friend drops this file on the game's window to play it."
    answer = ask(ui, "Packed", text, ("Open its folder", "Done"), escape="Done")
    if answer == "Open its folder":
        click.launch(str(path.parent.absolute()))
    return bool(answer)
