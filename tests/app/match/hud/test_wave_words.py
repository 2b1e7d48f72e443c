"""The screen tells what a wave's groups come with, what starts it, and what it says."""

from game.content.definitions.waves import WaveFile
from game.sim.commands import CallWave
from tests.app.match.table import Table
from tests.view.maps import works
from tests.view.stage import content_of


def test_a_wave_is_previewed_with_its_words_and_its_message_is_shown_as_text():
    first = {"message": "<b>Run</b> {0} %s", "groups": [{"enemy": "drip", "gate": "A"}]}
    shielded = {"enemy": "drip", "count": 2, "shield": 0.5, "gates": ["B", "A"]}
    second = {"condition": {"lives_lost": 2}, "groups": [shielded]}
    waves = WaveFile.model_validate({"waves": [first, second]})
    table = Table(content_of(works()[0], waves), "sampler", sandbox=True)
    table.hover("listed:2")
    for words in ("2 × Drip with a 50% shield", "2 lives lost", "A, B"):
        assert table.sees(words)
    table.match.give(CallWave())
    table.until(lambda: table.sees(first["message"]), frames=30)
