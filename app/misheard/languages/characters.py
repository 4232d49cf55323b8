"""Unicode: which differences between characters are differences in speech."""

import re
import unicodedata

import regex

from misheard.languages.cache import WordCache

# Letters of scripts that put no spaces between words. ー lengthens a kana vowel.
_UNSPACED = r"[[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Yi}ーｰ〆]&&[\p{L}\p{Nl}]]"
# Marks, and two letters that act as marks: the voicing signs of half-width kana.
_MARK = r"[\p{M}ﾞﾟ]"
# Armenian puts its question and stress marks inside the word.
INVISIBLE = r"[\p{Default_Ignorable_Code_Point}\p{Cf}՛՜՞]"

UNSPACED = regex.compile(_UNSPACED, regex.V1)
# Each unspaced character with its marks and the punctuation after it, or whatever else lies between spaces.
CHUNKS = regex.compile(
    rf"{_UNSPACED}(?:{_MARK}|{INVISIBLE})*+[\p{{P}}--[\-%％#&]]*+|[^\s\x1c-\x1f{_UNSPACED}]++", regex.V1
)
_SPACES_BESIDE_UNSPACED = regex.compile(rf" (?:(?={_UNSPACED})|(?<={_UNSPACED}\p{{M}}{{0,4}} ))", regex.V1)
# The blocks that hold those letters. Searching for a range is many times quicker than for a script.
_UNSPACED_BLOCKS = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3005-\uaa7f\uf900-\uff9f\U00011000-\U0003ffff]")
_ASCII = bytes(range(128))
_INVISIBLE = regex.compile(INVISIBLE)

_LOOK_ALIKES = (
    dict.fromkeys("’‘ʼʻ`´′׳", "'") | dict.fromkeys("‐‑‒−", "-") | {"٪": "%", "٫": ".", "٬": ",", "⁄": "/", "״": '"'}
)

# Malayalam's chillus and Bengali's khanda ta were once typed as a consonant, a virama and a joiner.
_FINAL_LETTERS = dict(zip("ണനരലളകত", "ൺൻർൽൾൿৎ", strict=True))
_JOINED = regex.compile(f"([{''.join(_FINAL_LETTERS)}])[\u0d4d\u09cd]\u200d")

# Arabic vowel signs and the stretching stroke, Hebrew points and chant marks: writers mostly leave them out.
_OPTIONAL_MARKS = [*range(0x064B, 0x0653), 0x0670, 0x0640, *range(0x0591, 0x05BE), 0x05BF, 0x05C1, 0x05C2, 0x05C7]
# One letter, two keyboards: Persian and Arabic yeh and kaf, Romanian's comma and cedilla, and French œ.
_SCRIPT_VARIANTS = dict.fromkeys(_OPTIONAL_MARKS) | str.maketrans("یکٱșț", "يكاşţ") | {ord("œ"): "oe"}
# Russian is mostly written without its stress marks, and without the dots of ё unless they tell two words apart.
_STRESS = regex.compile(r"(?<=\p{Cyrillic})\u0301")
_DOTS_MATTER = ("всё", "всём", "нёбо", "осёл", "мёл", "сёл", "слёз", "лёт", "падёж", "узнаём", "узнаёт", "берёт")


def _plain_character(character: str) -> str:
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    if unicodedata.decomposition(character).startswith(("<wide>", "<narrow>", "<small>", "<font>", "<sub>")):
        character = unicodedata.normalize("NFKC", character)[-1]
    return _LOOK_ALIKES.get(character, character)


_plain = WordCache(_plain_character)


def plain_characters(text: str) -> str:
    """Plain digits, apostrophes, hyphens and widths. One character for one, so that offsets hold."""
    return text if text.isascii() else "".join(map(_plain.__getitem__, text))


def fold(text: str, turkish: bool = False) -> str:
    """No case, no invisible characters, and one way to encode each letter."""
    if text.isascii() and not turkish:
        return text.lower()
    if "\u200d" in text:
        text = _JOINED.sub(lambda found: _FINAL_LETTERS[found[1]], text)
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    if turkish:
        text = text.replace("I", "ı")
    # İ folds to an i with a second dot.
    return unicodedata.normalize("NFC", text.casefold().replace("i\u0307", "i")).replace(" ", "")


def drop_optional_marks(text: str) -> str:
    if "\u0301" in text:
        text = _STRESS.sub("", text)
    if "ё" in text and text not in _DOTS_MATTER:
        text = text.replace("ё", "е")
    return text.translate(_SCRIPT_VARIANTS)


def without_ascii(text: str) -> str:
    """The text's other characters. Of an hour of English that is a few curly quotes, which are soon searched."""
    return text.encode(errors="ignore").translate(None, _ASCII).decode()


def is_unspaced(text: str) -> bool:
    """Whether the text has any letter of a script that puts no spaces between words."""
    if text.isascii():
        return False
    rest = without_ascii(text)
    nearby = _UNSPACED_BLOCKS.search(rest)
    return bool(nearby and UNSPACED.search(rest, nearby.start()))


def close_up(text: str) -> str:
    """Take out the spaces that scoring by character put in."""
    return _SPACES_BESIDE_UNSPACED.sub("", text) if is_unspaced(text) else text
