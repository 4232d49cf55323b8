"""Arrays, Series and DataFrames as the arguments of the Python functions."""

import numpy as np
import pandas as pd
import pytest

import misheard

SAID = pd.Series(["shut the gate", "feed the cat", "wash up now", "go home"], index=["d", "b", "c", "a"])
NUMBERED = SAID.reset_index(drop=True)


def wer(reference, hypothesis, groups=None):
    return misheard.evaluate(reference, {"north": hypothesis}, groups).systems[0].wer


@pytest.mark.parametrize("said", [SAID, NUMBERED])
def test_series_are_paired_by_their_index(said):
    assert wer(said, said.iloc[::-1]) == wer(said.iloc[::-1], said.to_dict()) == 0


@pytest.mark.parametrize("heard", [list(SAID), tuple(SAID), SAID.to_numpy(), np.array(list(SAID)), iter(list(SAID))])
def test_beside_a_list_a_series_goes_by_position(heard):
    assert wer(SAID, heard) == 0


def test_columns_of_one_frame_line_up_even_where_its_index_repeats():
    frame = pd.concat([pd.DataFrame({"said": SAID, "north": SAID, "south": SAID + " please"})] * 2)
    report = misheard.evaluate(frame["said"], frame[["north", "south"]])
    assert [(system.name, system.errors) for system in report.systems] == [("north", 0), ("south", 8)]


def test_groups_follow_the_index_too():
    groups = pd.Series(["ana", "ben", "ben", "ben"], index=["a", "b", "c", "d"])
    (breakdown,) = misheard.evaluate(SAID, {"north": SAID}, groups).systems[0].breakdowns
    assert {group.name: group.reference_words for group in breakdown.groups} == {"ana": 2, "ben": 9}


@pytest.mark.parametrize("groups", [list(np.array([1, 1, 2, 3])), pd.Series([1.0, 1.0, 2.0, 3.0])])
def test_groups_may_be_numbers_of_any_type(groups):
    assert misheard.evaluate(NUMBERED, {"north": NUMBERED}, groups).units.count == 3


@pytest.mark.parametrize(
    ("said", "heard", "cause"),
    [
        (SAID, NUMBERED, "numbered from 0"),
        (pd.concat([SAID, SAID]), SAID, "an id twice"),
        (SAID.to_frame(), SAID.to_frame(), "one column"),
        (set(SAID), list(SAID), "give a list"),
    ],
)
def test_what_cannot_be_lined_up_for_certain_is_refused(said, heard, cause):
    with pytest.raises(misheard.MisheardError, match=cause):
        wer(said, heard)


@pytest.mark.parametrize("order", [[0, 1, 2, 3], [3, 2, 1, 0]])
def test_a_dict_of_groups_names_the_rows_of_a_numbered_series(order):
    groups = {row: "ana" if row == 3 else "ben" for row in order}
    (breakdown,) = misheard.evaluate(NUMBERED, {"north": NUMBERED}, groups).systems[0].breakdowns
    assert {group.name: group.reference_words for group in breakdown.groups} == {"ana": 2, "ben": 9}
