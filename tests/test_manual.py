"""The manual's links, and the pages that the source sends its readers to, all lead somewhere."""

import re
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]
PAGES = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *sorted(CHECKOUT.glob("docs/*.md"))]
SOURCES = ["benchmarks", "examples", "explainer", "games", "mcts", "recordings", "tests", "visuals"]
SUFFIXES = {".cpp", ".ipynb", ".js", ".lesson", ".py"}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    return re.findall(r"\]\((?!https?://)([^)]+)\)", prose(page))


def anchors(page):
    """The anchors that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(link, page)] == []


def test_the_readme_lists_every_page():
    listed = {CHECKOUT / link for link in links(PAGES[0])}
    assert set(PAGES[1:]) <= listed


def test_every_page_that_the_source_names_exists():
    files = [*CHECKOUT.glob("*.py"), *(f for s in SOURCES for f in (CHECKOUT / s).rglob("*"))]
    named = {
        link
        for file in files
        if file.suffix in SUFFIXES
        for link in re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", file.read_text("utf-8"))
    }
    assert named
    assert [link for link in named if not leads_somewhere(link, PAGES[0])] == []
