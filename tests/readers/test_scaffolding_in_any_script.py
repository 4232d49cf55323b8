"""Layouts and scripts are independent: what is scaffolding in English is so in any language, and so is what is not."""

import pytest

from pairing.sending import send

# Two names, the word for a speaker, the colon, and six turns.
TALKS = {
    "zh": (
        ("王小明", "李华", "发言人", "："),
        "门锁好了吗？|我早上就锁好了。|请注意：钥匙只有一把。|那就放在前台吧。|晚上谁来取？|我下班以后过来。",
    ),
    "ja": (
        ("田中", "スミス", "話者", "："),
        "鍵は閉めましたか？|朝のうちに閉めました。|念のため：鍵は一本だけです。|受付に預けましょう。|誰が来ますか？|私が行きます。",
    ),
    "ko": (
        ("김민수", "이지은", "참석자", ": "),
        "문은 잠갔나요?|아침에 잠갔습니다.|주의: 열쇠는 하나뿐입니다.|그럼 맡겨 둡시다.|누가 오나요?|제가 가겠습니다.",
    ),
    "ar": (
        ("أحمد", "ليلى حسن", "المتحدث", ": "),
        "هل أغلقت الباب؟|أغلقته في الصباح.|ملاحظة: عندنا مفتاح فقط.|نتركه عند الحارس.|من سيأتي؟|سآتي بعد العمل.",
    ),
    "hi": (
        ("राहुल", "प्रिया शर्मा", "वक्ता", ": "),
        "दरवाज़ा बंद है?|सुबह बंद किया था।|ध्यान दें: चाबी यहीं है।|उसे नीचे रख देते हैं।|कौन आएगा?|मैं आऊँगी।",
    ),
    "ru": (
        ("Иван Петров", "Анна", "Спикер", ": "),
        "Дверь закрыта?|Закрыла её утром.|Внимание: ключ у меня.|Оставим его внизу.|Кто придёт?|Я зайду вечером.",
    ),
    "fr": (
        ("Émile Durand", "Zoé", "Locuteur", " : "),
        "La porte est fermée ?|Depuis ce matin.|Attention : la clé est ici.|Laissons-la.|Qui vient ?|Je passe ce soir.",
    ),
}
LAYOUTS = [
    "{name}{colon}{text}\n",
    "{speaker} {number}{colon}{text}\n",
    "{speaker}{number} 00:{at:02}\n{text}\n\n",
    "{name}{colon}{text} ",
    "{speaker} {number}{colon}{text} ",
    "{name}\n{text}\n\n",
    "{name}{colon}\n{text}\n\n",
    "{name}\t{text}\n",
    "○{name}\u3000{text}\n",
    "（{name}）{text}\n",
    "{name}）{text}\n",
    "{name}（00:00:{at:02}）{colon}{text}\n",
    "【00:00:{at:02}】{name}{colon}{text}\n",
    "{line}\n00:00:{at:02},000 --> 00:00:{at:02},900\n\u202b{name}{colon}{text}\u202c\n\n",
]


def letters(text):
    return "".join(text.split())


def sides(reference, hypothesis):
    corpus = send({"said.txt": reference}, {"heard.txt": hypothesis})
    return letters(corpus.reference.texts[0]), letters(corpus.systems[0].texts[0])


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("language", TALKS)
def test_only_the_speech_is_read(language, layout):
    (*names, speaker, colon), turns = TALKS[language][0], TALKS[language][1].split("|")
    fields = {"speaker": speaker, "colon": colon}
    written = "".join(
        layout.format(name=names[at % 2], number=at % 2 + 1, line=at + 1, at=5 * at, text=text, **fields)
        for at, text in enumerate(turns)
    )
    said = " ".join(turns)
    assert sides(written, said) == sides(written, written) == (letters(said), letters(said))


def test_a_name_may_stand_before_a_quotation():
    turns = [
        "「鍵は閉めた？」",
        "「閉めたよ」",
        "「誰が来るの？」",
        "「私が行く」",
        "「何時に来るの？」",
        "「仕事が終わったらすぐ」",
    ]
    written = "\n".join(name + text for name, text in zip(["田中", "佐藤"] * 3, turns, strict=True))
    assert sides(written, written) == ("".join(turns),) * 2


def test_numbered_speakers_need_no_known_word_once_they_have_taken_many_turns():
    written = "".join(f"Teilnehmer {at % 2 + 1}: Das sehe ich anders.\n" for at in range(10))
    assert sides(written, written) == (letters("Das sehe ich anders.") * 10,) * 2


def cues(*texts):
    return "".join(f"{at}\n00:00:{at:02},000 --> 00:00:{at:02},900\n{text}\n\n" for at, text in enumerate(texts, 1))


