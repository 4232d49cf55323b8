"""Installed away from the checkout, `misheard serve` has its templates and static files."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest

from serving import serving

ROOT = Path(__file__).parent.parent

pytestmark = pytest.mark.install


def run(*command):
    subprocess.run(command, check=True)


def wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of its own, so that this tests the files as they are, committed or not."""
    source = shutil.copytree(ROOT, folder / "source", ignore=shutil.ignore_patterns(".*", "__pycache__"))
    git = ("git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.com")
    for words in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--no-gpg-sign", "--message", "All"]):
        run(*git, *words)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_package_serves_its_pages(package, tmp_path):
    programs = tmp_path / "environment" / "bin"
    run(sys.executable, "-m", "venv", programs.parent)
    run(programs / "pip", "install", "--quiet", "--constraint", ROOT / "requirements/run.txt", package(tmp_path))
    with serving(program=[programs / "misheard"]) as server, httpx2.Client(base_url=server.url, trust_env=False) as web:
        for path in ("/?example=three", "/calculator", "/dictation", "/docs"):
            page = web.get(path).raise_for_status().text
            files = re.findall(r'(?:src|href)="(/static/[^"]+)"', page)
            assert files
            assert all(web.get(file).status_code == 200 for file in files)
        assert (
            web.post("/api/compare", json={"reference": "shut the gate now", "hypothesis": "shut a gate now"}).json()[
                "wer"
            ]
            == 0.25
        )
