from game.sim.setup import Setup
from game.tools.bench.recording import measure_recording
from tests.recording.yard import Fidget, content, finished


def test_the_benchmark_measures_a_whole_match_and_leaves_no_file(home):
    figures = measure_recording(content(), Setup(), Fidget())
    assert (figures["waves"], figures["ticks"]) == (3, finished()[0].end.tick)
    assert 1000 < figures["file_bytes"] < 30_000
    assert not home.exists()
