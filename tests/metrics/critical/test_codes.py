"""A code with one slip is one wrong number, however each text writes it."""

from hypothesis import assume, example, given
from hypothesis import strategies as st

import misheard

NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
DIGITS = "0123456789"


def spoken(code):
    return [NAMES[int(character)] if character.isdigit() else character.lower() for character in code]


STYLES = {
    "solid": str,
    "spaced": " ".join,
    "with commas": ", ".join,
    "with a hyphen": lambda code: f"{code[:3]}-{code[3:]}",
    "spoken": lambda code: " ".join(spoken(code)),
    "spoken with commas": lambda code: ", ".join(spoken(code)),
}
styles = st.sampled_from(list(STYLES))
codes = st.text(DIGITS, min_size=7, max_size=9) | st.from_regex(r"[BFJQ]{2}[1-9][JQZ][1-9]{2}[BFJ]", fullmatch=True)


def flags(said, heard, said_style, heard_style):
    texts = (
        f"Your code is {STYLES[style](code)}, thanks." for code, style in ((said, said_style), (heard, heard_style))
    )
    return {kind: count for kind, count in misheard.compare(*texts, language="en").critical.items() if count}


@given(codes, styles, styles)
def test_a_code_that_is_heard_right_has_no_flag(code, said_style, heard_style):
    assert flags(code, code, said_style, heard_style) == {}


@given(codes, st.integers(0, 6), st.sampled_from(["", *DIGITS, "55"]), styles, styles)
@example("5550142", 1, "", "spoken", "spoken")
@example("0201000", 0, "", "with a hyphen", "solid")
def test_a_wrong_lost_or_added_digit_is_one_number(code, at, instead, said_style, heard_style):
    assume(code[at].isdigit() and code[at] != instead)
    assert flags(code, code[:at] + instead + code[at + 1 :], said_style, heard_style) == {"number": 1}


def test_a_reason_quotes_all_groups_of_a_number_that_was_said_in_one_breath():
    heard = "oh two oh seven nine four six oh nine five nine"
    [error] = misheard.compare("call 0207 946 0958 today", f"call {heard} today").critical_errors
    assert error.reason == f"The number “0207 946 0958” was heard as “{heard}”."
