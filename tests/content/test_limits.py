"""Past a limit a file is refused by name; below it, any edit gives content or a located error."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.loading import load_content
from game.content.problems import ContentError
from tests.content.small import VOCABULARY, WAVES


def chain(link, length):
    lines = (f"a{n}: &a{n} {link.replace('X', f'*a{n - 1}')}" for n in range(1, length))
    return "\n".join(["a0: &a0 {k: 1}", *lines])


PAST_A_LIMIT = {
    "large": ("#" * 1_000_001, "1 MB"),
    "deep lists": ("[" * 100_000, "32 levels"),
    "deep maps": ("".join(f"{' ' * n}a:\n" for n in range(40)), "32 levels"),
    "deep aliases": (chain("[X]", 40), "32 levels"),
    "alias bomb": (chain("[X, X, X, X, X, X, X, X, X]", 10), "200,000 values"),
    "merge bomb": (chain("{<<: [X, X, X, X, X, X, X, X, X]}", 10), "200,000 values"),
    "long text bomb": (f"- &a {'x' * 100_000}\n" + "- *a\n" * 1000, "200,000 values"),
    "circular alias": ("a: &a [*a]", "circular"),
    "circular merge": ("a: &a {<<: *a}", "circular"),
    "Python tag": ("a: !!python/object/apply:builtins.print [hello]", "Python"),
    "custom tag": ("a: !include other.yaml", "`!include` is refused"),
}


@pytest.mark.parametrize("name", [WAVES, "towers.yaml"])
@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_by_the_limits_name(mod, name, case):
    text, says = PAST_A_LIMIT[case]
    assert says in mod.write(name, text).error().message


def test_two_thousand_waves_are_within_the_limits(mod):
    wave = "- groups:\n  - {enemy: drip, count: 5}\n  - {enemy: blob, delay: 2s}\n"
    assert len(mod.write(WAVES, wave * 2000).load().waves_of("meadow").waves) == 2000


def test_a_list_past_its_limit_says_how_long_it_is(mod):
    error = mod.write(WAVES, "- groups:\n" + "  - enemy: drip\n" * 250).error()
    assert error.message == "`groups` lists 250, past the limit of 200"


def test_an_error_inside_an_anchor_is_reported_once(mod):
    assert mod.write(WAVES, "- &w [{enemy: drop}]\n" + "- *w\n" * 500).error().line == 1


@settings(max_examples=60)
@given(st.binary(max_size=60) | st.text("-:[]{},&*!|>'\"#%? \n\ta1<\\", max_size=40))
def test_noise_gives_a_located_error(mod, noise):
    with pytest.raises(ContentError) as refused:
        load_content(VOCABULARY, mod.write(WAVES, noise).folder)
    assert re.match(r".*meadow\.yaml:[1-9]\d*:[1-9]\d*: ", str(refused.value))
