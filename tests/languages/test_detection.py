"""Which language a reference is taken to be in."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from misheard.languages.codes import canonical_code, code_for_label, language_names
from misheard.languages.detection import row_languages

SENTENCES = {
    "en": "We will send the new contract to your office on Monday",
    "de": "Wir schicken den neuen Vertrag am Montag an Ihr Büro",
    "fr": "Nous enverrons le nouveau contrat à votre bureau lundi",
    "es": "Enviaremos el nuevo contrato a su oficina el lunes por la mañana",
    "pt": "Vamos enviar o novo contrato para o seu escritório amanhã",
    "it": "Invieremo il nuovo contratto al vostro ufficio lunedì",
    "nl": "Wij sturen het nieuwe contract maandag naar uw kantoor",
    "pl": "Wyślemy nową umowę do państwa biura w poniedziałek",
    "tr": "Yeni sözleşmeyi pazartesi günü ofisinize göndereceğiz",
    "vi": "Chúng tôi sẽ gửi hợp đồng mới vào thứ hai",
    "ru": "Мы отправим новый договор в ваш офис в понедельник",
    "uk": "Ми надішлемо новий договір до вашого офісу в понеділок",
    "el": "Θα στείλουμε το νέο συμβόλαιο τη Δευτέρα",
    "ar": "سنرسل العقد الجديد إلى مكتبكم يوم الاثنين",
    "fa": "ما قرارداد جدید را روز دوشنبه برای شما می‌فرستیم",
    "he": "נשלח את החוזה החדש ביום שני",
    "hi": "हम सोमवार को नया अनुबंध आपके दफ़्तर भेज देंगे",
    "mr": "आम्ही सोमवारी नवीन करार तुमच्या कार्यालयात पाठवणार आहोत",
    "th": "เราจะส่งสัญญาฉบับใหม่ในวันจันทร์",
    "ko": "월요일에 새 계약서를 보내 드리겠습니다",
    "ja": "月曜日に新しい契約書をお送りします",
    "zh": "我们星期一把新合同寄到你的 office",
}


@pytest.mark.parametrize(("code", "text"), SENTENCES.items())
def test_a_sentence_shows_its_language_in_any_case(code, text):
    assert row_languages([text]) == row_languages([text.lower()]) == [code]


@pytest.mark.parametrize(
    "text",
    [
        *("", "42", "50 Ω", "ΔT is 5 μm", "Hola", "I love 北京", "Café au lait, $4", "C plus plus"),
        *(
            "Mr. Hale met Dr. Rao",
            "mister hale met doctor rao",
            "um my brother",
            "a ton of sand",
            "or 55 cents per share",
        ),
        *("Rio de Janeiro, 1.500 miles", "Giovanni van der Berg, Los Angeles", "metformin lisinopril omeprazole"),
    ],
)
def test_english_is_taken_when_in_doubt(text):
    assert row_languages([text]) == ["en"]


def test_two_telling_words_and_a_number_are_enough():
    assert row_languages(["tengo 25 años"]) == ["es"]


def test_a_document_is_judged_by_more_than_its_start():
    assert row_languages([f"{SENTENCES['en']}. " * 2 + f"{SENTENCES['de']}. " * 100]) == ["de"]


def test_short_rows_follow_the_rest_of_a_test_set():
    rows = [SENTENCES["de"]] * 30 + ["okay", "20", "Pizza, bitte"]
    assert set(row_languages(rows)) == {"de"}


def test_one_foreign_row_in_many_does_not_split_a_test_set():
    assert set(row_languages([SENTENCES["en"]] * 60 + [SENTENCES["fr"]])) == {"en"}


def test_a_plain_mixture_is_decided_by_row():
    assert row_languages(list(SENTENCES.values()) * 20) == list(SENTENCES) * 20


def test_a_japanese_row_without_kana_stays_japanese():
    assert set(row_languages([SENTENCES["ja"]] * 5 + ["東京都庁"])) == {"ja"}


def test_a_label_wins_and_a_blank_one_is_detected():
    assert row_languages(["okay", "okay", SENTENCES["fr"]], ["de-AT", "Japanese", ""]) == ["de", "ja", "fr"]


@pytest.mark.parametrize(
    ("label", "code"),
    {"en_US": "en", "deu": "de", "Español": "es", "cmn_hans_cn": "zh", "Chinese (Taiwan)": "zh", "n/a": None}.items(),
)
def test_a_label_is_a_code_or_a_name(label, code):
    assert code_for_label(label) == code


def test_every_language_of_the_menu_has_a_name_and_its_own_code():
    assert all(name != code == canonical_code(code) for code, name in language_names().items())


@given(st.lists(st.text(), max_size=5))
def test_any_texts_get_a_language_each(texts):
    assert len(row_languages(texts)) == len(texts)


def test_plain_english_loads_nothing_of_other_languages():
    program = (
        "import sys, misheard; misheard.compare('the cat sat on a mat', 'the cat sat on 1 hat');"
        "print(*{'fasttext', 'babel', 'unicode_rbnf', 'opencc', 'sudachipy'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "\n"
