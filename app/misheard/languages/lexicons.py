"""The lexicon of each language: English's, with the language's own negating words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from misheard.languages.english.lexicon import ENGLISH
from misheard.languages.lexicon import Lexicon
from misheard.languages.word import table, word_set

_NEGATORS = {
    language: word_set(words)
    for language, [words] in table("""
        ar = لا ليس لن لم بدون
        cs = ne není nikdy nic bez
        da = ikke ingen intet aldrig uden nej
        de = nicht kein keine keinen keinem keiner keines nie niemals nichts niemand ohne nein
        el = δεν μην όχι χωρίς
        es = no nunca jamás nada nadie ningún ninguna ninguno ni sin tampoco
        fi = ei en et emme ette eivät ilman
        fr = pas jamais rien aucun aucune sans ni non
        he = לא אין בלי
        hi = नहीं मत बिना
        hu = nem ne nincs soha nélkül
        id ms = tidak bukan jangan belum tanpa
        it = non mai niente nulla nessuno nessuna senza no
        ko = 안 못
        nb nn no = ikke ikkje ingen aldri uten nei
        nl = niet geen nooit niets niemand zonder nee
        pl = nie nigdy nic bez
        pt = não nunca jamais nada ninguém nenhum nenhuma nem sem
        ro = nu niciodată nimic fără
        ru = не нет без никогда ничего нельзя
        sv = inte ingen inget inga aldrig utan nej
        tr = değil yok hayır asla
        uk = не ні без ніколи немає
        vi = không chưa đừng
        zh = 不 没 沒 未
    """).items()
}
# These are other words, or names, in another language.
_LOCAL = word_set("ne ni en et ei nu nee nei sin mai nem sem nic nada inga asla emme ette")
_ANY_LANGUAGE = ENGLISH.negators.union(*_NEGATORS.values()) - _LOCAL

# Japanese and Thai are scored by character, so each of these spans several words.
_NEGATING_PARTS = ("ません", "ない", "なかっ", "ไม่")

_GERMAN = word_set("der die das und ist nicht ein eine einen dem ich wir sie mit auf für zu im wird sind haben")


@lru_cache(8)
def lexicon_for(code: str) -> Lexicon:
    """The lexicon for a language code. English is the default, so a text said to be English may be in any language."""
    negators = _ANY_LANGUAGE if code == "en" else _NEGATORS.get(code, _ANY_LANGUAGE - ENGLISH.negators)
    return replace(ENGLISH, negators=negators, negating_parts=_NEGATING_PARTS, capitalizes_nouns=code in ("de", "lb"))


def looks_german(words: Sequence[str]) -> bool:
    """Whether over a tenth of these lower-case words are German function words."""
    german = list(filter(_GERMAN.__contains__, words))
    return len(set(german)) > 1 and len(german) * 10 > len(words)
