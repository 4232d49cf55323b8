"""Negations lost or gained: a negating word, or a word heard as its opposite."""

import re
from collections.abc import Sequence

from misheard.alignment.edits import Run
from misheard.languages.cache import WordCache
from misheard.languages.english.contractions import UNMARKED
from misheard.languages.word import Word, after, before, table, word_set
from misheard.metrics.critical.findings import Case, Finding, ends_a_sentence
from misheard.metrics.critical.fluency import SMALL_WORDS, is_cut_off

NEGATORS = {
    language: word_set(words)
    for language, [words] in table("""
        en = not no never none nothing nobody nowhere neither nor without non nope nah uh-uh nuh-uh ain't cant wont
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
NEGATORS["en"] |= word_set("nothin ne'er naught")
NEGATORS["en"] |= {word for word, meanings in UNMARKED.items() if meanings[0].endswith(" not")}
# These are other words, or names, in another language.
_LOCAL = word_set("ne ni en et ei nu nee nei sin mai nem sem nic nada inga asla emme ette")
_ANY_LANGUAGE = frozenset().union(*NEGATORS.values()) - _LOCAL

# Japanese and Thai are scored by character, so each of these spans several words.
_UNSPACED = ("ません", "ない", "なかっ", "ไม่")
_IN_UNSPACED = " ".join(_UNSPACED)

_HOMOPHONES = {"no": "know", "not": "knot"}
_IN_PASSING = ("i", "do", "not", "know")
_AGREEMENT = word_set("yeah yes yep okay sure right")

# How a word's start is swapped to give its opposite, and what must follow. Most prefixes negate only some words:
# "disagree" but not "display", "invalid" but not "income".
_OPPOSITE_STARTS = [
    (re.compile(f"(?:{start})(?={rest})"), other)
    for start, other, rest in [
        ("un|non", "", "..."),
        ("in|im|il|ir", "", r"(?=.....).*(ble|bly|ent|ant|ate|al|ive|ect|ure|ite|lar|ete|id|ary|ly|ence|ency|ity)$"),
        ("in|im", "", "(exact|mobile|proper|sane)$"),
        ("dis", "", "able|advantag|agree|allow|appear|approv|believ|comfort|connect|continu|honest|like|obey|prov"),
        ("dis", "", "qualif|regard|respect|satisf|similar|trust"),
        ("a", "", "febril|symptom|symmetr|synchron|traumat|typical"),
        ("ab", "", "normal"),
        ("de", "", "activ|hydrat|regul"),
        ("de", "in", "creas|crement"),
        ("ex", "in", "clu"),
        ("dis", "en", "abled|abling"),
        ("hypo", "hyper", "..."),
        ("nega", "posi", "tive"),
        ("less|fewer", "more", "$"),
        ("less", "greater", "$"),
    ]
]
_HAS_A_START = re.compile("|".join(start.pattern for start, _ in _OPPOSITE_STARTS)).match
# These only look like a prefix on a word.
_NOT_OPPOSITES = word_set("""
    unless until union unease unearth invaluable indifferent inflammable immigrant immediate incorporate infamously
    inherent
""")
_INFLECTION = re.compile(r"(?<=...)(ing|ed|es|e|s)$")
_MOST_PAIRS = 64


def negators_for(language: str) -> frozenset[str]:
    """English is the default, so a text said to be English may be in any language."""
    if language != "en" and language in NEGATORS:
        return NEGATORS[language]
    return _ANY_LANGUAGE if language == "en" else _ANY_LANGUAGE - NEGATORS["en"]


def _affirmatives(word: str) -> tuple[str, ...]:
    if word in _NOT_OPPOSITES:
        return ()
    starts = _OPPOSITE_STARTS if _HAS_A_START(word) else ()
    plain = [other + word[found.end() :] for start, other in starts if (found := start.match(word))]
    if word.endswith("less") and len(word) > 6:
        plain.append(word.removesuffix("less") + "ful")
    return tuple(map(_stem, plain))


def _stem(word: str) -> str:
    return _INFLECTION.sub("", word)


# The stems of the words that a word is the opposite of.
_affirmatives_of = WordCache(_affirmatives).__getitem__


def may_negate(word: str, negators: frozenset[str]) -> bool:
    return word in negators or bool(_affirmatives_of(word)) or word in _IN_UNSPACED


def negation_errors(case: Case, runs: Sequence[Run], negators: frozenset[str]) -> list[Finding]:
    findings: list[Finding] = []
    for run in runs:
        if finding := _negation_error(case, run, negators) or _unspaced_error(case, run):
            if findings and _has_moved(findings[-1].run, finding.run):
                findings.pop()
            else:
                findings.append(finding)
    return findings


def _has_moved(one: Run, other: Run) -> bool:
    """One is lost and one gained, a word apart: "have no cars" and "don't have cars"."""
    on_one_side = any(one[side] < one[side + 1] and other[side] < other[side + 1] for side in (0, 2))
    return not on_one_side and other[0] - one[1] <= 1


def _unspaced_error(case: Case, run: Run) -> Finding | None:
    start, end, first, last = run
    back = min(2, start, first)
    said, heard = "".join(case.reference[start - back : end + 2]), "".join(case.hypothesis[first - back : last + 2])
    if sum(map(said.count, _UNSPACED)) == sum(map(heard.count, _UNSPACED)):
        return None
    return case.changed("negation", run)


def _negation_error(case: Case, run: Run, negators: frozenset[str]) -> Finding | None:
    start, end, first, last = run
    said, heard = case.reference[start:end], case.hypothesis[first:last]
    is_lost, is_gained = not negators.isdisjoint(said), not negators.isdisjoint(heard)
    pair = _opposites(said, heard)
    # "Not able" for "unable" keeps the sense, as does "in direct" for "indirect". "A typical" does not.
    is_respaced = "".join(said) == "".join(heard) and not (pair and "a" in (said[0], heard[0]))
    if not (is_lost ^ is_gained ^ bool(pair)) or is_respaced:
        return None
    if pair:
        start, first = start + pair[0], first + pair[1]
        template = "{said} was heard as its opposite, {heard}."
        return Finding("negation", Run(start, start + 1, first, first + 1), template)
    words, low, high = (case.reference, start, end) if is_lost else (case.hypothesis, first, last)
    opposite = case.in_place_of(run, in_hypothesis=not is_lost)
    for at in range(low, high):
        # Lost or gained whole, this reverses nothing that the other text says.
        if tuple(words[max(low, at - 2) : min(high, at + 2)]) == _IN_PASSING and "know" not in opposite:
            continue
        if words[at] in negators and _denies(words, at, opposite) and not _is_restated(words, at, low, high):
            if is_lost:
                return case.changed("negation", Run(at, at + 1, first, first))
            return None if case.beside_unclear(run) else case.changed("negation", Run(start, start, at, at + 1))
    return None


def _denies(words: Sequence[Word], at: int, opposite: Sequence[Word]) -> bool:
    word = words[at]
    if is_cut_off(word) or _HOMOPHONES.get(word) in opposite:
        return False
    if word != "no" or not at or not _AGREEMENT.isdisjoint(opposite):
        return True
    following, previous = after(words, at), words[at - 1]
    if following and following not in SMALL_WORDS and following != "not":
        return True
    # This "no" stands by itself. It adds nothing in "not yet, no", and answers nothing in "yeah, no, I think so".
    is_set_off = not before(words, at) or previous in _AGREEMENT
    is_an_echo = following == "not" or (is_set_off and "not" in words[max(0, at - 5) : at + 4])
    is_an_aside = is_set_off and "?" not in previous.gap and (previous in _AGREEMENT or word.gap[:1] != ".")
    return not (is_an_echo or is_an_aside)


def _is_restated(words: Sequence[Word], at: int, start: int, end: int) -> bool:
    """Whether the same negation survives just outside the run: "not, not ready", or "we don't, we don't mind"."""
    for other in (*range(max(0, at - 5), start), *range(end, min(len(words), at + 6))):
        if words[other] == words[at]:
            earlier, later = sorted((at, other))
            between = {word for word in words[earlier:later] if not is_cut_off(word)} - {"um", "uh", words[at]}
            is_a_restart = earlier > 0 and words[earlier - 1] == words[later - 1] and between <= SMALL_WORDS
            if not between or (is_a_restart and not any(map(ends_a_sentence, words[earlier:later]))):
                return True
    return False


def _opposites(said: Sequence[Word], heard: Sequence[Word]) -> tuple[int, int] | None:
    """Where a word and its opposite are."""
    if len(said) * len(heard) <= _MOST_PAIRS:
        for left, one in enumerate(said):
            for right, other in enumerate(heard):
                if _negates(one, other) or _negates(other, one):
                    return left, right
    return None


def _negates(word: str, plain: str) -> bool:
    stems = _affirmatives_of(word)
    return bool(stems) and _stem(plain) in stems