@pytest.mark.parametrize(
    "lines",
    [
        # Subtitles in Japanese have a wide space for a comma.
        ["でも　鍵がない", "じゃあ　どうする", "でも　時間がない", "じゃあ　帰ろう", "OK　わかった", "明日　また来る"],
        [
            "嗯",
            "我昨天去了一趟医院看了看医生",
            "对",
            "医生说没有什么大问题不用担心",
            "嗯",
            "让我下个月再去复查一次就行了",
        ],
        ["小爱同学", "打开灯", "天猫精灵", "放音乐"] * 3,
        ["エアコン\u3000つけて", "エアコン\u3000消して", "テレビ\u3000つけて", "テレビ\u3000消して"],
        ["左眼：视力正常。右眼：轻度近视。左眼：眼压正常。"],
        ["打开空调", "关灯", "播放音乐", "打开空调", "下一首", "关灯", "暂停"],
        [
            "先生は「座って」と言った。",
            "生徒は「はい」と答えた。",
            "先生は「読んで」と言った。",
            "生徒は「いやだ」と答えた。",
        ],
        ["（一）带好证件。", "（二）提前到场。", "（一）关闭手机。", "（二）保持安静。"],
        ["会议（9:30）照常举行。", "午饭（12:00）在二楼。"],
    ],
)
def test_short_phrases_are_no_names(lines):
    said = letters("".join(lines))
    assert sides("\n".join(lines), "\n".join(lines)) == sides(cues(*lines), cues(*lines)) == (said, said)


@pytest.mark.parametrize("layout", ["{}：{}", "{}\u3000{}", "【{}】{}"])
def test_a_name_may_have_an_affiliation_in_wide_parentheses(layout):
    names, turns = ["田中（営業）", "佐藤（開発）"], TALKS["ja"][1].split("|")
    corpus = send({"said.txt": "\n".join(map(layout.format, names * 3, turns))}, "".join(turns))
    assert [(turn.speaker, turn.text) for turn in corpus.reference[0].segments] == list(
        zip(names * 3, turns, strict=True)
    )


@pytest.mark.parametrize(
    ("language", "top"),
    [
        ("fr", "Compte rendu\nDate : 4 mars 2026\nLieu : Lyon\nPrésents : Émile Durand, Zoé\n\n"),
        ("ru", "Протокол\nУчастники: Иван Петров, Анна\nДата: 04.03.2026\n"),
        ("zh", "会议记录\n日期：2026年3月4日\n地点：三楼\n\n"),
    ],
)
def test_the_fields_above_the_turns_are_no_speech(language, top):
    (*names, _, colon), turns = TALKS[language][0], TALKS[language][1].split("|")
    written = top + "\n".join(name + colon + text for name, text in zip(names * 3, turns, strict=True))
    assert sides(written, written) == (letters("".join(turns)),) * 2


def test_someone_who_speaks_once_below_a_date_is_no_field():
    written = "Datum: 4. März 2026\nJörg: guten Morgen\nAna: hallo\nBen: los\nAna: gleich\nBen: gut"
    assert sides(written, written)[0] == "gutenMorgenhallolosgleichgut"


@pytest.mark.parametrize(
    ("top", "said"),
    [
        ("Date: 3 May 2026\nCarl: hi everyone can you hear me\n\n", "hi everyone can you hear me"),
        ("Date: 3 May 2026\nModerator: welcome all\n\n", "welcome all"),
        ("Carl: 12 March 2026 is the day that we agreed\n", "12 March 2026 is the day that we agreed"),
    ],
)
def test_a_first_turn_is_no_field(top, said):
    written = f"{top}Ana: Hello.\nBen: Go on.\nAna: Soon.\nBen: Good."
    assert sides(written, written)[0] == letters(f"{said} Hello. Go on. Soon. Good.")


def test_recurring_openings_that_the_other_side_says_are_speech_however_short_the_lines():
    lines = [f"{name}: ok" for name in ("Pump", "Fan") * 3]
    assert sides("\n".join(lines), " ".join(lines).replace(":", ""))[0] == letters("".join(lines))


def test_numbered_entries_of_a_few_words_are_a_list_however_often_they_recur():
    written = "Bed 1: slept well\nBed 2: no pain\n" * 5
    assert sides(written, written)[0] == letters(written)


def test_an_angle_after_a_name_sets_it_off_and_an_arrow_does_not():
    turns = TALKS["ko"][1].split("|")
    radio = "\n".join(f"◇ {name}> {text}" for name, text in zip(["김민수", "이지은"] * 3, turns, strict=True))
    assert sides(radio, radio)[0] == letters("".join(turns))
    routes = "Paris -> Lyon at noon\nNice -> Rome at one\nParis -> Nice at two\nNice -> Lyon at six"
    assert sides(routes, routes)[0] == letters(routes)
