"""Every kind of slime can be told apart in the wave graph."""

from dataclasses import replace

from game.app.workshop.wave_figures import WaveFigures
from game.sim.setup import Setup
from tests.recording import yard


def test_slimes_that_share_a_colour_get_their_own_and_the_first_keeps_it():
    kinds = yard.content().enemies.items()
    alike = {key: kind.model_copy(update={"color": "#7be08a"}) for key, kind in kinds}
    figures = WaveFigures(replace(yard.content(), enemies=alike), Setup())
    colors = [series.color for series in figures.series["Count"]]
    assert len(set(colors)) == len(colors) > 3 and colors[0] == "#7be08a"
