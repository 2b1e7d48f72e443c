"""The README and the docs hang together."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
    headings = re.findall(r"(?m)^#+ (.+)", prose)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_into_a_page_leads_to_a_heading(page):
    links = set(re.findall(r"\]\(([^)#:]*)#([^)]+)\)", page.read_text(encoding="utf-8")))
    lost = [
        (file, anchor)
        for file, anchor in links
        if anchor not in anchors(page.parent / (file or page.name))
    ]
    assert lost == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_readmes_film_is_under_three_megabytes():
    assert (ROOT / "docs/pictures/play.gif").stat().st_size < 3_000_000


def test_each_guarantee_names_files_and_a_test_that_exist():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"\| (`.+`) \| `(\S+\.py)::(\w+)` \|", page)
    assert len(rows) > 15
    for sources, file, test in rows:
        assert all((ROOT / "game" / each).exists() for each in re.findall("`(.+?)`", sources))
        assert f"def {test}(" in (ROOT / "tests" / file).read_text(encoding="utf-8")
