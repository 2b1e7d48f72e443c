import os
from unittest.mock import MagicMock

from game.bots import trials
from game.sim.match import load


def test_a_machine_with_many_cores_gets_no_more_workers_than_windows_allows(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(128), raising=False)
    monkeypatch.setattr(trials, "ProcessPoolExecutor", pool := MagicMock())
    list(trials.play_trials(load(), [None] * 100))
    workers, context, *_ = pool.call_args.args
    assert (workers, context.get_start_method()) == (61, "spawn")
