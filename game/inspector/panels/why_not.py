"""The Why not? page: for each question, the rule that stands in the way and its numbers."""

from functools import partial

from game.inspector.analysis import questions
from game.inspector.analysis.questions import Answers
from game.inspector.panels import palette
from game.inspector.panels.rows import ROW, caption, chip, chip_width, hint, hold_under_pointer
from game.inspector.state import InspectorState
from game.sim.why_not import Answer, Check
from game.widgets import Box, Canvas, Stack, Ui, glyph, pressable, scroll_stack, stroke, theme

_HEAD = 25
_RULE_WIDTH = 120
_PADDING = 9
_ADVICE = "Click a tower and a slime on the board. With only one, the nearest is the other."


def draw_why_not(ui: Ui, box: Box, state: InspectorState) -> None:
    """Draws the Why not? page."""
    match, journal = state.match, state.journal
    ask = partial(questions.about_entities, match, journal, state.tower, state.slime)
    entities = state.cached(("questions", state.tower, state.slime), ask)
    waves = state.cached("wave questions", partial(questions.about_waves, match, journal))
    ask = partial(questions.about_gated_commands, match, state.ticket)
    gated = state.cached(("gate questions", state.ticket), ask)
    hold_under_pointer(ui, box, state)
    with scroll_stack(ui, "why not", box, gap=5) as stack:
        _draw_subjects(ui, stack.take(ROW + 2), state)
        if not entities:
            hint(ui, stack.take(44), "No slime is on the board." if state.tower else _ADVICE)
        _draw_answers(ui, stack, state, entities)
        for title, answers in (("WAVES AND GROUPS", waves), ("GATED COMMANDS", gated)):
            caption(ui, stack.take(ROW + 2), title, "" if answers else "none waits")
            _draw_answers(ui, stack, state, answers)


def _draw_subjects(ui: Ui, box: Box, state: InspectorState) -> None:
    for entity in filter(None, (state.slime.entity if state.slime else 0, state.tower)):
        label = f"{state.journal.names(entity)} ×"
        place, box = box.cut_right(chip_width(ui, label), gap=5)
        if chip(ui, f"forget:{entity}", place, label, theme.TP, tip="Drops it", may_cut=True):
            state.forget(entity)
    caption(ui, box, "TOWER AND SLIME")


def _draw_answers(ui: Ui, stack: Stack, state: InspectorState, answers: Answers) -> None:
    """Draws each answer as a card that shows its obstacle or, unfolded, all of its checks."""
    width = stack.rest.w - 2 * _PADDING - _RULE_WIDTH
    for key, answer in answers.items():
        unfolded = key in state.unfolded
        checks = [check for check in answer.checks if unfolded or check is answer.obstacle]
        if not answer.obstacle:
            checks.append(Check("", True, answer.otherwise))
        heights = [ui.paragraph_height(each.figures, width, theme.SMALL) + 3 for each in checks]
        card = stack.take(_HEAD + sum(heights) + 5)
        response = pressable(ui, f"question:{key}", card, label=answer.question)
        if response.clicked:
            state.unfolded ^= {key}
        fill = theme.RAISED if response.hovered or response.focused else palette.STRIPE
        ui.panel(card, fill, 8, border=theme.FOCUS if response.focused else None)
        rows = Stack(card.inset(_PADDING, 0))
        _draw_question(ui, rows.take(_HEAD), answer)
        for check, height in zip(checks, heights, strict=True):
            _draw_check(ui, rows.take(height), check, check is answer.obstacle)


@stroke
def _draw_question(ui: Canvas, box: Box, answer: Answer) -> None:
    count, words = box.cut_right(64, gap=4)
    ui.text(words, answer.question, theme.STRONG, may_cut=True)
    if len(answer.checks) > 1:
        passed = sum(check.passed for check in answer.checks)
        ui.text(count, f"{passed} of {len(answer.checks)} met", palette.TINY, align="right")


@stroke
def _draw_check(ui: Canvas, box: Box, check: Check, decides: bool) -> None:
    color = theme.GOOD if check.passed else theme.BAD
    rule, figures = box.cut_left(_RULE_WIDTH)
    mark, name = rule.cut_top(theme.SMALL.line_height)[0].cut_left(13, gap=6)
    ui.picture(mark, glyph("check" if check.passed else "close", color))
    ui.text(name, f"{check.rule}?" if check.rule else "No obstacle", palette.NAME, color)
    ui.paragraph(figures, check.figures, theme.SMALL if decides else theme.NOTE)
