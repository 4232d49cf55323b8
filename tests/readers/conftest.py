import pytest

from misheard.model.limits import limits


@pytest.fixture
def limit(monkeypatch):
    def lower(name, value):
        monkeypatch.setenv(f"MISHEARD_{name.upper()}", str(value))
        limits.cache_clear()

    yield lower
    limits.cache_clear()
