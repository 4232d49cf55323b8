"""Which script a text is in, and which languages are written in it."""

import re
from collections import Counter
from functools import cache

import regex

# The languages that each script is used for, with the one to take when in doubt first.
LANGUAGES_OF = {
    "Latin": "en",
    "Han": "zh yue",
    "Hiragana": "ja",
    "Katakana": "ja",
    "Hangul": "ko",
    "Cyrillic": "ru uk be bg mk sr kk ky mn tg tt ba",
    "Arabic": "ar fa ur ps ckb sd ug",
    "Devanagari": "hi mr ne",
    "Bengali": "bn as",
    "Hebrew": "he yi",
    "Greek": "el",
    "Armenian": "hy",
    "Georgian": "ka",
    "Ethiopic": "am",
    "Gujarati": "gu",
    "Gurmukhi": "pa",
    "Oriya": "or",
    "Tamil": "ta",
    "Telugu": "te",
    "Kannada": "kn",
    "Malayalam": "ml",
    "Sinhala": "si",
    "Thai": "th",
    "Lao": "lo",
    "Khmer": "km",
    "Myanmar": "my",
    "Cherokee": "chr",
    "Chakma": "ccp",
}
_UP_TO_LATIN = re.compile(r"[\0-\u036f\u2000-\u20cf]*").fullmatch
# In these scripts a run of letters is many words.
_LETTERS_TO_A_WORD = {"Han": 1, "Hiragana": 2, "Katakana": 3, "Thai": 3, "Lao": 3, "Khmer": 3, "Myanmar": 3}


def is_latin(text: str) -> bool:
    return _UP_TO_LATIN(text) is not None or main_script(text)[0] == "Latin"


def main_script(text: str) -> tuple[str, int]:
    """Return the script that has most of the words, and how many it has."""
    if text.isascii():
        return "Latin", sum(word[0].isalpha() or word[-1].isalpha() for word in text.split())
    words = Counter(Latin=0)
    for run in _script_runs().finditer(text):
        script = str(run.lastgroup)
        # A lone Greek letter is a symbol: 50 Ω.
        if script != "Greek" or len(run[0]) > 2:
            words[script] += -(-len(run[0]) // _LETTERS_TO_A_WORD.get(script, len(run[0])))
    # Japanese is written in three scripts, and Chinese has no kana beyond a borrowed one.
    kana = words.pop("Katakana", 0) + words.pop("Hiragana", 0)
    if kana * 10 > words["Han"]:
        words["Hiragana"] = kana + words.pop("Han", 0)
    return words.most_common(1)[0]


@cache
def _script_runs() -> regex.Pattern[str]:
    return regex.compile("|".join(rf"(?P<{script}>(?=\p{{L}})\p{{{script}}}++)" for script in LANGUAGES_OF))
