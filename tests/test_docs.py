"""The manual's links lead somewhere, and the files that it names exist."""

import re

import pytest

from tests.paths import CHECKOUT

INDEX = CHECKOUT / "docs" / "README.md"
PAGES = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *sorted(INDEX.parent.rglob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(CHECKOUT).as_posix())


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(page):
    """The file and the anchor of each relative link."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def exists(path):
    """A placeholder in capitals, such as GAME, stands for any name."""
    return any(CHECKOUT.glob(re.sub(r"\b(GAME|NAME|N)\b", "*", path.rstrip("/"))))


@every_page
def test_links_and_anchors_resolve(page):
    broken = [
        f"{file}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert not broken


@every_page
def test_named_paths_exist(page):
    """In backticks, and in commands."""
    paths = re.findall(r"(?<=[` ])(?:game|tests|web|assets|docs)/[\w./*-]*", page.read_text(encoding="utf-8"))
    assert not [path for path in paths if not exists(path)]


def test_the_index_lists_every_page():
    assert set(PAGES) - {file for file, _anchor in links(INDEX)} == {INDEX, CHECKOUT / "README.md"}


def test_every_picture_is_shown():
    shown = {file for page in PAGES for file, _anchor in links(page) if file.suffix == ".png"}
    assert shown == set((INDEX.parent / "pictures").iterdir())
