"""Negations lost or gained: a negating word, or a word heard as its opposite."""

from collections.abc import Iterator, Sequence

from misheard.explain.findings import Case, Finding, changed, is_cut_off
from misheard.normalize.word import Word, table, word_set

NEGATORS = {
    language: word_set(words)
    for language, [words] in table("""
        en = not no never none nothing nobody nowhere neither nor without ain't non dont doesnt didnt isnt wasnt cant
        da = ikke ingen intet aldrig uden nej
        de = nicht kein keine keinen keinem keiner keines nie niemals nichts niemand ohne nein
        es = no nunca jamás nada nadie ningún ninguna ninguno ni sin tampoco
        fr = pas jamais rien aucun aucune sans ni non
        it = non mai niente nulla nessuno nessuna senza né no
        nl = niet geen nooit niets niemand zonder nee
        pt = não nunca jamais nada ninguém nenhum nenhuma nem sem
        tr = değil yok hayır asla
    """).items()
}
# No other language has these words, so they apply whatever `language` says.
ANY_LANGUAGE = word_set("不 没 沒 未 не нет без никогда नहीं मत لا ليس لن لم לא אין")

# Words that start like one of a pair are the opposite of those that start like the other.
OPPOSITES = {"exclu": "inclu", "decre": "incre", "disab": "enabl", "hypot": "hypert", "hypog": "hyperg"}

# These prefixes negate only some words: disagree, but not display.
_STEMS_AFTER = {
    "dis": (
        *("able", "advantag", "agree", "allow", "appear", "approv", "believ", "comfort", "connect", "continu"),
        *("honest", "like", "obey", "prov", "qualif", "regard", "respect", "satisf", "similar", "trust"),
    ),
    "ab": ("normal",),
    "a": ("symptom", "symmetr", "synchron", "typical"),
}
_PREFIXES = ("un", "non", "dis", "in", "im", "il", "ir", "abn", "asy", "aty", *OPPOSITES)
# "Yeah, no, I think so" denies nothing.
_AGREEMENT = ("yeah", "yes", "okay", "sure", "right")
_ADJECTIVE_ENDINGS = tuple(word_set("ble bly ent ant ate al ive ect ure ite lar ete id ary ly ence ency ity"))
# These only look like a prefix on a word.
_NOT_OPPOSITES = word_set("""
    unless unease unearth invaluable indifferent inflammable immigrant immediate incorporate infamously inherent
""")


def negation_errors(case: Case, negators: frozenset[str]) -> Iterator[Finding]:
    for run in case.runs:
        start, end, first, last = run
        said, heard = case.reference[start:end], case.hypothesis[first:last]
        if not (negators.isdisjoint(said) and negators.isdisjoint(heard)) and "".join(said) != "".join(heard):
            lost = _negators(case.reference, start, end, negators, heard)
            gained = [] if case.beside_unclear(run) else _negators(case.hypothesis, first, last, negators, said)
            # "Not able" for "unable" keeps the sense.
            if (
                bool(lost) != bool(gained)
                and (negators.isdisjoint(heard if lost else said))
                and not _opposites(said, heard)
            ):
                yield changed("negation", run, "negation", lost[:1], gained[:1])
        elif said and heard and (pair := _opposites(said, heard)) and "".join(said) != "".join(heard):
            yield Finding("negation", run, "{said} was heard as its opposite, {heard}.", pair[:1], pair[1:])


def _negators(
    words: Sequence[Word], start: int, end: int, negators: frozenset[str], opposite: Sequence[Word]
) -> list[Word]:
    """Those in a stretch that are neither a stutter nor the other text's "know"."""
    return [
        word
        for at, word in enumerate(words[start:end], start)
        if word in negators
        and not is_cut_off(word)
        and not _is_repeated(words, at, start, end)
        and not (word == "no" and ("know" in opposite or (at and words[at - 1] in _AGREEMENT and word.gap != " ")))
    ]


def _is_repeated(words: Sequence[Word], at: int, start: int, end: int) -> bool:
    """ "Not, not ready" and "we don't, we don't mind": the same negation survives just outside the run."""
    for other in (*range(max(0, at - 5), start), *range(end, min(len(words), at + 6))):
        if words[other] == words[at]:
            between = words[min(at, other) + 1 : max(at, other)]
            same_lead_in = min(at, other) > 0 and words[at - 1] == words[other - 1]
            ends_a_sentence = any("." in word.gap or "?" in word.gap for word in words[min(at, other) : max(at, other)])
            if (same_lead_in and not ends_a_sentence) or all(word in ("um", "uh", words[at]) for word in between):
                return True
    return False


def _opposites(said: Sequence[Word], heard: Sequence[Word]) -> tuple[Word, Word] | None:
    if len(said) * len(heard) > 64:
        return None
    for word in said:
        if word.startswith(_PREFIXES) and (
            plain := next((other for other in heard if _negates(word, other, heard)), None)
        ):
            return word, plain
    for word in heard:
        if word.startswith(_PREFIXES) and (
            plain := next((other for other in said if _negates(word, other, said)), None)
        ):
            return plain, word
    return None


def _negates(word: str, plain: str, beside_plain: Sequence[Word]) -> bool:
    if len(word) < 6 or word in _NOT_OPPOSITES:
        return False
    if word.endswith(plain) and len(plain) > 3:
        prefix = word[: -len(plain)]
        if prefix in ("in", "im", "il", "ir"):
            # "In direct" for "indirect" has lost nothing.
            return len(plain) > 4 and plain.endswith(_ADJECTIVE_ENDINGS) and prefix not in beside_plain
        return prefix in ("un", "non") or plain.startswith(_STEMS_AFTER.get(prefix, ()))
    return word[:5] in OPPOSITES and plain.startswith(OPPOSITES[word[:5]])
