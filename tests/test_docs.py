"""The manual's examples are run, and its links are followed."""

import doctest
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from types import SimpleNamespace
from typing import get_args

import jiwer
import numpy as np
import pytest

import misheard
from misheard.model.options import Options, Section
from misheard.model.results import Report, SystemScore
from misheard.render.exports import EXPORTS

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
# A command, and what it prints if that is shown.
COMMAND = re.compile(r"^```sh\n(.*?)^```\n(?:\n```(json|text)\n(.*?)^```)?", re.DOTALL | re.MULTILINE)


def text_of(page):
    return page.read_text("utf-8")


def commands_in(*names):
    return [
        pytest.param(*example, id=f"{name}-{number}")
        for name in names
        for number, example in enumerate(COMMAND.findall(text_of(DOCS / name)), 1)
    ]


def shortened(reply, like):
    if isinstance(like, dict):
        return {key: shortened(reply[key], value) for key, value in like.items()}
    return [shortened(*items) for items in zip(reply, like, strict=True)] if isinstance(like, list) else reply


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.fixture
def among_the_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(DOCS / "examples", tmp_path / "examples"))


@pytest.mark.usefixtures("among_the_examples")
@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in text_of(page)], ids=lambda page: page.name)
def test_python_examples_give_what_they_show(page):
    # To doctest, a closing fence would be part of the output.
    examples = doctest.DocTestParser().get_doctest(text_of(page).replace("```", ""), {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.usefixtures("among_the_examples")
@pytest.mark.parametrize(("command", "kind", "shown"), commands_in("api.md", "command-line.md"))
def test_commands_print_what_they_show(server, command, kind, shown):
    if "curl" in command and not shutil.which("curl"):
        pytest.skip("curl is not installed")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    ran = subprocess.run(
        ["sh", "-ec", command.replace("http://127.0.0.1:8000", server.url)],
        env=os.environ | {"PATH": path, "COLUMNS": "110", "no_proxy": "*"},
        capture_output=True,
        encoding="utf-8",
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    if kind == "json":
        assert shortened(json.loads(ran.stdout), json.loads(shown)) == json.loads(shown)
    else:
        assert ran.stdout.startswith(shown.removesuffix("...\n"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`]*`", "", text_of(page)))
    targets = [(page.parent / path if path else page, anchor) for path, anchor in links]
    assert [(to, at) for to, at in targets if not to.exists() or (at and at not in anchors_of(to))] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of(PAGES[0])] == []


def test_every_option_section_field_and_export_is_documented():
    manual = text_of(DOCS / "api.md") + text_of(DOCS / "command-line.md")
    results = [field.name for result in (SystemScore, Report) for field in fields(result) if field.name[0] != "_"]
    names = [*Options.model_fields, *get_args(Section), *results, *EXPORTS]
    assert [name for name in names if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    ("theirs", "ours"), re.findall(r"^\| `(jiwer\..*)` \| `(.*)` \|$", text_of(DOCS / "python.md"), re.M)
)
def test_each_call_of_jiwers_has_its_equal(theirs, ours):
    names = {
        "jiwer": jiwer,
        "misheard": misheard,
        "r": "She won't shut The side gate.",
        "h": "she will not shut the gate",
    }
    assert eval(ours, names) == pytest.approx(eval(theirs, names))


def test_the_trainers_metric_runs():
    vocabulary = ["", "Shut", "the", "gate.", "a"]
    tokenizer = SimpleNamespace(
        pad_token_id=0, batch_decode=lambda rows, **_: [" ".join(vocabulary[token] for token in row) for row in rows]
    )
    names = {"misheard": misheard, "tokenizer": tokenizer}
    exec(re.search(r"```python\n(def compute_metrics.*?)```", text_of(DOCS / "python.md"), re.DOTALL)[1], names)
    prediction = SimpleNamespace(label_ids=np.array([[1, 2, 3], [1, -100, -100]]), predictions=[[1, 4, 3], [1, 0, 0]])
    assert names["compute_metrics"](prediction) == {"wer": 0.25}
