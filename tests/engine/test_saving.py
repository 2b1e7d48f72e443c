"""The bakery of docs/engine.md is saved and restored through public names."""

import json
import re

import pytest

from game.engine import EngineError, restore_engine, save_engine


@pytest.fixture
def make_bakery(pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "engine.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)engine = (Engine\(.*?\n\))\n", page, re.DOTALL)
    names = {"__name__": "bakery"}
    exec(example[1], names)

    def make(world):
        engine = eval(example[2], names)
        engine.ctx.world.update(world)
        return engine

    make.bake = names["Bake"]
    return make


def test_a_loaf_that_is_saved_in_the_oven_is_sold_after_the_restore(make_bakery):
    first = make_bakery({})
    first.submit(make_bakery.bake("rye"))
    first.tick()
    data = json.loads(json.dumps({"world": first.ctx.world, "engine": save_engine(first)}))
    second = make_bakery(data["world"])
    restore_engine(second, data["engine"])
    for engine in (first, second) * 2:
        engine.tick()
    assert second.ctx.world == {"flour": 0, "coins": 5}
    assert save_engine(second) == save_engine(first)


def test_an_engine_that_has_run_refuses_a_restore(make_bakery):
    engine = make_bakery({})
    engine.tick()
    with pytest.raises(EngineError, match="has not run"):
        restore_engine(engine, save_engine(engine))
