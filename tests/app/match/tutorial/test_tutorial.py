from game.app.match.interaction.tools import pick_ability, pick_tower
from game.sim.commands import BuyPerk, CallWave, Upgrade
from game.sim.units import centre
from tests.app.launching import shipped
from tests.app.match.table import Table


def first_level(**setup):
    return Table(shipped(), level="meadow", tutorial=True, **setup)


def obey(ui, hud, at):
    """Does what a click on the bubble's subject would, with no frame drawn."""
    if not isinstance(at, str):
        if hud.selection.tool:
            hud.selection.tool.use(ui, hud.info, hud.context.orders, centre(at))
            hud.selection.select()
        elif tower := hud.info.world.tower_on(at):
            hud.selection.select(tower.id)
        return
    match at.split(":"):
        case ["build", kind]:
            pick_tower(ui, hud.context, kind)
        case ["ability", key]:
            pick_ability(ui, hud.context, key)
        case ["upgrade", _] if tower := hud.selection.tower:
            hud.context.orders.give(
                ui, Upgrade(tower.id, hud.info.content.towers[tower.kind].upgrades(tower.rank)[0])
            )
            hud.selection.select(None)
        case ["call_wave"]:
            hud.context.orders.give(ui, CallWave())
        case ["perks"]:
            for key in hud.info.content.perks:
                hud.context.orders.give(ui, BuyPerk(key))


def follow_the_bubbles(t):
    """A click a second."""
    hud = t.screen.hud
    while not t.match.over:
        for _ in range(30):
            t.screen.controller.session.tick()
        hud.update(1)
        if hud.tutorial.advice:
            obey(t.ui, hud, hud.tutorial.advice.at)


def test_a_player_who_only_follows_the_bubbles_wins_the_first_level():
    t = first_level()
    follow_the_bubbles(t)
    assert t.match.outcome == "won" and not t.app.preferences.settings.tutorial


def test_the_first_bubbles_lead_real_clicks_to_a_tower_and_the_first_wave():
    t = first_level()
    for _ in range(8):
        t.frames(3, dt=0.1)
        if not t.world.waves.current:
            at = t.screen.hud.tutorial.advice.at
            t.click(at if isinstance(at, str) else t.tile(at))
    assert t.world.towers and t.world.waves.current == 1


def test_the_tutorial_can_be_skipped_for_good():
    t = first_level()
    t.click("skip_tutorial")
    t.frames(2)
    assert not t.app.preferences.settings.tutorial and not t.has("skip_tutorial")


def test_only_the_first_level_as_it_is_meant_to_be_played_teaches():
    assert not first_level(sandbox=True).has("skip_tutorial")
    assert not Table(tutorial=True).has("skip_tutorial")


def test_the_first_wave_waits_while_a_newcomer_builds():
    t = first_level()
    t.frames(5, dt=0.1)
    assert t.match.ticks == 0 and t.sees("the slimes wait")
    t.click("skip_tutorial")
    t.frames(2, dt=0.1)
    assert t.match.ticks and not t.sees("the slimes wait")


def test_the_bubble_keeps_off_the_road():
    t = first_level()
    t.press("1")
    t.frames(3, dt=0.1)
    bubble, camera = t.ui.rect(t.screen.hud.tutorial.frame), t.screen.view.camera
    rows, columns = t.world.board.flow.traffic.nonzero()
    road = [camera.cell_rect(cell) for cell in zip(columns.tolist(), rows.tolist(), strict=True)]
    assert t.sees("Click here to build") and not bubble.collidelistall(road)
