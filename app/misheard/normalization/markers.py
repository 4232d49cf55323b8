"""Markers of non-speech, such as [laughter] and <unk>. Speech in brackets is not one."""

import re

from misheard.languages.cache import WordCache
from misheard.languages.word import word_set

# These say that speech was there, but that nobody could write it down.
UNCLEAR = word_set(
    "inaudible unintelligible indistinct indiscernible unclear crosstalk overlap overlapping unk foreign"
)

SOUNDS = UNCLEAR | word_set("""
    affirmative applauding applause beep beeping beeps bleep breath breathes breathing chatter chattering cheer
    cheering cheers chuckle chuckles chuckling clapping claps cough coughing coughs cries crying exhales gasp gasping
    gasps giggle giggles giggling groan groaning groans grunt grunting grunts hesitation inhales laugh laughing laughs
    laughter mumbles mumbling murmuring music negative noise noises pause ringing rings scoffs screaming screams sigh
    sighing sighs sil silence smack sneeze sneezes sneezing sniff sniffles sniffs sobbing sobs spn static throat
    whispering whispers whistles whistling yawn yawns audio barking barks buzzing clicks knocking slams singing talk
    footsteps rustling rumbling creaks creaking thud thunder gunshot gunshots siren sirens wailing chimes dings
    applaudissements aplausos applaus applausi gelach gelächter lachen lacht musica música musik musique muziek rires
    risas risate risos unverständlich ininteligible ruido ruído bruit rumore geräusch muzyka müzik nhạc musikk 噪音 噪声
    雑音 笑い 웃음 박수 موسيقى מוזיקה шум 音楽 音乐 拍手 掌声 笑 笑声 음악 музыка смех аплодисменты
""")

# These describe a sound, and make a marker only beside one: [soft music playing].
DESCRIPTIONS = word_set("""
    all and audience background bell blank both brief clear clearing clears continues cross crowd deep deeply distant
    dog door dramatic ends fades faint gentle heavily heavy his her in instrumental language light lip long loud loudly
    man nervous nervously phone playing plays quiet quietly short soft softly speaking speaks speech spoken stops
    telephone tense theme upbeat vocalized voices woman approaching swells building suspenseful somber ominous eerie
    intense distorted muffled baby people children wind engine
""")

# These are ordinary speech too often to be taken for a marker, alone in round brackets.
_SPEECH_IN_PARENTHESES = word_set("affirmative negative audio cheers foreign overlap overlapping static talk rings")

# A pattern for each kind, since one that starts with a single character is found five times as fast.
_BRACKETED = {
    opener: re.compile(f"{re.escape(opener)}[^{re.escape(opener + closer)}]{{1,60}}{re.escape(closer)}")
    for opener, closer in ("[]", "<>", "()", "{}", "（）", "【】")
} | {"*": re.compile(r"\*\w[^*]{1,30}\*")}
# <unk>, </s>, <|endoftext|>, [BLANK_AUDIO]: no one writes speech like this.
_TAG = re.compile(r"<[/|]?[^\W\d][\w.-]*[/|]?>|\[_?[A-Za-z]+_\w*\]")
# Captions that name a sound with ordinary words.
_CAPTION = re.compile(
    r"\[(?:(?i:no (?:audio|speech|sound)|door (?:opens|closes))|[Ss]peak(?:s|ing) (?:in )?[A-Z][a-z]+)\]"
)
_LETTERS = re.compile(r"[^\W\d_]+")


def _names_a_sound(bracketed: str) -> bool:
    words = set(_LETTERS.findall(bracketed.casefold()))
    if _TAG.fullmatch(bracketed) or _CAPTION.fullmatch(bracketed):
        return True
    if bracketed[0] in "(*" and words <= _SPEECH_IN_PARENTHESES:
        return False
    return not words.isdisjoint(SOUNDS) and words - SOUNDS <= DESCRIPTIONS


_is_marker = WordCache(_names_a_sound).__getitem__


def find_markers(text: str) -> list[re.Match[str]]:
    """The markers of a text, in order."""
    found: list[re.Match[str]] = []
    # Most text has none, and this is the quickest way to tell.
    if "[" in text or "<" in text or "(" in text or "{" in text or "*" in text or "（" in text or "【" in text:
        for opener, pattern in _BRACKETED.items():
            if opener in text:
                found += [each for each in pattern.finditer(text) if _is_marker(each[0])]
    return _outermost(found) if len(found) > 1 else found


def _outermost(markers: list[re.Match[str]]) -> list[re.Match[str]]:
    """The markers in order, less any that starts inside another."""
    first, *rest = sorted(markers, key=re.Match.start)
    kept = [first]
    for marker in rest:
        if marker.start() >= kept[-1].end():
            kept.append(marker)
    return kept


def blanked(text: str, markers: list[re.Match[str]]) -> str:
    """The text with spaces over each marker, so that offsets hold."""
    parts: list[str] = []
    done = 0
    for marker in markers:
        parts += text[done : marker.start()], " " * len(marker[0])
        done = marker.end()
    return "".join([*parts, text[done:]])


def is_unclear(marker: str) -> bool:
    return not UNCLEAR.isdisjoint(_LETTERS.findall(marker.casefold()))
