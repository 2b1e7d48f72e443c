"""The inspector on thrown slimes and devices: every row in words, and the state of each entity."""

from types import SimpleNamespace

from game.inspector.analysis.entity_details import EntityDetails
from game.inspector.messages.wording import damage_sums, result_words, summary
from game.inspector.tracing.journal_index import JournalIndex
from game.sim import commands as c
from game.sim import events as e
from game.sim.entity_names import EntityNames
from tests.sim.arena import SECOND
from tests.sim.crowd.scene import UP, lane_with, scene


def facts(match, entity):
    details = EntityDetails(entity)
    details.update(match, JournalIndex(SimpleNamespace(match=match)))
    return details.facts


def test_each_command_and_event_of_the_crowd_reads_as_words():
    match = scene(lane_with("x"))
    dam, dart = match.device("dam", (12, 2), -1 + 0j), match.build("dart", (18, 0))
    ball, glass = match.dummy("ball", 5.5 + 3.7j), match.dummy("glass", 5.5 + 2.5j)
    names = EntityNames(match.world, 100)
    for order in (
        c.Turn(dam.id, 1 - 1j),
        c.SetLock(dart.id, True),
        c.Focus(ball),
        c.StrainDam(dam.id, 0.25),
        c.OpenDam(dam.id),
        c.Blow((ball,), -2 + 0j, 0.1),
        c.Cast("shove", 5.5 + 4.9j, UP),
    ):
        match.give(order)
    match.run(4 * SECOND)
    rows = {}
    for ticket in match.ctx.journal:
        words = " | ".join(filter(None, (summary(ticket, names), result_words(ticket, names))))
        rows.setdefault(type(ticket.message), words)
    expected = {
        c.Build: "Dam #1 on tile 12, 2, facing left | made Dam #1, cost 100",
        c.Turn: "Dam #1 to face up-right | cost 0",
        c.SetLock: "Dart #2 stays on each target",
        c.Focus: "all fire at ball #3",
        c.StrainDam: "Dam #1, 25% of its strength | strain 25%",
        c.OpenDam: "Dam #1",
        e.TowerFired: "Dam #1 opens",
        c.CloseDam: "Dam #1",
        c.Blow: "ball #3, left at 2 tiles/s for 0.1 s",
        c.Cast: "shove at (5.50, 4.90), up",
        c.Move: "ball #3, up to 4.0 tiles | thrown 1",
        e.EnemiesPushed: "ball #3, thrown by the player",
        c.PassThrow: f"glass #{glass}, bowled over by ball #3",
        c.Land: "ball #3",
        c.WearHazard: "tile 5, 0, by 1 drip | full 100%",
        e.HazardSpent: "the patch at tile 5, 0 is out of use",
        e.EnemyKilled: "glass #4, by the player, slam",
    }
    assert {kind: rows[kind] for kind in expected} == expected
    assert rows[c.Slam].startswith("ball #3 | speed lost ")
    assert summary(match.tickets(e.EnemiesSlammed)[-1], names).startswith(
        "glass #4 into spikes, up"
    )


def test_a_slams_sum_comes_to_the_hp_that_it_removed():
    match = scene()
    match.push(4 * UP, slime := match.dummy("clay"))
    match.settle()
    [slam] = match.tickets(c.Damage)
    assert damage_sums(slam)["impact"].endswith(f"for this target = {match.lost(slime):.2f}")


def test_an_enemys_page_shows_its_footing_and_whether_towers_see_it():
    match = scene()
    slime, piston = match.dummy(), match.device("piston", (15, 0))
    assert facts(match, slime).items() >= {"Footing": "on its own", "To towers": "in view"}.items()
    match.push(2, slime, source=piston.id, power=1.5)
    assert facts(match, slime)["Footing"] == "thrown by Piston #2, slams ×1.5"
    match.run_until(lambda: match.messages(c.Land))
    match.together(c.Blow((slime,), UP, 1), c.ApplyStatus((slime,), "veiled"), c.Focus(slime))
    assert facts(match, slime)["Footing"] == "braced, 1.0 s, blown up"
    assert facts(match, slime)["To towers"] == "hidden, the focus"
    assert facts(match, match.dummy("rock"))["Footing"] == "100% steadfast"


def test_a_devices_page_shows_its_facing_and_a_dams_its_gate():
    match = scene()
    dam, dart = match.device("dam", (8, 2), 1j), match.build("dart")
    match.together(c.StrainDam(dam.id, 0.4), c.SetLock(dart.id, True))
    shown = {"Facing": "down (0.00, 1.00)", "Gate": "closed", "Strain": "40%"}
    assert facts(match, dam.id).items() >= shown.items()
    match.give(c.OpenDam(dam.id))
    assert facts(match, dam.id)["Gate"] == "open for 3.3 s"
    assert facts(match, dart.id)["Targeting"] == "first, locked"
