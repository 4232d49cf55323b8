import httpx2
import pytest
from hypothesis import settings

from serving import serving

# Seeded and quick. `--hypothesis-profile deep` searches for much longer, with fresh seeds.
settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=150)
settings.register_profile("deep", database=None, deadline=None, max_examples=20_000)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--require-browser", action="store_true", help="fail, and do not skip, where Chromium is missing")


@pytest.fixture(scope="session")
def server():
    """With the default settings, and shared: a test that harms or reconfigures a server starts its own."""
    with serving() as running:
        yield running


@pytest.fixture(scope="session")
def client(server):
    with httpx2.Client(base_url=server.url, trust_env=False, timeout=60) as connected:
        yield connected
