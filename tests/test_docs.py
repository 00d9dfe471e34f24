"""Every `python` and `sh` block of the README and the manual runs, in order, in an empty folder."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tests.support import ROOT, write_files

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# Reads one Python block a line, so that a page's blocks share their names, and answers when each is done.
PYTHON_SESSION = """
import ast, os, sys
done, names = os.fdopen(os.dup(1), "w"), {"__name__": "__main__"}
os.dup2(2, 1)
for line in sys.stdin:
    exec(ast.literal_eval(line), names)
    print("done", file=done, flush=True)
"""


def blocks(page):
    return [token for token in MarkdownIt().parse(page.read_text()) if token.type == "fence"]


def name(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize(
    "page", [p for p in PAGES if {"python", "sh"} & {b.info for b in blocks(p)}], ids=name
)
def test_the_examples_run(page, tmp_path_factory):
    folder, scratch = tmp_path_factory.mktemp("page"), tmp_path_factory.mktemp("state")
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    # Each shell block starts with the variables and folder that the one before left.
    state = scratch / "shell"
    state.touch()
    keep = f'source "{state}"; trap \'{{ export -p; printf "cd %q" "$PWD"; }} > "{state}"\' EXIT'
    with (
        (scratch / "python.log").open("w+") as log,
        subprocess.Popen(
            [sys.executable, "-c", PYTHON_SESSION],
            cwd=folder,
            env=env,
            text=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
        ) as python,
    ):
        for block in blocks(page):
            place = f"{name(page)}:{block.map[0] + 1}"
            if title := re.search(r'title="(.+)"', block.info):
                write_files(folder, {title[1]: block.content})
            elif block.info == "python":
                print(ascii(block.content), file=python.stdin, flush=True)
                assert python.stdout.readline() == "done\n", f"{place}\n{Path(log.name).read_text()}"
            elif block.info == "sh":
                ran = subprocess.run(
                    ["bash", "-eo", "pipefail", "-c", f"{keep}\n{block.content}"],
                    cwd=folder,
                    env=env,
                    text=True,
                    capture_output=True,
                    stdin=subprocess.DEVNULL,
                    timeout=600,
                )
                assert ran.returncode == 0, f"{place}\n{ran.stdout}{ran.stderr}"


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_the_links_lead_somewhere(page):
    inline = [
        child
        for token in MarkdownIt("gfm-like", {"linkify": False}).parse(page.read_text())
        for child in token.children or ()
    ]
    targets = [token.attrs.get("href") or token.attrs.get("src") for token in inline]
    for target in (target for target in targets if target and "://" not in target):
        path, _, anchor = target.partition("#")
        file = page.parent / path if path else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", file.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings], (
                target
            )


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [name(page) for page in PAGES[1:] if f"({name(page)})" not in readme] == []
