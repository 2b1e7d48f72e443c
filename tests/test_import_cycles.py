import grimp

MOST_FILES_IN_A_CYCLE = 3


def test_no_import_cycle_outside_the_engine_has_more_than_three_files():
    """Imports inside functions count, and so do those that are made only for types."""
    graph = grimp.build_graph("game", exclude_type_checking_imports=False, cache_dir=None)
    modules = {name for name in graph.modules if name.split(".")[:2] != ["game", "engine"]}
    assert "game.app.app" in modules
    cycles = {
        frozenset({name} | graph.find_upstream_modules(name) & graph.find_downstream_modules(name))
        for name in modules
    }
    assert [sorted(cycle) for cycle in cycles if len(cycle) > MOST_FILES_IN_A_CYCLE] == []
