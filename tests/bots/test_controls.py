"""Which matches the controls play, and what they make of them."""

from dataclasses import replace
from itertools import combinations

from game.bots.controls import device_kinds, play_controls
from game.bots.kill_map import RADIUS, busiest_circles
from game.bots.records import gather
from game.bots.targets import judge_controls
from game.bots.trials import Handicap, Trial, TrialResult, play_trial
from game.content.definitions.levels import Level
from game.content.definitions.waves import WaveFile
from tests.bots.playing import shipped

SEEDS = (7, 8, 9)
KILLS = (0j,) * 3 + (20 + 0j,) * 2 + (40 + 0j,)


def outcome(trial, won):
    bought = ((trial.level, str(trial.seed)),)
    return TrialResult(trial, won, 60, (0,), (0,), (), purchases=bought, kill_places=KILLS)


def controls_where(wins, expert_wins=lambda trial: True):
    """The controls of three levels, and the trials played, if `wins` says how each one ends."""
    plain = [Trial(level, "expert", seed) for level in "abc" for seed in SEEDS]
    played = []

    def play(trials):
        played.extend(trials)
        return [outcome(trial, bool(wins(trial))) for trial in trials]

    records = gather(outcome(trial, expert_wins(trial)) for trial in plain)
    controls = play_controls(shipped(), records, play)
    assert len(played) == len(set(played))
    return controls, played


def test_the_busiest_circles_are_not_copies_of_each_other():
    circles = busiest_circles([complex(x / 2, 3) for x in range(40)] + [5 + 3j] * 30, 3)
    assert abs(circles[0].centre - (5 + 3j)) <= 1
    assert circles[0].share == 47 / 70
    assert [circle.share for circle in circles] == sorted((c.share for c in circles), reverse=True)
    assert all(abs(a.centre - b.centre) >= RADIUS for a, b in combinations(circles, 2))


def test_circles_are_tried_until_one_wins():
    def wins(trial):
        circle = trial.handicap.circle
        return circle and circle[0] == {"a": 0, "b": 4}.get(trial.level)

    controls, played = controls_where(wins)
    tried = [t.level for t in played if t.handicap.circle and t.seed == 8]
    assert sorted(tried) == list("abbccc")
    assert controls.circle == {"a": 3, "b": 3, "c": 0}


def test_every_first_winning_order_plays_one_seed_and_only_the_best_plays_on():
    controls, played = controls_where(
        wins=lambda trial: trial.handicap.order == (("b", "8"),) and trial.level == "c",
        expert_wins=lambda trial: trial.level == "a" or (trial.level == "b" and trial.seed > 7),
    )
    orders = {(t.handicap.order[0], t.level, t.seed) for t in played if t.handicap.order}
    assert orders == {(("a", "7"), level, 7) for level in "bc"} | {
        (("b", "8"), level, seed) for level in "ac" for seed in SEEDS
    }
    assert (controls.order_from, controls.order) == ("b", {"a": 0, "c": 3})
    assert controls.orders_tried == {"a": 0, "b": 1}


def test_a_control_may_win_a_third_and_no_more_and_must_have_been_played():
    def wins(trial):
        return trial.level == "a" or (
            trial.handicap.kinds and (trial.level, trial.seed) == ("b", 7)
        )

    controls, _ = controls_where(wins, expert_wins=lambda trial: False)
    assert [target.met for target in judge_controls(controls)] == [True, False, True, False]


def test_a_trial_keeps_its_kills_and_purchases_and_heeds_its_handicap():
    ground = "\n".join((".oooooooooooooo.", "A##############*", "." * 16))
    level = Level(name="Ledge", map=ground, tp=400, waves="short")
    waves = WaveFile.model_validate({"waves": [{"groups": [{"enemy": "drip", "count": 8}]}]})
    content = replace(shipped(), levels={"ledge": level}, waves={"short": waves})

    def play(**handicap):
        return play_trial(content, Trial("ledge", "expert", handicap=Handicap(**handicap)))

    devices = play(kinds=device_kinds(content))
    assert devices.purchases
    assert all(content.towers[kind].aimed for kind, _ in devices.purchases)
    assert dict(devices.kills)["fall"]
    assert len(devices.kill_places) == sum(dict(devices.kills).values())
    order = (("dart", "1"), ("dart", "2"), ("piston", "1"))
    firm = play(order=order, steadfast=True)
    assert firm.purchases == order
    assert not {"fall", "slam"} & set(dict(firm.kills))
