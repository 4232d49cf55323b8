import pytest

from misheard.readers.clock import seconds


@pytest.mark.parametrize(
    ("written", "expected"),
    [("1500", 1.5), ("1.5s", 1.5), ("12s", 12), ("1m 2s", 62), ("2 seconds", 2), ("1:02", 62), ("yes", None)],
)
def test_only_a_bare_number_is_in_the_files_unit(written, expected):
    assert seconds(written, unit=1e-3) == expected
