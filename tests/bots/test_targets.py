from game.bots.records import Spike, find_spikes, gather
from game.bots.targets import judge, judge_play
from game.bots.trials import Trial, TrialResult
from tests.bots.playing import shipped

LEVELS = "abcde"


def result(level, bot, seed=1, won=False, leaks=(20,), minutes=8, build=(), **more):
    return TrialResult(
        Trial(level, bot, seed), won, minutes * 60, leaks, (100,) * len(leaks), build, **more
    )


def verdicts(bot, wins, **details):
    """`wins` has a digit for each level: how many of five seeds it won."""
    results = [
        result(level, bot, seed, seed < int(count), **details)
        for level, count in zip(LEVELS, wins, strict=True)
        for seed in range(5)
    ]
    return [target.met for target in judge(shipped(), gather(results))]


def test_idle_must_lose_by_wave_five():
    assert verdicts("idle", "00000", leaks=(4,) * 5) == [True]
    assert verdicts("idle", "00000", leaks=(4,) * 6) == [False]
    assert verdicts("idle", "00100") == [False]


def test_novice_must_mostly_win_each_of_the_first_three_and_lose_each_of_the_last_three():
    assert verdicts("novice", "35322") == [True, False]
    assert verdicts("novice", "35222") == [False, True]
    assert verdicts("novice", "20030") == [False, False]


def test_expert_must_win_four_in_five_and_each_level_twice_and_lose_lives_late():
    assert verdicts("expert", "55532", leaks=(1,))[:2] == [True, True]
    assert verdicts("expert", "55155", leaks=(0,))[:2] == [False, False]
    assert not verdicts("expert", "44443")[0]


def test_one_won_seed_counts_as_a_level_for_a_single_tower():
    assert verdicts("only:dart", "55500") == [True]
    assert verdicts("only:dart", "11110") == [False]


def test_a_won_level_must_take_four_to_twelve_minutes():
    met = [verdicts("expert", "55555", minutes=minutes)[2] for minutes in (3.9, 4, 12, 12.1)]
    assert met == [False, True, True, False]


def test_every_specialisation_must_be_in_a_build_that_won():
    every = [(key, rank) for key, kind in shipped().towers.items() for rank in kind.specialisations]
    every += [(key, "1") for key in shipped().towers]
    assert verdicts("expert", "10000", build=tuple(every))[3]
    assert not verdicts("expert", "00000", build=tuple(every))[3]
    assert not verdicts("expert", "55555", build=tuple(every[1:]))[3]


def test_pushes_must_make_a_fair_share_of_the_kills_on_the_median_level_and_on_each():
    def met(*shares):
        kills = [(("slam", n - 2), ("fall", 1), ("pressure", 1), ("hit", 100 - n)) for n in shares]
        results = [result(LEVELS[n], "expert", kills=each) for n, each in enumerate(kills)]
        return judge_play(gather(results))[0].met

    assert met(15, 25, 90)
    assert met(15, 60, 90)
    assert not any((met(14, 40, 40), met(20, 24, 90), met(20, 61, 90)))


def test_a_clump_is_a_clump_even_if_each_seed_has_it_somewhere_else():
    def met(*matches):
        results = [result("a", "expert", kill_places=places) for places in matches]
        return judge_play(gather(results))[1].met

    assert met((0j, 4j, 8j, 20j, 30j))
    assert not met((0j, 4j, 8j, 8j, 30j))
    assert not met((0j,), (20j,), (40j,))


def test_scores_are_compared_only_where_both_bots_won():
    def verdict(*novices):
        results = [result("a", "expert", n, True, score=150) for n in range(len(novices))]
        results += [result("a", "novice", n, w, score=s) for n, (w, s) in enumerate(novices)]
        return judge_play(gather(results))[2].met

    assert verdict((True, 100), (False, 150))
    assert not verdict((True, 101), (False, 1))
    assert not verdict((False, 1))


def test_leaks_by_wave_are_means_over_the_matches_that_got_there():
    results = [result("a", "novice", 1, leaks=(1, 19)), result("a", "novice", 2, leaks=(0, 2, 7))]
    assert gather(results)["a"]["novice"].leaks == [0.5, 10.5, 7]


def test_a_spike_is_a_jump_in_hp_or_a_sudden_loss_of_lives():
    records = gather([result("a", "novice", leaks=(0, 1, 0, 6, 7)), result("a", "idle")])["a"]
    assert find_spikes([100, 40, 300, 320, 700], records, lives=20) == [
        Spike(3, "has 3.0 times the HP of any before it"),
        Spike(4, "takes 6.0 of 20 lives from novice"),
    ]
