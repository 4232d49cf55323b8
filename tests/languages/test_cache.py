from misheard.languages import cache
from misheard.languages.cache import WordCache


def test_all_caches_share_one_bound_and_stay_right(monkeypatch):
    monkeypatch.setattr(cache, "MOST_ENTRIES", 100)
    upper, length = WordCache(str.upper), WordCache(len)
    for key in (f"w{number}" for number in range(1_000)):
        assert (upper[key], length[key]) == (key.upper(), len(key))
        assert len(upper) + len(length) <= 100


def test_a_long_text_is_not_kept():
    upper = WordCache(str.upper)
    assert (upper["a" * 81], len(upper)) == ("A" * 81, 0)
