"""A change to one tower works out again only what it can touch, and misses nothing."""

import sys
from functools import cache

from game.sim.match import Match, load
from game.tools.bench.building import orders, town

FEW, MANY = 20, 100
shipped = cache(load)


def calls_by_order(towers):
    """The number of functions, in Python or C, that each kind of order calls."""
    match, calls = town(shipped(), towers), {}
    for name, order in orders(match):
        events = []
        sys.setprofile(lambda _, event, __, events=events: events.append(event))
        try:
            match.give(order)
        finally:
            sys.setprofile(None)
        calls[name] = events.count("call") + events.count("c_call")
    return calls


def test_the_work_of_an_order_grows_no_faster_than_the_towers():
    few, many = calls_by_order(FEW), calls_by_order(MANY)
    assert len(few) == 7
    growth = {name: many[name] / few[name] for name in few}
    assert max(growth.values()) <= MANY / FEW, growth


def test_after_any_order_the_towers_numbers_are_those_worked_out_from_nothing():
    match = town(shipped(), 40)
    for name, order in orders(match):
        before = match.world.stats
        match.give(order)
        assert match.world.stats != before or name == "perk"
        assert match.world.stats == Match(match.content, match.setup, match.state()).world.stats
