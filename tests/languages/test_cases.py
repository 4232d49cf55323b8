"""Writing that is the same speech, and writing that is not, in each language."""

import re
from pathlib import Path

import pytest

import misheard
from misheard.languages import japanese

_, *_PARTS = re.split(r"(?m)^\[(\w+)\]$", Path(__file__).with_name("cases.txt").read_text("utf-8"))
CASES = dict(zip(_PARTS[::2], _PARTS[1::2], strict=True))


def wrong_among(cases, language):
    """The lines that get the wrong verdict with either side as the reference."""
    wrong = []
    for one, sign, other in re.findall(r"(?m)^\s*(.+) ([=≠]) (.+)$", cases):
        scores = (misheard.compare(*pair, language=language, format="text") for pair in ((one, other), (other, one)))
        if any(bool(score.errors) != (sign == "≠") for score in scores):
            wrong.append(f"{one} {sign} {other}")
    return "\n".join(wrong)


@pytest.mark.parametrize("language", CASES)
def test_cases(language):
    assert wrong_among(CASES[language], language) == ""


@pytest.mark.skipif(not japanese.is_installed(), reason="needs the japanese extra")
def test_japanese_spellings_of_one_word_match():
    cases = """
        子供が遊ぶ = 子どもが遊ぶ
        見て下さい = 見てください
        申し込みをする = 申込みをする
        新しいコンピューターを買う = 新しいコンピュータを買う
        それは出来る = それはできる
        りんごを食べた = リンゴを食べた
        私は行く = わたしは行く
        わたしは行く ≠ わたくしは行く
        橋を渡る ≠ 箸を渡る
        雨が降る ≠ 飴が降る
        東京に行く ≠ 東京に行ける
        本を読んだ ≠ 本を読んで
        それは無い ≠ それは有る
        やはり来た ≠ やっぱり来た
        ビルを見る ≠ ビールを見る
    """
    assert wrong_among(cases, "ja") == ""
    assert "sudachidict" in misheard.compare("子供", "子ども", language="ja").signature
