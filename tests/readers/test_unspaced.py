"""A sentence in a script without spaces is many words, and so no name or label."""

import pytest

from misheard.readers.words import word_count
from pairing.sending import notices, send, words

TURNS = ["张三：我先说预算", "李四：好的", "张三：比去年多一成", "李四：明白"]


@pytest.mark.parametrize(
    ("text", "count"),
    [("", 0), ("shut the gate - now", 5), ("王小明", 2), ("我们用 Python，好吗？", 4), ("スピーカー 1", 3)],
)
def test_words_are_counted_in_any_script(text, count):
    assert word_count(text) == count


def test_a_long_title_is_left_out():
    title = "关于二零二六年第三季度产品研发进度及下半年工作安排的专题会议记录"
    assert words("\n".join([title, *TURNS])).startswith("我先说预算")


def test_a_long_name_that_comes_round_again_is_a_name():
    turns = [turn.replace("：", "-产品研发中心-前端开发组：") for turn in TURNS]
    assert words("\n".join(turns)) == "我先说预算 好的 比去年多一成 明白"


def test_a_clause_before_a_colon_is_no_name():
    clause = "今天我们要讨论的问题一共有下面这两个"
    turns = ["张三：大家好", "李四：你好", f"{clause}：预算和招聘", "张三：开始吧", "李四：好的"]
    assert clause in words("\n".join(turns))


def test_a_table_of_turns_has_speech_under_any_header():
    table = "speaker,start,end,内容\n甲,1,4,大家好今天我们开会\n乙,4,8,好的我先说第一个问题\n"
    assert words(table, "call.csv") == "大家好今天我们开会 好的我先说第一个问题"


def test_a_column_of_speech_that_is_not_scored_is_pointed_out_and_is_no_label():
    table = "ref,hyp,其他\n今天开会,今天开灰,明天下雨记得带伞\n我先说,我先说,火车晚点了半小时\n"
    corpus = send([], {"set.csv": table})
    assert not corpus.columns
    assert any("其他" in message for message in notices(corpus).values())
