"""The Flow page: a diagram from the schedule and the journal, its tokens, and its clicks."""

from collections import Counter
from typing import NamedTuple

from game.engine import Engine, Journal, Outcome, Pass, Phase
from game.inspector.analysis.flow_graph import ITSELF, FlowGraph, Node, Role, trips_of
from game.inspector.panels.flow.layout import lay_out
from game.inspector.panels.flow.tokens import MOST_TOKENS
from game.inspector.state import Page
from game.sim.commands import Damage, Sell
from game.widgets import Box
from tests.inspector.desk import END, Desk, first, unwatched

SHOOT, SPAWN = Node(Role.QUEUE, "Shoot"), Node(Role.QUEUE, "SpawnEnemy")
FIRE, TOWERS = Node(Role.SYSTEM, "fire_towers"), Node(Role.MANAGER, "TowerManager")


class Ring(NamedTuple):
    def execute(self, ctx):
        ctx.emit(Rung())


class Rung(NamedTuple):
    pass


def pull_rope(ctx):
    ctx.origin = "a behaviour with a name of its own"
    ctx.queue(Ring())


def look_up(ctx, event):
    pass


def legs(desk, kind):
    """The leg of each token of one type that is in sight."""
    seen = desk.inspector.dock.flow.tokens.sightings(desk.ui.time)
    return [each.leg for each in seen if type(each.ticket.message).__name__ == kind]


def test_any_engine_gets_its_nodes_and_wires_with_no_code_in_the_inspector():
    schedule = {Phase.POST: [Pass("bells", pull_rope)]}
    engine = Engine({}, commands=[Ring], schedule=schedule, events={Rung: [look_up]})
    engine.ctx.journal = Journal()
    engine.tick()
    engine.tick()
    graph = FlowGraph(engine)
    links = graph.traffic(trips_of(engine.ctx.journal)).links
    assert {(a.name, b.name): count for (a, b), count in links.items()} == {
        ("pull_rope", "Ring"): 2,
        ("Ring", ITSELF.name): 2,
        (ITSELF.name, "Rung"): 2,
        ("Rung", "look_up"): 2,
    }
    layout = lay_out(graph, Box(0, 0, 540, 660), lambda node: (), set())
    assert layout.nodes.keys() == graph.code.keys()


def test_the_inspector_opens_on_the_diagram_whose_wires_follow_the_traffic_and_filter_the_list():
    desk = Desk(page=None)
    assert desk.state.page is Page.FLOW
    desk.run_to(first("Shoot")["tick"] + 100)
    desk.assert_legible()
    scene, engine = desk.inspector.dock.flow.shown, desk.match.engine
    queues = sorted((box.y, n.name) for n, box in scene.layout.nodes.items() if n.role == "queue")
    assert [name for _, name in queues] == [kind.__name__ for kind in engine.queues.order]

    desk.click("flow:system:fire_towers")
    listed = desk.state.listed(desk.state.filter)
    assert listed and {ticket.origin for ticket in listed} == {"fire_towers"}
    wires = desk.inspector.dock.flow.shown.wires
    assert wires[SHOOT, TOWERS].lit and not wires[Node(Role.SYSTEM, "spawn_waves"), SPAWN].lit
    counts = Counter(type(ticket.message).__name__ for ticket in listed)
    assert counts["Shoot"] >= 2 and wires[FIRE, SHOOT].width > 1

    on_wire = wires[SHOOT, TOWERS].wire.at(0.25)
    desk.click((round(on_wire.real), round(on_wire.imag)))
    assert set(desk.named("row:").values()) == {"Shoot"}
    desk.assert_legible()


def test_a_token_waits_in_its_queue_and_then_in_its_batch_until_the_loop_moves_on():
    desk = Desk(page=None)
    desk.run_to(first("Shoot")["tick"] - 1)
    desk.run_to_break("Shoot")
    for leg in (0, 1):
        desk.frames(3, dt=1)
        assert set(legs(desk, "Shoot")) == {leg}
        desk.click("step:stage")
    assert set(legs(desk, "Shoot")) == {2} and set(legs(desk, "TowerFired")) == {0}
    desk.frames(1, dt=1)
    assert not legs(desk, "Shoot")


def test_a_dropped_command_falls_with_its_reason_and_tokens_are_bounded():
    desk = Desk(page=None)
    desk.session.give(Sell(999))
    dropped = [*desk.state.journal][-1]
    assert dropped.outcome is Outcome.DROPPED
    desk.until(lambda: desk.sees(dropped.reason), frames=12, dt=0.2)
    for _ in range(3 * MOST_TOKENS):
        desk.session.give(Damage((999,), ()))
    desk.frames(2, dt=0.5)
    assert 10 < len(legs(desk, "Damage")) <= MOST_TOKENS


def test_following_a_slime_lights_only_its_path_and_no_result_changes():
    desk = Desk(page=None)
    desk.run_to(first("Shoot")["tick"] + 30)
    assert (FIRE, SHOOT) in desk.inspector.dock.flow.shown.wires
    desk.state.follow(first("Shoot")["payload"]["target"])
    desk.frames(2)
    touched = {node.name for link in desk.inspector.dock.flow.shown.wires for node in link}
    assert {"SpawnEnemy", "Shoot"} <= touched and not {"Build", "SpawnPlan"} & touched

    desk.click("Why not?")
    desk.state.follow(min(desk.match.world.towers))
    desk.frames(2)
    assert desk.sees("Why is Dart #1 not firing at") and desk.sees("Why has wave 1 not ended?")
    desk.assert_legible()
    for tick in range(desk.match.ticks, END + 1, 60):
        desk.run_to(tick)
    desk.run_to(END)
    assert desk.match.hash() == unwatched()[1]
