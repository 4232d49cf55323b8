"""A sentence in a script without spaces is many words, and so no name, title or label."""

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


@pytest.mark.parametrize(
    ("opening", "turns"),
    [
        (
            "各位同事早上好今天我们来讨论一下明年的预算和招聘计划然后再看看新办公室的进度",
            TURNS,
        ),
        (
            "สวัสดีครับทุกท่านวันนี้เราจะมาพูดคุยเรื่องงบประมาณของปีหน้าและแผนการจ้างงานกันครับ",
            ["สมชาย: ผมขอเริ่มก่อน", "มาลี: ได้ค่ะ", "สมชาย: มากกว่าปีที่แล้ว", "มาลี: เข้าใจค่ะ"],
        ),
    ],
)
def test_a_sentence_above_the_first_label_is_no_title(opening, turns):
    assert words("\n".join([opening, *turns])).startswith(opening)


def test_a_short_title_is_still_left_out():
    assert words("\n".join(["第三季度预算会议记录", *TURNS])).startswith("我先说预算")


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
